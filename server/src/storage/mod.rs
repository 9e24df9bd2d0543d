//! Keeps each room in one database row.

mod settings;
mod sqlite;
mod writer;

use std::{sync::Arc, time::SystemTime};

use crate::{
    protocol::Refusal,
    room::{KeyHash, RecordError, Room, RoomId},
};
pub use settings::StorageSettings;
use sqlite::Database;
use writer::{Write, Writer};

/// Rooms expire after weeks, so the hour of the last change is exact enough.
const TOUCH_STEP_SECONDS: i64 = 60 * 60;

#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    #[error("its URL must look like sqlite://PATH")]
    UnknownKind,
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error(transparent)]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error("a stored room is unreadable: {0}")]
    Record(#[from] RecordError),
    #[error("a stored room's id is unreadable")]
    Id,
    /// Shared by all the writes in the transaction. They may have been stored all the same.
    #[error("a commit failed: {0}")]
    Commit(Arc<sqlx::Error>),
    #[error("the writer has stopped")]
    WriterStopped,
}

impl From<StorageError> for Refusal {
    /// The cause is for the operator. Players only need to know that they can try again.
    fn from(error: StorageError) -> Refusal {
        tracing::error!(%error, "storage failed");
        Refusal::unavailable()
    }
}

/// Says which write of a room's row a copy of the room came from.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    revision: i64,
    touched_at: i64,
}

impl Stamp {
    fn now(revision: i64) -> Stamp {
        let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let seconds = since_epoch.as_secs().cast_signed();
        Stamp {
            revision,
            touched_at: seconds - seconds % TOUCH_STEP_SECONDS,
        }
    }
}

#[derive(Clone)]
pub struct Storage {
    database: Database,
    writer: Writer,
}

impl Storage {
    /// Opens the database, making it and its tables if need be.
    pub async fn open(url: &str) -> Result<Storage, StorageError> {
        if !url.starts_with("sqlite:") {
            return Err(StorageError::UnknownKind);
        }
        let database = Database::open(url).await?;
        let writer = Writer::spawn(database.clone());
        Ok(Storage { database, writer })
    }

    /// Stores a new room. If `creator` has made one before, that room's id is returned instead.
    pub async fn create(&self, creator: KeyHash, room: &Room) -> Result<RoomId, StorageError> {
        let id = RoomId::random();
        let insert = Write::Insert {
            id,
            creator,
            stamp: Stamp::now(0),
            record: room.to_record()?,
        };
        if self.writer.commit(insert).await? {
            return Ok(id);
        }
        let earlier = self.database.room_created_by(creator).await?;
        earlier.parse().map_err(|_| StorageError::Id)
    }

    /// `None` only if the database says that there is no such room.
    pub async fn load(&self, id: RoomId) -> Result<Option<(Room, Stamp)>, StorageError> {
        match self.database.room(id).await? {
            Some((record, stamp)) => Ok(Some((Room::from_record(&record)?, stamp))),
            None => Ok(None),
        }
    }

    /// Stores `room` over the row that `from` describes, and returns the row's new stamp.
    /// `None` means that another write got there first, and nothing was stored.
    pub async fn save(
        &self,
        id: RoomId,
        from: Stamp,
        room: &Room,
    ) -> Result<Option<Stamp>, StorageError> {
        let to = Stamp::now(from.revision + 1);
        let update = Write::Update {
            id,
            from,
            to,
            record: room.to_record()?,
        };
        Ok(self.writer.commit(update).await?.then_some(to))
    }

    /// Commits a write that matters to no room. A read would succeed even on a full disk.
    pub async fn probe(&self) -> Result<(), StorageError> {
        self.writer.commit(Write::Probe).await?;
        Ok(())
    }

    /// Waits for the commit in progress, then closes the database.
    pub async fn close(&self) {
        self.database.close().await;
    }
}
