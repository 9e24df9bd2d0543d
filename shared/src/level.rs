//! The computer players: a search a few sowings deep, which counts the lead in the stores.

use crate::{Capture, Pit, Position, Side};

/// How well the CPU plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Level {
    /// Looks 2 sowings ahead, and about one time in three picks any pit.
    Easy,
    /// Looks 5 sowings ahead.
    Normal,
    /// Looks 8 sowings ahead.
    Hard,
}

impl Level {
    /// The pit that this level sows, or `None` when the game is over.
    ///
    /// `seed` decides between equally good pits: the same seed gives the same choice on every platform.
    pub fn choose(self, position: Position, capture: Capture, seed: u64) -> Option<Pit> {
        let mover = position.turn()?;
        let mut random = fastrand::Rng::with_seed(seed);
        let candidates = if self == Level::Easy && random.u32(..3) == 0 {
            position.legal_pits().collect()
        } else {
            Search { mover, capture }.best_pits(position, self.depth())
        };
        // Drawn as a `u32` because `usize` draws differ between wasm and 64-bit machines.
        Some(candidates[random.u32(..candidates.len() as u32) as usize])
    }

    const fn depth(self) -> u8 {
        match self {
            Level::Easy => 2,
            Level::Normal => 5,
            Level::Hard => 8,
        }
    }
}

/// Alpha-beta search. Every value is the lead of `mover`, the side that is choosing, because an
/// extra turn means that the sides do not simply alternate.
struct Search {
    mover: Side,
    capture: Capture,
}

/// Beyond any lead.
const INFINITY: i32 = 1000;

impl Search {
    /// All the pits that share the best value.
    fn best_pits(&self, position: Position, depth: u8) -> Vec<Pit> {
        let mut best = -INFINITY;
        let mut pits = Vec::new();
        for (pit, next) in self.moves(position) {
            // The window opens just under the best, so that a tie is told from a worse pit.
            let value = self.value(next, depth - 1, best - 1, INFINITY);
            if value > best {
                best = value;
                pits.clear();
            }
            if value == best {
                pits.push(pit);
            }
        }
        pits
    }

    /// The position's value if it lies between `alpha` and `beta`, or else a bound beyond them.
    fn value(&self, position: Position, depth: u8, mut alpha: i32, mut beta: i32) -> i32 {
        let Some(turn) = position.turn().filter(|_| depth > 0) else {
            return position.lead(self.mover);
        };
        for (_, next) in self.moves(position) {
            let value = self.value(next, depth - 1, alpha, beta);
            if turn == self.mover {
                alpha = alpha.max(value);
            } else {
                beta = beta.min(value);
            }
            if alpha >= beta {
                break;
            }
        }
        if turn == self.mover { alpha } else { beta }
    }

    /// The legal moves from the store outwards, an order that tends to put good ones first.
    fn moves(&self, position: Position) -> impl Iterator<Item = (Pit, Position)> {
        let sown = move |pit| Some((pit, position.sow(pit, self.capture).ok()?));
        Pit::ALL.into_iter().rev().filter_map(sown)
    }
}
