//! Plays equal CPUs against each other from every even start, and from the usual ones.

use kalah::generate::{EVEN_STARTS, in_parallel, listed_starts, reds_score};
use kalah::{Level, Rules, Variant};

/// The generator's own games took their random seeds from 0 up.
const FIRST_SEED: u64 = 1_000_000;
const LEVELS: [(Level, u64); 2] = [(Level::Normal, 50), (Level::Hard, 10)];

fn main() {
    for variant in [Variant::STANDARD, Variant::Avalanche] {
        for seeds in [3, 4] {
            let usual = Rules::new(seeds, variant).expect("these are rules");
            let starts: Vec<_> = (0..)
                .zip(listed_starts(EVEN_STARTS, seeds, variant))
                .collect();
            for (level, games) in LEVELS {
                let scores = in_parallel(&starts, |&(number, start)| {
                    let rules = usual.starting_at(start).expect("a start is not over");
                    let first = FIRST_SEED + number * games;
                    reds_score(rules, level, first..first + games)
                });
                println!(
                    "{variant} with {seeds}, {level:?}: Red scores {:.1}% in {games} games from each \
                     of {} even starts, and {:.0}% from the usual one",
                    100.0 * scores.iter().sum::<f64>() / scores.len() as f64,
                    scores.len(),
                    100.0 * reds_score(usual, level, 0..10 * games),
                );
            }
        }
    }
}
