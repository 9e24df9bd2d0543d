//! The places where a seed can lie, and the way round them.

use crate::{Pit, Side};

/// A pit or a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hole {
    /// One of a side's six pits.
    Pit(Side, Pit),
    /// A side's store.
    Store(Side),
}

impl Hole {
    /// Where `mover` drops the next seed: counter-clockwise, passing over the rival's store.
    pub(crate) fn next(self, mover: Side) -> Hole {
        let first_pit_of = |side| Hole::Pit(side, Pit::ALL[0]);
        match self {
            Hole::Store(side) => first_pit_of(side.rival()),
            Hole::Pit(side, pit) => match pit.next() {
                Some(next) => Hole::Pit(side, next),
                None if side == mover => Hole::Store(mover),
                None => first_pit_of(mover),
            },
        }
    }
}
