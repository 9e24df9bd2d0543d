//! A search a few sowings deep, which counts the lead in the stores.

use crate::{Capture, Pit, Position, Side};

/// The mover's pits that do best within `depth` sowings.
pub fn best_pits(position: Position, mover: Side, capture: Capture, depth: u8) -> Vec<Pit> {
    Search { mover, capture }.best_pits(position, depth)
}

/// The lead that `side` can count on after `depth` sowings.
#[cfg(feature = "solver")]
pub fn lead(position: Position, side: Side, capture: Capture, depth: u8) -> i32 {
    Search {
        mover: side,
        capture,
    }
    .value(position, depth, -INFINITY, INFINITY)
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
