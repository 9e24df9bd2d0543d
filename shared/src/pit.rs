//! A player's six pits.

/// One of a player's pits, numbered 1 to 6 in sowing order: pit 6 is beside their store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "u8"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Pit(u8);

/// A number that names no pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no pit {0}: pits are numbered 1 to 6")]
pub struct NoSuchPit(u8);

impl Pit {
    /// Pits 1 to 6.
    pub const ALL: [Pit; 6] = [Pit(1), Pit(2), Pit(3), Pit(4), Pit(5), Pit(6)];

    /// From 1 to 6.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The rival's pit across the board from this one.
    pub(crate) const fn facing(self) -> Pit {
        Pit(7 - self.0)
    }

    /// The next pit towards the store, if there is one.
    pub(crate) fn next(self) -> Option<Pit> {
        Pit::try_from(self.0 + 1).ok()
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl TryFrom<u8> for Pit {
    type Error = NoSuchPit;

    fn try_from(number: u8) -> Result<Pit, NoSuchPit> {
        match number {
            1..=6 => Ok(Pit(number)),
            _ => Err(NoSuchPit(number)),
        }
    }
}
