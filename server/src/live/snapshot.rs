//! What a live room's sockets watch: the stored room, and who is connected to it.
//!
//! Each method that changes a snapshot says whether clients could see the difference.

use std::collections::HashMap;

use crate::{
    protocol::RoomState,
    room::{KeyHash, Room},
};

pub struct Snapshot {
    pub room: Room,
    /// Counted by key, not by side, so presence follows a player through a join or a rematch.
    sockets: HashMap<KeyHash, usize>,
}

impl Snapshot {
    pub fn new(room: Room) -> Snapshot {
        Snapshot {
            room,
            sockets: HashMap::new(),
        }
    }

    pub fn view(&self, viewer: Option<KeyHash>) -> RoomState {
        self.room
            .view(viewer, |key| self.sockets.contains_key(&key))
    }

    pub fn set_room(&mut self, room: Room) -> bool {
        let differs = room != self.room;
        self.room = room;
        differs
    }

    pub fn arrive(&mut self, key: KeyHash) -> bool {
        let sockets = self.sockets.entry(key).or_default();
        *sockets += 1;
        *sockets == 1 && self.room.side_of(key).is_some()
    }

    pub fn leave(&mut self, key: KeyHash) -> bool {
        if let Some(sockets @ 2..) = self.sockets.get_mut(&key) {
            *sockets -= 1;
            return false;
        }
        self.sockets.remove(&key);
        self.room.side_of(key).is_some()
    }
}
