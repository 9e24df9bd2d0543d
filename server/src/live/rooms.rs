//! Finds the one copy of a room in memory, or loads it.
//!
//! Only weak references are kept here. A room stays in memory while a socket, a request or the
//! CPU holds it, and leaves with the last of them.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use super::{LiveRoom, cpu::Thinkers};
use crate::{protocol::Refusal, room::RoomId, storage::Storage};

pub struct Rooms {
    pub storage: Storage,
    pub(super) thinkers: Thinkers,
    doors: Mutex<HashMap<RoomId, Weak<Door>>>,
}

/// Where everyone who wants one room queues, so that the first loads it and the rest share it.
/// Loading before queueing could bring back a copy that others have changed in the meantime.
pub(super) struct Door {
    pub id: RoomId,
    pub rooms: Arc<Rooms>,
    room: tokio::sync::Mutex<Weak<LiveRoom>>,
}

impl Rooms {
    pub fn new(storage: Storage) -> Arc<Rooms> {
        Arc::new(Rooms {
            storage,
            thinkers: Thinkers::new(),
            doors: Mutex::default(),
        })
    }

    pub async fn open(self: &Arc<Self>, id: RoomId) -> Result<Arc<LiveRoom>, Refusal> {
        let door = self.door(id);
        let mut behind = door.room.lock().await;
        if let Some(room) = behind.upgrade() {
            return Ok(room);
        }
        let room = Arc::new(LiveRoom::load(door.clone()).await?);
        *behind = Arc::downgrade(&room);
        Ok(room)
    }

    fn door(self: &Arc<Self>, id: RoomId) -> Arc<Door> {
        let mut doors = self.doors();
        doors.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let door = Arc::new(Door {
                id,
                rooms: self.clone(),
                room: Default::default(),
            });
            doors.insert(id, Arc::downgrade(&door));
            door
        })
    }

    fn doors(&self) -> MutexGuard<'_, HashMap<RoomId, Weak<Door>>> {
        self.doors.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[cfg(test)]
    pub(super) fn in_memory(&self) -> usize {
        self.doors().len()
    }
}

impl Drop for Door {
    fn drop(&mut self) {
        let mut doors = self.rooms.doors();
        // A newcomer may already have put a new door in this one's place.
        let unused = |door: &Weak<Door>| door.strong_count() == 0;
        if doors.get(&self.id).is_some_and(unused) {
            doors.remove(&self.id);
        }
    }
}
