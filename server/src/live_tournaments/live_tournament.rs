//! A tournament in memory: a copy of its row, and who is connected to it.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
};

use metrics::gauge;
use tokio::sync::watch;

use super::overview::Overview;
use crate::{
    common::{Code, KeyHash, Moment, RoomId},
    live::{Entry, Rooms, queue_for},
    lock::lock,
    protocol::{Refusal, TournamentState},
    room::Room,
    storage::{Storage, StorageError},
    tournament::{Phase, PlayerId, Tournament, TournamentError},
};

pub struct LiveTournament {
    pub(super) rooms: Arc<Rooms>,
    entry: Arc<Entry<Code, LiveTournament>>,
    /// Locked for the length of a change or a read.
    pub(super) copy: tokio::sync::Mutex<Held>,
    /// Each socket's key.
    pub(super) sockets: Mutex<Vec<KeyHash>>,
    /// What the sockets show, or else why they have to close.
    pub(super) overview: watch::Sender<Result<Overview, Refusal>>,
}

/// The row as this node last saw it.
pub(super) struct Held {
    pub tournament: Tournament,
    pub revision: i64,
    /// On any node.
    pub online: HashSet<PlayerId>,
}

impl LiveTournament {
    pub(super) async fn load(
        rooms: Arc<Rooms>,
        entry: Arc<Entry<Code, LiveTournament>>,
    ) -> Result<LiveTournament, Refusal> {
        let found = rooms.storage().find_tournament(entry.id, None, &[]).await?;
        let found = found.ok_or_else(Refusal::no_such_tournament)?;
        let held = Held {
            tournament: found.tournament.ok_or_else(Refusal::unavailable)?,
            revision: found.revision,
            online: HashSet::from_iter(found.online_elsewhere),
        };
        gauge!("mancala_tournaments").increment(1);
        let overview = Overview::new(&held.tournament, &held.online, &rooms);
        Ok(LiveTournament {
            rooms,
            entry,
            copy: held.into(),
            sockets: Mutex::default(),
            overview: watch::Sender::new(Ok(overview)),
        })
    }

    pub fn view(&self, viewer: Option<KeyHash>) -> Result<TournamentState, Refusal> {
        let overview = self.overview.borrow();
        Ok(overview.as_ref().map_err(Refusal::clone)?.view(viewer))
    }

    pub(super) fn storage(&self) -> &Storage {
        self.rooms.storage()
    }

    /// Replaces the tournament with what `decide` makes of it.
    pub(super) async fn change(
        &self,
        decide: impl Fn(&Tournament, Moment) -> Result<Tournament, TournamentError>,
    ) -> Result<(), Refusal> {
        let mut held = queue_for(&self.copy).await?;
        loop {
            self.read(&mut held).await?;
            let now = self.storage().time.now().await?;
            let next = decide(&held.tournament, now)?;
            if self.store(&mut held, next, &[]).await? {
                self.show(&held);
                return Ok(());
            }
        }
    }

    /// Brings `held` up to date. Every decision begins with this, so none rests on a write that
    /// went unanswered.
    pub(super) async fn read(&self, held: &mut Held) -> Result<(), Refusal> {
        let keys: HashSet<_> = lock(&self.sockets).iter().copied().collect();
        let here = held.tournament.players_among(&keys);
        let (code, known) = (self.entry.id, Some(held.revision));
        let found = match self.storage().find_tournament(code, known, &here).await {
            Ok(Some(found)) => found,
            Ok(None) => return Err(self.end(Refusal::no_such_tournament())),
            Err(error) if error.is_unreadable_room() => return Err(self.end(error.into())),
            Err(error) => return Err(error.into()),
        };
        if let Some(newer) = found.tournament {
            (held.tournament, held.revision) = (newer, found.revision);
        }
        held.online = here.into_iter().chain(found.online_elsewhere).collect();
        Ok(())
    }

    /// `false` means that another node got there first.
    pub(super) async fn store(
        &self,
        held: &mut Held,
        next: Tournament,
        rooms: &[(RoomId, Room)],
    ) -> Result<bool, StorageError> {
        if next == held.tournament {
            return Ok(true);
        }
        let saving = self.storage().save_tournament(held.revision, &next, rooms);
        let stored = saving.await?;
        if stored {
            (held.tournament, held.revision) = (next, held.revision.wrapping_add(1));
        }
        Ok(stored)
    }

    pub(super) async fn time_for(&self, held: &Held) -> Result<Moment, StorageError> {
        match held.tournament.phase() {
            Phase::Running => self.storage().time.now().await,
            Phase::Waiting | Phase::Over => Ok(self.storage().time.guess()),
        }
    }

    pub(super) fn show(&self, held: &Held) {
        let overview = Overview::new(&held.tournament, &held.online, &self.rooms);
        let _ = self.overview.send_replace(Ok(overview));
    }

    /// Sends the visitors away.
    pub(super) fn end(&self, why: Refusal) -> Refusal {
        let _ = self.overview.send_replace(Err(why.clone()));
        why
    }
}

impl Drop for LiveTournament {
    fn drop(&mut self) {
        gauge!("mancala_tournaments").decrement(1);
    }
}
