//! Rows, as both kinds of database read and write them.

use std::time::SystemTime;

use crate::{
    common::{KeyHash, Moment, RecordError, RoomId},
    room::Room,
};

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

/// How a heartbeat moves the game's time on, in milliseconds.
#[derive(Clone, Copy)]
pub struct Heartbeat {
    /// A gap since the last heartbeat that is no longer than this is added.
    pub longest_gap: i64,
    /// After a longer one, time is put back to this much before the furthest that it has been.
    pub grace: i64,
}

pub struct RoomRow {
    pub id: RoomId,
    pub stamp: Stamp,
    pub record: String,
}

impl RoomRow {
    pub fn first(id: RoomId, room: &Room) -> Result<RoomRow, RecordError> {
        let (mut stamp, record) = (Stamp::now(0), room.to_record()?);
        stamp.deadline = room.deadline();
        Ok(RoomRow { id, stamp, record })
    }
}

pub enum Write {
    /// Takes effect unless this creator already has a room, or no more rooms may be stored.
    Insert(KeyHash, RoomRow),
    /// Takes effect if the row is still at this stamp's revision.
    Update(Stamp, RoomRow),
    Probe,
}

pub struct TournamentRow {
    pub revision: i64,
    pub touched_at: i64,
    pub record: String,
    pub deadline: Option<i64>,
}

/// A tournament's revision, its record unless that is known, and its players on other nodes.
pub type FoundRow = (i64, Option<String>, Vec<usize>);

/// Each takes effect wholly or not at all.
pub enum TournamentWrite {
    /// Unless the code or the organiser's key is in use.
    Insert(KeyHash, TournamentRow),
    /// With these new rooms, which nobody has made, if the row is at the revision before this one.
    Update(TournamentRow, Vec<RoomRow>),
    /// With these rooms, if the row is at this revision.
    Delete(i64, Vec<String>),
}
