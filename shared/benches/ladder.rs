//! Plays each rung of the ladder against the one below, from every even start and with both colours.

use fastrand::Rng;
use kalah::generate::{EVEN_STARTS, in_parallel, listed_starts};
use kalah::{Game, Level, Rules, Side, Strength, Variant};

/// `None` sows any pit.
type Player = Option<Strength>;

/// For each figure. Perfect is slow, and its lead takes fewer to see.
const GAMES: usize = 1200;
const GAMES_OF_PERFECT: usize = 60;

fn main() {
    let lists = [Variant::STANDARD, Variant::Avalanche]
        .into_iter()
        .flat_map(|variant| [4, 3].map(|seeds| (variant, seeds)));
    for (variant, seeds) in lists {
        let usual = Rules::new(seeds, variant).expect("these are rules");
        let starts: Vec<_> = listed_starts(EVEN_STARTS, seeds, variant).collect();
        let pairs: Vec<_> = (0..GAMES as u64 / 2).zip(starts.iter().cycle()).collect();
        print!("{variant} with {seeds}:");
        let mut below = None;
        for rung in Strength::all() {
            let games = match rung.level() {
                Some(Level::Perfect) if seeds > 3 => continue,
                Some(Level::Perfect) => GAMES_OF_PERFECT,
                _ => GAMES,
            };
            let points = in_parallel(&pairs[..games / 2], |&(seed, &start)| {
                let rules = usual.starting_at(start).expect("a start is not over");
                let random = &mut Rng::with_seed(seed);
                Side::BOTH.map(|side| points(rules, side, Some(rung), below, random))
            });
            let score = 100.0 * points.as_flattened().iter().sum::<f64>() / games as f64;
            print!("  {}: {score:.0}%", rung.number());
            below = Some(rung);
        }
        println!();
    }
}

/// What `player` scores as `side` in one game.
fn points(rules: Rules, side: Side, player: Player, rival: Player, random: &mut Rng) -> f64 {
    let (mut game, game_seed) = (Game::new(rules), random.u64(..));
    while let (Some(mover), None) = (game.turn(), game.position().certain_winner()) {
        let position = game.position();
        let pit = match if mover == side { player } else { rival } {
            None => random.choice(position.legal_pits().collect::<Vec<_>>()),
            Some(rung) => rung
                .choose_while(position, rules.variant(), game_seed, random.u64(..), || {
                    true
                })
                .expect("nothing cancels it"),
        };
        game.play(pit.expect("the game goes on"))
            .expect("the pit is legal");
    }
    let leader = game.position().leader();
    leader.map_or(0.5, |leader| f64::from(leader == side))
}
