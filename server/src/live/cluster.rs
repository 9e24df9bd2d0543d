//! What a node does because others share its database: it tells them which rooms it has
//! visitors in, and follows their changes to those. None of this runs on SQLite.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{
    sync::Notify,
    time::{MissedTickBehavior, interval, sleep, timeout},
};

use super::{live_room::LiveRoom, registry::Registry, waiting::RETRY_DELAY};
use crate::{
    backlog::Backlog,
    common::RoomId,
    protocol::Refusal,
    storage::{Announcement, Lease, Postgres, StorageError},
};

/// Whatever is known to lose announcements brings on a survey of all rooms. For what is not, such
/// as a row edited by hand, a node goes round its rooms at this steady pace.
const ROOMS_PER_SURVEY: usize = 100;
const SURVEY_INTERVAL: Duration = Duration::from_secs(1);
/// After this long without the database, a node sends its players away to find a better one.
/// Otherwise those who are waiting for a move would wait for ever.
const CUT_OFF_TIMEOUT: Duration = Duration::from_secs(10);
/// A quarter of the lease's length.
const RENEWAL_INTERVAL: Duration = Duration::from_secs(2);
const ROOMS_PER_STATEMENT: usize = 1000;

pub struct Cluster {
    database: Postgres,
    rooms: Arc<Registry<RoomId, LiveRoom>>,
    survey_now: Notify,
    /// The rooms whose visitors on this node have changed since they were last listed.
    unlisted: Backlog,
}

impl Cluster {
    pub fn new(database: Postgres, rooms: Arc<Registry<RoomId, LiveRoom>>) -> Arc<Cluster> {
        Arc::new(Cluster {
            database,
            rooms,
            survey_now: Notify::new(),
            unlisted: Backlog::default(),
        })
    }

    pub fn visitors_changed(&self, room: RoomId) {
        self.unlisted.add(room);
    }

    /// Never returns.
    pub async fn run(self: Arc<Self>) {
        tokio::join!(
            keep_trying(|| self.follow_announcements()),
            self.keep_surveying(),
            keep_trying(|| self.hold_a_lease()),
        );
    }

    async fn follow_announcements(&self) -> Result<(), StorageError> {
        let mut announcements = self.database.listen().await?;
        // Anything may have happened while this node was not listening.
        self.survey_now.notify_one();
        loop {
            match announcements.next().await? {
                Announcement::Rooms(changed) => {
                    self.rooms.among(&changed).for_each(LiveRoom::follow)
                }
                Announcement::Everything => self.survey_now.notify_one(),
            }
        }
    }

    async fn keep_surveying(&self) {
        let (mut last_success, mut to_do) = (Instant::now(), Vec::new());
        loop {
            let is_asked_for = timeout(SURVEY_INTERVAL, self.survey_now.notified())
                .await
                .is_ok();
            if is_asked_for || to_do.is_empty() {
                to_do = self.rooms.ids();
            }
            let left = to_do.len().saturating_sub(ROOMS_PER_SURVEY);
            let ids = to_do.split_off(if is_asked_for { 0 } else { left });
            let Err(error) = self.survey(&ids).await else {
                last_success = Instant::now();
                continue;
            };
            error.log();
            if last_success.elapsed() > CUT_OFF_TIMEOUT {
                for room in self.rooms.among(&self.rooms.ids()) {
                    room.show(|snapshot| snapshot.end(Refusal::unavailable()));
                }
            }
            sleep(RETRY_DELAY).await;
            self.survey_now.notify_one();
        }
    }

    /// Compares each of these rooms with its row.
    async fn survey(&self, ids: &[RoomId]) -> Result<(), StorageError> {
        for ids in ids.chunks(ROOMS_PER_STATEMENT) {
            let stored = self.database.survey(ids).await?;
            for room in self.rooms.among(ids) {
                let current = stored.get(&room.id()).is_some_and(|(revision, online)| {
                    room.snapshot.borrow().matches(*revision, online)
                });
                if !current {
                    room.follow();
                }
            }
        }
        Ok(())
    }

    /// Returns when the lease is lost or in doubt. The next call starts from nothing under a new
    /// one, so a statement that timed out can do no harm by arriving late.
    async fn hold_a_lease(&self) -> Result<(), StorageError> {
        let lease = self.database.take_lease().await?;
        self.unlisted.clear();
        self.list_visitors(&lease, &self.rooms.ids()).await?;
        self.database.drop_leases(Some(&lease)).await?;
        let mut renewals = interval(RENEWAL_INTERVAL);
        renewals.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut other_leases = None;
        loop {
            tokio::select! {
                biased;
                _ = renewals.tick() => {
                    let Some(others) = self.database.renew(&lease).await? else {
                        return Ok(());
                    };
                    // A node that has died says nothing of its players, or of its last commits.
                    if other_leases.as_ref() != Some(&others) {
                        other_leases = Some(others);
                        self.survey_now.notify_one();
                    }
                }
                ids = self.unlisted.take() => self.list_visitors(&lease, &ids).await?,
            }
        }
    }

    async fn list_visitors(&self, lease: &Lease, ids: &[RoomId]) -> Result<(), StorageError> {
        for ids in ids.chunks(ROOMS_PER_STATEMENT) {
            let mut visitors = Vec::new();
            for room in self.rooms.among(ids) {
                let snapshot = room.snapshot.borrow();
                let players = snapshot.players_here();
                if players.is_empty() && snapshot.is_occupied() {
                    visitors.push((room.id(), None));
                }
                visitors.extend(players.into_iter().map(|key| (room.id(), Some(key))));
            }
            self.database.list_visitors(lease, ids, &visitors).await?;
            // Until now, nobody would have told this node of their changes.
            if self.survey(ids).await.is_err() {
                self.survey_now.notify_one();
            }
        }
        Ok(())
    }
}

async fn keep_trying<Work: Future<Output = Result<(), StorageError>>>(work: impl Fn() -> Work) {
    loop {
        if let Err(error) = work().await {
            error.log();
        }
        sleep(RETRY_DELAY).await;
    }
}
