//! A room as a pure state machine: two seats and their game, with no sockets, SQL or clock.
//!
//! A change leaves the room that it starts from alone and returns a new one, so the caller can
//! keep showing the old room until the new one is safely stored.

mod command;
mod id;
mod key;
mod name;
mod offer;
mod record;
mod seat;
#[cfg(test)]
mod tests;
mod view;

use kalah::{BySide, Game, Level, Position, Rules, Side};

use crate::protocol::{Ending, GameResult, Offer, PreviousGame, Refusal, RefusalCode};
pub use command::Command;
pub use id::RoomId;
pub use key::KeyHash;
pub use name::Name;
pub use record::RecordError;
pub use seat::Person;
use seat::{Player, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// Rises when the game changes, but not for a join or an offer: those must not make a move
    /// in flight stale.
    version: u64,
    /// Counts the room's games from 1.
    game_number: u64,
    game: Game,
    resigned: Option<Side>,
    seats: BySide<Option<Seat>>,
    offer: Option<Offer>,
    /// The newest offer's id. Ids are never reused, so a late answer cannot grant a newer offer.
    offers_made: u64,
    previous: Option<PreviousGame>,
}

/// All that the CPU needs to choose its move away from the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CpuTurn {
    pub version: u64,
    pub side: Side,
    pub level: Level,
    pub rules: Rules,
    pub position: Position,
}

impl Room {
    /// A room with `host` at `side`. The other seat goes to the CPU, or stays free for a friend.
    pub fn new(rules: Rules, host: Person, side: Side, cpu: Option<Level>) -> Room {
        let mut seats = BySide::default();
        seats[side] = Some(Seat::new(Player::Person(host)));
        seats[side.rival()] = cpu.map(|level| Seat::new(Player::Cpu(level)));
        Room {
            version: 0,
            game_number: 1,
            game: Game::new(rules),
            resigned: None,
            seats,
            offer: None,
            offers_made: 0,
            previous: None,
        }
    }

    /// Gives `guest` the free seat. Nothing changes for someone who is already seated.
    pub fn join(&self, guest: Person) -> Result<Room, Refusal> {
        let mut room = self.clone();
        if self.side_of(guest.key).is_none() {
            let free = Side::BOTH
                .into_iter()
                .find(|&side| self.seats[side].is_none())
                .ok_or_else(|| RefusalCode::RoomFull.because("both seats are taken"))?;
            room.seats[free] = Some(Seat::new(Player::Person(guest)));
        }
        Ok(room)
    }

    /// The side that `key` plays in the present game.
    pub fn side_of(&self, key: KeyHash) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.person(side).is_some_and(|person| person.key == key))
    }

    /// The keys of the people who are seated.
    pub fn keys(&self) -> impl Iterator<Item = KeyHash> {
        Side::BOTH
            .into_iter()
            .filter_map(|side| Some(self.person(side)?.key))
    }

    /// The turn that the CPU has to take, if it is to move.
    pub fn cpu_turn(&self) -> Option<CpuTurn> {
        let side = self.turn()?;
        Some(CpuTurn {
            version: self.version,
            side,
            level: self.seats[side].as_ref()?.cpu()?,
            rules: self.game.rules(),
            position: self.game.position(),
        })
    }

    fn person(&self, side: Side) -> Option<&Person> {
        self.seats[side].as_ref()?.person()
    }

    fn turn(&self) -> Option<Side> {
        match self.resigned {
            Some(_) => None,
            None => self.game.position().turn(),
        }
    }

    fn result(&self) -> Option<GameResult> {
        if self.turn().is_some() {
            return None;
        }
        let (winner, by) = match self.resigned {
            Some(loser) => (Some(loser.rival()), Ending::Resignation),
            None => (self.game.position().leader(), Ending::Score),
        };
        Some(GameResult { winner, by })
    }

    fn winners_seat(&mut self) -> Option<&mut Seat> {
        let winner = self.result()?.winner?;
        self.seats[winner].as_mut()
    }

    /// Follows every change to the game, and counts the win if that change ended it.
    fn game_changed(&mut self) {
        self.version += 1;
        self.offer = None;
        if let Some(seat) = self.winners_seat() {
            seat.wins += 1;
        }
    }
}
