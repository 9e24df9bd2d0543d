//! A room in memory. Its changes happen one at a time, and each is stored before it is shown.

use std::sync::Arc;

use kalah::Side;
use tokio::sync::{Mutex, watch};

use super::{cpu, rooms::Door, snapshot::Snapshot};
use crate::{
    protocol::{Refusal, RoomState},
    room::{Person, Room},
    storage::Stamp,
};

pub struct LiveRoom {
    pub(super) door: Arc<Door>,
    /// Keeps only the newest value, so a slow reader skips ahead and holds nobody up.
    pub(super) snapshot: watch::Sender<Snapshot>,
    pub(super) cpu_claims: cpu::Claims,
    /// The stored row that the snapshot matches, or `None` while that is in doubt.
    /// Locked for the length of a change.
    stamp: Mutex<Option<Stamp>>,
}

impl LiveRoom {
    pub(super) async fn load(door: Arc<Door>) -> Result<LiveRoom, Refusal> {
        let (room, stamp) = read(&door).await?;
        Ok(LiveRoom {
            door,
            snapshot: watch::Sender::new(Snapshot::new(room)),
            cpu_claims: cpu::Claims::default(),
            stamp: Mutex::new(Some(stamp)),
        })
    }

    pub fn spectators_view(&self) -> RoomState {
        self.snapshot.borrow().view(None)
    }

    /// Seats `guest`, and says at which side.
    pub async fn join(self: &Arc<Self>, guest: Person) -> Result<Side, Refusal> {
        let key = guest.key;
        self.change(move |room| room.join(guest.clone())).await?;
        let side = self.snapshot.borrow().room.side_of(key);
        side.ok_or_else(Refusal::unavailable)
    }

    /// Replaces the room with what `decide` makes of it.
    pub(super) async fn change(
        self: &Arc<Self>,
        decide: impl Fn(&Room) -> Result<Room, Refusal> + Send + 'static,
    ) -> Result<(), Refusal> {
        // A task of its own, since the caller may be dropped in mid-commit, and whatever gets
        // stored must also be shown.
        let live = self.clone();
        let change = tokio::spawn(async move {
            let outcome = live.store_then_show(decide).await;
            cpu::wake(&live);
            outcome
        });
        change.await.unwrap_or_else(|_| Err(Refusal::unavailable()))
    }

    async fn store_then_show(
        &self,
        decide: impl Fn(&Room) -> Result<Room, Refusal>,
    ) -> Result<(), Refusal> {
        let Door { id, rooms, .. } = &*self.door;
        let mut stamp = self.stamp.lock().await;
        loop {
            let from = match *stamp {
                Some(known) => known,
                None => *stamp.insert(self.catch_up().await?),
            };
            let next = decide(&self.snapshot.borrow().room)?;
            if next == self.snapshot.borrow().room {
                return Ok(());
            }
            // If saving fails or loses a race, only the database knows what the room is now.
            *stamp = None;
            if let Some(saved) = rooms.storage.save(*id, from, &next).await? {
                *stamp = Some(saved);
                self.show(next);
                return Ok(());
            }
        }
    }

    async fn catch_up(&self) -> Result<Stamp, Refusal> {
        let (room, stamp) = read(&self.door).await?;
        self.show(room);
        Ok(stamp)
    }

    fn show(&self, room: Room) {
        self.snapshot
            .send_if_modified(|snapshot| snapshot.set_room(room));
    }
}

async fn read(door: &Door) -> Result<(Room, Stamp), Refusal> {
    let stored = door.rooms.storage.load(door.id).await?;
    stored.ok_or_else(Refusal::no_such_room)
}
