//! Turns a room into what its clients are shown.

use kalah::BySide;

use super::{KeyHash, Room, Seat};
use crate::protocol::{RoomState, SeatState};

impl Room {
    /// The room as the holder of `viewer` sees it.
    pub fn view(&self, viewer: Option<KeyHash>, is_online: impl Fn(KeyHash) -> bool) -> RoomState {
        let view_seat = |seat: &Seat| SeatState {
            name: seat
                .person()
                .and_then(|person| Some(person.name.as_ref()?.as_str().to_owned())),
            cpu: seat.cpu(),
            online: seat.person().is_none_or(|person| is_online(person.key)),
            wins: seat.wins,
        };
        let position = self.game.position();
        RoomState {
            version: self.version,
            game: self.game_number,
            you: viewer.and_then(|key| self.side_of(key)),
            rules: self.game.rules(),
            moves: self.game.moves().to_owned(),
            pits: position.pits(),
            stores: position.stores(),
            turn: self.turn(),
            result: self.result(),
            offer: self.offer,
            previous: self.previous.clone(),
            seats: BySide::from_fn(|side| self.seats[side].as_ref().map(view_seat)),
        }
    }
}
