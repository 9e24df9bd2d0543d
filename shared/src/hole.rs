//! The places where a seed can lie, and the way round them.

use crate::{Pit, Side};

/// A pit or a store. In JSON it has a name, like `red-3` or `blue-store`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "ts",
    derive(ts_rs::TS),
    ts(type = r#"`${Side}-${1 | 2 | 3 | 4 | 5 | 6 | "store"}`"#)
)]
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

#[cfg(feature = "serde")]
impl serde::Serialize for Hole {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let name = |side| if side == Side::Red { "red" } else { "blue" };
        out.serialize_str(&match *self {
            Hole::Pit(side, pit) => format!("{}-{}", name(side), pit.number()),
            Hole::Store(side) => format!("{}-store", name(side)),
        })
    }
}
