//! Finds the one copy of a room in memory, or loads it.
//!
//! Only weak references are kept here. A room stays in memory while a socket, a request or the
//! CPU holds it, and leaves with the last of them.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, Weak},
};

use tokio::time::timeout;

use super::{
    LiveRoom, cluster::Cluster, expiry, live_room::QUEUE_TIMEOUT, lock, thinkers::Thinkers,
};
use crate::{
    protocol::Refusal,
    room::RoomId,
    storage::{Storage, StorageError},
};

pub struct Rooms {
    pub storage: Storage,
    pub(super) thinkers: Thinkers,
    /// `None` on SQLite, where there are no other nodes.
    pub(super) cluster: Option<Cluster>,
    doors: Mutex<HashMap<RoomId, Weak<Door>>>,
}

/// Where everyone who wants one room queues, so that the first loads it and the rest share it.
/// Loading before queueing could bring back a copy that others have changed in the meantime.
pub(super) struct Door {
    pub id: RoomId,
    pub rooms: Arc<Rooms>,
    queue: tokio::sync::Mutex<()>,
    room: Mutex<Weak<LiveRoom>>,
}

impl Rooms {
    /// Also starts the background work, which lasts until `storage` is closed.
    pub fn new(storage: Storage) -> Arc<Rooms> {
        let closing = storage.closing.clone();
        let rooms = Arc::new(Rooms {
            cluster: storage.shared().cloned().map(Cluster::new),
            storage,
            thinkers: Thinkers::new(),
            doors: Mutex::default(),
        });
        tokio::spawn(closing.run_until_cancelled_owned(rooms.clone().keep_house()));
        rooms
    }

    /// The room, with all that any node had stored before this call.
    pub async fn open(self: &Arc<Self>, id: RoomId) -> Result<Arc<LiveRoom>, Refusal> {
        let door = self.door(id);
        let turn = timeout(QUEUE_TIMEOUT, door.queue.lock()).await;
        let turn = turn.map_err(StorageError::from)?;
        if let Some(room) = door.room() {
            drop(turn);
            room.catch_up().await?;
            return Ok(room);
        }
        let room = Arc::new(LiveRoom::load(door.clone()).await?);
        *lock(&door.room) = Arc::downgrade(&room);
        Ok(room)
    }

    /// The room, if it is in memory.
    pub(super) fn find(&self, id: RoomId) -> Option<Arc<LiveRoom>> {
        // Two statements, since dropping a door takes the lock.
        let door = self.doors().get(&id)?.upgrade()?;
        door.room()
    }

    /// The rooms in memory.
    pub(super) fn ids(&self) -> Vec<RoomId> {
        self.doors().keys().copied().collect()
    }

    /// Has those of `changed` that are in memory read again.
    pub(super) fn follow(&self, changed: &[RoomId]) {
        let in_memory = changed.iter().filter_map(|&id| self.find(id));
        in_memory.for_each(LiveRoom::follow);
    }

    async fn keep_house(self: Arc<Self>) {
        match &self.cluster {
            Some(cluster) => _ = tokio::join!(expiry::run(&self), cluster.run(&self)),
            None => expiry::run(&self).await,
        }
    }

    fn door(self: &Arc<Self>, id: RoomId) -> Arc<Door> {
        let mut doors = self.doors();
        doors.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let door = Arc::new(Door {
                id,
                rooms: self.clone(),
                queue: Default::default(),
                room: Default::default(),
            });
            doors.insert(id, Arc::downgrade(&door));
            door
        })
    }

    fn doors(&self) -> MutexGuard<'_, HashMap<RoomId, Weak<Door>>> {
        lock(&self.doors)
    }
}

impl Door {
    fn room(&self) -> Option<Arc<LiveRoom>> {
        lock(&self.room).upgrade()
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
