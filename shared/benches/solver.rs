//! Times the solver without its book: on the start, and on a fixed set of middle games.

use std::time::Instant;

use kalah::{Cancelled, Level, Position, Rules, Side, Solver, Variant};

/// As much as `mancala solve` gives its tables.
const MEBIBYTES: u16 = 224;
const GAMES: u64 = 40;

fn main() -> Result<(), Cancelled> {
    let start = Position::start(Rules::default());
    time("the start", &[start])?;
    let middle_games: Vec<_> = (0..GAMES)
        .filter_map(|game| middle_game(start, game))
        .collect();
    time(
        &format!("{} middle games", middle_games.len()),
        &middle_games,
    )
}

/// The first position of a game between Easy players that has at most 36 to 43 seeds in play.
fn middle_game(mut position: Position, game: u64) -> Option<Position> {
    let mut random = fastrand::Rng::with_seed(1_000_000 + game);
    while u64::from(position.stores().red + position.stores().blue) < 5 + game % 8 {
        let pit = Level::Easy.choose(position, Variant::STANDARD, random.u64(..))?;
        position = position.sow(pit, Variant::STANDARD).ok()?;
    }
    Some(position)
}

fn time(name: &str, positions: &[Position]) -> Result<(), Cancelled> {
    let started = Instant::now();
    let mut solver = Solver::new(Variant::STANDARD, MEBIBYTES).without_book();
    for &position in positions {
        solver.prepare(position, || true)?;
    }
    let prepared = started.elapsed();
    let (mut sum, mut asked) = (0, 0);
    for &position in positions {
        sum += solver.margin(position, Side::Red, || {
            asked += 1;
            true
        })?;
    }
    let searched = started.elapsed() - prepared;
    println!(
        "{name}: tables {prepared:.2?}, search {searched:.2?} in {asked} slices; margins add up to {sum}"
    );
    Ok(())
}
