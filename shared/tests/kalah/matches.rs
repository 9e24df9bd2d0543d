//! Each level beats the one below. To see the scores:
//! `cargo test -p kalah matches -- --nocapture`.

use kalah::{BySide, Game, Level, Rules, Side};

const GAMES_A_SEAT: u64 = 60;

/// Each level with the one below it.
const PAIRS: [(Level, Level); 2] = [(Level::Normal, Level::Easy), (Level::Hard, Level::Normal)];

/// The first move is worth 8 seeds under perfect play, enough for Normal as Red to outscore Hard.
/// So from the start, only a match with the seats swapped halfway says who is stronger.
#[test]
fn from_the_start_the_higher_level_wins_a_match_with_seats_swapped() {
    for (higher, lower) in PAIRS {
        let [red, blue] = Side::BOTH.map(|seat| score(higher, seat, lower, 0));
        assert!(
            red.won + blue.won > 2 * (red.lost + blue.lost),
            "{higher:?}"
        );
    }
}

#[test]
fn after_a_random_opening_the_higher_level_wins_in_either_seat() {
    for (higher, lower) in PAIRS {
        for seat in Side::BOTH {
            let Score { won, lost } = score(higher, seat, lower, 4);
            assert!(won > lost, "{higher:?} as {seat:?}");
        }
    }
}

struct Score {
    won: usize,
    lost: usize,
}

/// How `level` fares in `seat`, when the first `opening` sowings of each game are random.
fn score(level: Level, seat: Side, rival: Level, opening: usize) -> Score {
    let levels = BySide::from_fn(|side| if side == seat { level } else { rival });
    let winners: Vec<_> = (0..GAMES_A_SEAT)
        .map(|seed| play(levels, opening, seed))
        .collect();
    let count = |result| winners.iter().filter(|&&winner| winner == result).count();
    let (won, drawn, lost) = (count(Some(seat)), count(None), count(Some(seat.rival())));
    println!(
        "{level:?} as {seat:?} against {rival:?}, after {opening} random sowings: \
         won {won}, drew {drawn}, lost {lost}"
    );
    Score { won, lost }
}

/// The winner of a game with the usual rules, or `None` for a draw.
fn play(levels: BySide<Level>, opening: usize, seed: u64) -> Option<Side> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(Rules::default());
    while let Some(side) = game.position().turn() {
        let pit = if game.moves().len() < opening {
            random.choice(game.position().legal_pits().collect::<Vec<_>>())
        } else {
            levels[side].choose(game.position(), game.rules().variant(), random.u64(..))
        };
        game.play(pit.unwrap()).unwrap();
    }
    game.position().leader()
}
