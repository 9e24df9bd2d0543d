//! The two kinds of database, behind the few calls that both answer.

use super::{
    error::{OpenError, StorageError},
    postgres::Postgres,
    row::{Heartbeat, Row, Write},
    sqlite::Sqlite,
};
use crate::common::{KeyHash, Moment, RoomId};

#[derive(Clone)]
pub enum Database {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

impl Database {
    pub async fn open(url: &str) -> Result<Database, OpenError> {
        if url.starts_with("sqlite:") {
            Ok(Database::Sqlite(Sqlite::open(url).await?))
        } else {
            Ok(Database::Postgres(Postgres::open(url).await?))
        }
    }

    pub async fn room(&self, id: RoomId) -> Result<Option<Row>, StorageError> {
        match self {
            Database::Sqlite(sqlite) => sqlite.room(id).await,
            Database::Postgres(postgres) => postgres.room(id).await,
        }
    }

    pub async fn room_created_by(&self, creator: KeyHash) -> Result<Option<String>, StorageError> {
        match self {
            Database::Sqlite(sqlite) => sqlite.room_created_by(creator).await,
            Database::Postgres(postgres) => postgres.room_created_by(creator).await,
        }
    }

    /// Runs `writes` in one transaction, and says for each whether it took effect.
    pub async fn commit(
        &self,
        writes: Vec<Write>,
        max_rooms: u32,
    ) -> Result<Vec<bool>, StorageError> {
        match self {
            Database::Sqlite(sqlite) => sqlite.commit(writes, max_rooms).await,
            Database::Postgres(postgres) => postgres.commit(&writes, max_rooms).await,
        }
    }

    /// Deletes at most `limit` rooms last touched before `time`, and returns their ids. It spares
    /// those with a deadline, unless no node has been able to attend to it for a day.
    pub async fn delete_older(&self, time: i64, limit: i64) -> Result<Vec<String>, StorageError> {
        match self {
            Database::Sqlite(sqlite) => sqlite.delete_older(time, limit).await,
            Database::Postgres(postgres) => postgres.delete_older(time, limit).await,
        }
    }

    /// Moves the game's time on, and returns it.
    pub async fn heartbeat(&self, heartbeat: Heartbeat) -> Result<Moment, StorageError> {
        match self {
            Database::Sqlite(sqlite) => sqlite.heartbeat(heartbeat).await,
            Database::Postgres(postgres) => postgres.heartbeat(heartbeat).await,
        }
    }

    /// The ids of at most `limit` rooms with a deadline no later than `by`, the earliest first.
    pub async fn due(&self, by: Moment, limit: i64) -> Result<Vec<String>, StorageError> {
        match self {
            Database::Sqlite(sqlite) => sqlite.due(by, limit).await,
            Database::Postgres(postgres) => postgres.due(by, limit).await,
        }
    }

    pub async fn has_deadlines(&self) -> Result<bool, StorageError> {
        match self {
            Database::Sqlite(sqlite) => sqlite.has_deadlines().await,
            Database::Postgres(postgres) => postgres.has_deadlines().await,
        }
    }

    /// The key that signs notifications. If there is none yet, `new` becomes it.
    pub async fn push_key(&self, new: String) -> Result<String, StorageError> {
        match self {
            Database::Sqlite(sqlite) => sqlite.push_key(new).await,
            Database::Postgres(postgres) => postgres.push_key(new).await,
        }
    }

    pub async fn close(&self) {
        match self {
            Database::Sqlite(sqlite) => sqlite.close().await,
            Database::Postgres(postgres) => postgres.close().await,
        }
    }
}
