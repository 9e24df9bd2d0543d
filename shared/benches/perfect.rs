//! Times every reply of the perfect level in 1,000 games, the first need of its tables included.

use std::time::Instant;

use kalah::{Capture, Level, Position, Rules, Side};

const GAMES: u64 = 1000;

fn main() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut replies = Vec::new();
    let mut worst_margins = [[i32::MAX; 2]; 2];
    for _ in 0..GAMES {
        let (seeds, seat) = (random.u8(3..=4), random.usize(..2));
        let (side, rival) = (
            Side::BOTH[seat],
            [Level::Easy, Level::Normal, Level::Hard][random.usize(..3)],
        );
        let mut position =
            Position::start(Rules::new(seeds, Capture::Standard).expect("these are rules"));
        while let Some(mover) = position.turn() {
            // A slip now and then takes even Hard off its usual lines.
            let other = if random.u8(..5) == 0 {
                Level::Easy
            } else {
                rival
            };
            let level = if mover == side { Level::Perfect } else { other };
            let asked = Instant::now();
            let pit = level
                .choose(position, Capture::Standard, random.u64(..))
                .expect("the game goes on");
            if mover == side {
                replies.push(asked.elapsed());
            }
            position = position
                .sow(pit, Capture::Standard)
                .expect("a level sows a legal pit");
        }
        let stores = position.stores();
        let worst = &mut worst_margins[usize::from(seeds - 3)][seat];
        *worst = (*worst).min(i32::from(stores[side]) - i32::from(stores[side.rival()]));
    }
    replies.sort();
    let percentile = |percent: usize| replies[(replies.len() - 1) * percent / 100];
    println!(
        "{} replies: median {:.2?}, p99 {:.2?}, slowest {:.2?}",
        replies.len(),
        percentile(50),
        percentile(99),
        percentile(100)
    );
    let [three, four] = worst_margins;
    println!("worst margins as Red and as Blue: {three:?} with 3 seeds, {four:?} with 4");
}
