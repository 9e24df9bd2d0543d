//! Reads a live room's row again when its copy may be behind: another node may have changed it,
//! or a commit that seemed to fail may have been stored.

use std::{sync::Arc, time::Instant};

use tokio::time::sleep;

use super::{
    LiveRoom, cpu,
    live_room::{Known, RETRY_DELAY},
};
use crate::{
    protocol::{Refusal, RefusalCode},
    storage::Stamp,
};

impl LiveRoom {
    /// Returns once the snapshot holds all that any node had stored before this call.
    pub(super) async fn catch_up(&self) -> Result<(), Refusal> {
        if self.is_shared() {
            self.read_unless_read_since(Instant::now()).await?;
        }
        self.snapshot.borrow().ended.clone().map_or(Ok(()), Err)
    }

    /// Reads the room again in the background, since its row may have changed.
    pub(super) fn follow(self: Arc<Self>) {
        let now = Instant::now();
        tokio::spawn(async move {
            if self.read_unless_read_since(now).await.is_ok() {
                cpu::wake(&self);
            }
        });
    }

    /// A commit that failed may have been stored all the same. This shows whichever is true as
    /// soon as storage works again, without waiting for a player to ask.
    pub(super) fn settle(self: &Arc<Self>, known: &mut Known) {
        if std::mem::replace(&mut known.settling, true) {
            return;
        }
        let while_occupied = Arc::downgrade(self);
        tokio::spawn(async move {
            while let Some(room) = while_occupied.upgrade() {
                let outcome = room.try_to_settle().await;
                if !outcome.is_err_and(|refusal| refusal.code == RefusalCode::Unavailable) {
                    return cpu::wake(&room);
                }
                drop(room);
                sleep(RETRY_DELAY).await;
            }
        });
    }

    async fn try_to_settle(&self) -> Result<(), Refusal> {
        // The probe queues behind the commit, which may still be running if it timed out.
        let probe = self.door.rooms.storage.probe().await;
        let mut known = self.lock().await?;
        self.read(&mut known).await?;
        known.settling = probe.is_err();
        Ok(probe?)
    }

    /// One read serves everyone who was already queueing when it began.
    async fn read_unless_read_since(&self, time: Instant) -> Result<(), Refusal> {
        let mut known = self.lock().await?;
        if known.read_at <= time {
            self.read(&mut known).await?;
        }
        Ok(())
    }

    pub(super) async fn read(&self, known: &mut Known) -> Result<Stamp, Refusal> {
        let began = Instant::now();
        let Some(stored) = self.door.rooms.storage.load(self.door.id).await? else {
            known.stamp = None;
            self.show(|snapshot| snapshot.end(Refusal::no_such_room()));
            return Err(Refusal::no_such_room());
        };
        let stamp = stored.stamp;
        (known.stamp, known.read_at) = (Some(stamp), began);
        self.show(|snapshot| snapshot.set_stored(stored));
        Ok(stamp)
    }
}
