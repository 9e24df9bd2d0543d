//! A room that a tournament has made. It holds one game, with no undo, abort or rematch.

use kalah::{BySide, Rules, Side};

use super::{Person, Room, Seat, seat::Player};
use crate::common::{Code, KeyHash, Moment, Name};

impl Room {
    pub fn paired(tournament: Code, rules: Rules, people: BySide<Person>, now: Moment) -> Room {
        let unpaired = Room::new(rules, people.red, Side::Red, None);
        let mut room = unpaired.clone();
        room.seats.blue = Some(Seat::new(Player::Person(people.blue)));
        room.tournament = Some(tournament);
        room.keep_time(&unpaired, now);
        room
    }

    pub fn tournament(&self) -> Option<Code> {
        self.tournament
    }

    /// The side that lost by never playing its first turn.
    pub fn non_starter(&self) -> Option<Side> {
        let outcome = self.game.outcome()?;
        let missed = outcome.by == kalah::Ending::Time && !self.clock?.started;
        outcome.winner.filter(|_| missed).map(Side::rival)
    }

    pub fn renamed(&self, key: KeyHash, name: Option<Name>) -> Room {
        let mut room = self.clone();
        if let Some(seat) = self.side_of(key).and_then(|side| room.seats[side].as_mut()) {
            seat.player = Player::Person(Person { key, name });
        }
        room
    }
}
