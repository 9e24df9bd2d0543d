//! Rows, as both kinds of database read and write them.

use std::time::SystemTime;

use crate::common::{KeyHash, Moment, RoomId};

/// Rooms expire after weeks, so the hour of the last change is exact enough.
const TOUCH_STEP_SECONDS: i64 = 60 * 60;

/// Says which write of a room's row a copy of the room came from.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    pub revision: i64,
    pub(super) touched_at: i64,
    pub(super) moved_at: Option<i64>,
    /// No later than the room's own.
    pub(super) deadline: Option<Moment>,
}

/// In milliseconds, by this node's calendar.
pub fn unix_time() -> i64 {
    let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    since_epoch.as_millis().try_into().unwrap_or(i64::MAX)
}

impl Stamp {
    pub(super) fn now(revision: i64) -> Stamp {
        let seconds = unix_time() / 1000;
        Stamp {
            revision,
            touched_at: seconds - seconds % TOUCH_STEP_SECONDS,
            moved_at: None,
            deadline: None,
        }
    }
}

#[derive(Clone)]
pub struct Row {
    pub record: String,
    pub stamp: Stamp,
    pub online_elsewhere: Vec<KeyHash>,
}

/// Says whether anything has a deadline, by two steps into indexes.
pub const HAS_DEADLINES: &str = "SELECT coalesce(
    (SELECT min(deadline) FROM rooms WHERE deadline IS NOT NULL),
    (SELECT min(deadline) FROM tournaments WHERE deadline IS NOT NULL)
) IS NOT NULL";

/// How a heartbeat moves the game's time on, in milliseconds.
#[derive(Clone, Copy)]
pub struct Heartbeat {
    /// A gap since the last heartbeat that is no longer than this is added.
    pub longest_gap: i64,
    /// After a longer one, time is put back to this much before the furthest that it has been.
    pub grace: i64,
}

pub enum Write {
    /// Takes effect unless `creator` already has a room, or no more rooms may be stored.
    Insert {
        id: RoomId,
        creator: KeyHash,
        stamp: Stamp,
        record: String,
    },
    /// Takes effect if the row is still at the revision in `from`.
    Update {
        id: RoomId,
        from: Stamp,
        to: Stamp,
        record: String,
    },
    Probe,
}

impl Write {
    pub fn room(&self) -> Option<RoomId> {
        match self {
            Write::Insert { id, .. } | Write::Update { id, .. } => Some(*id),
            Write::Probe => None,
        }
    }
}

pub struct TournamentRow {
    pub revision: i64,
    pub touched_at: i64,
    pub record: String,
    pub deadline: Option<i64>,
}

/// A tournament's revision, its record unless that is known, and its players on other nodes.
pub type FoundRow = (i64, Option<String>, Vec<usize>);

pub struct NewRoom {
    pub id: String,
    pub creator: String,
    pub record: String,
    pub deadline: Option<i64>,
}

/// Each takes effect wholly or not at all.
pub enum TournamentWrite {
    /// Unless the code or the organiser's key is in use.
    Insert(KeyHash, TournamentRow),
    /// If the row is at the revision before this one.
    Update(TournamentRow, Vec<NewRoom>),
    /// With these rooms, if the row is at this revision.
    Delete(i64, Vec<String>),
}
