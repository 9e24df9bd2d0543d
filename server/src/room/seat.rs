//! Who sits at a side of the board.

use kalah::{Rules, Strength};

use crate::common::{KeyHash, Name};

/// A taken seat. It changes sides at a rematch, so the name and the wins follow the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    pub wins: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Person(Person),
    Cpu(Strength),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub key: KeyHash,
    pub name: Option<Name>,
}

impl Seat {
    pub fn new(player: Player) -> Seat {
        Seat { player, wins: 0 }
    }

    pub fn person(&self) -> Option<&Person> {
        match &self.player {
            Player::Person(person) => Some(person),
            Player::Cpu(_) => None,
        }
    }

    pub fn cpu(&self) -> Option<Strength> {
        match self.player {
            Player::Person(_) => None,
            Player::Cpu(strength) => Some(strength),
        }
    }
}

/// Whether the CPU at `strength` answers soon enough to be given a seat under these rules.
pub fn may_sit(strength: Strength, rules: Rules) -> bool {
    strength.nearest_level().plays(rules)
}
