//! All of the server's SQL.

use std::{str::FromStr, time::Duration};

use sqlx::{
    SqliteConnection, SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{Stamp, StorageError, Write};
use crate::room::{KeyHash, RoomId};

/// How long to wait for a lock that another program holds, or for a free connection.
const BUSY_TIMEOUT: Duration = Duration::from_secs(3);
/// Rooms are read only on their way into memory, so few connections are enough.
const READERS: u32 = 2;

#[derive(Clone)]
pub struct Database {
    /// A connection apart, so that a crowd of readers cannot hold up a move.
    writer: SqlitePool,
    readers: SqlitePool,
}

impl Database {
    pub async fn open(url: &str) -> Result<Database, StorageError> {
        let options = SqliteConnectOptions::from_str(url)?
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // Anything less can lose the last commits when the power fails.
            .synchronous(SqliteSynchronous::Full)
            .busy_timeout(BUSY_TIMEOUT);
        let pool = |connections| {
            SqlitePoolOptions::new()
                .max_connections(connections)
                .acquire_timeout(BUSY_TIMEOUT)
                .test_before_acquire(false)
                .connect_with(options.clone())
        };
        let writer = pool(1).await?;
        sqlx::migrate!("../migrations/sqlite").run(&writer).await?;
        let readers = pool(READERS).await?;
        Ok(Database { writer, readers })
    }

    pub async fn room(&self, id: RoomId) -> sqlx::Result<Option<(String, Stamp)>> {
        let row = sqlx::query_as("SELECT state, revision, touched_at FROM rooms WHERE id = $1")
            .bind(id.to_string())
            .fetch_optional(&self.readers)
            .await?;
        Ok(row.map(|(record, revision, touched_at)| {
            let stamp = Stamp {
                revision,
                touched_at,
            };
            (record, stamp)
        }))
    }

    pub async fn room_created_by(&self, creator: KeyHash) -> sqlx::Result<String> {
        sqlx::query_scalar("SELECT id FROM rooms WHERE creator_key_hash = $1")
            .bind(creator.to_hex())
            .fetch_one(&self.readers)
            .await
    }

    /// Runs `writes` in one transaction, and says for each whether it took effect.
    pub async fn commit(&self, writes: &[Write]) -> sqlx::Result<Vec<bool>> {
        let mut transaction = self.writer.begin().await?;
        let mut took_effect = Vec::with_capacity(writes.len());
        for write in writes {
            took_effect.push(execute(&mut transaction, write).await?);
        }
        transaction.commit().await?;
        Ok(took_effect)
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

async fn execute(connection: &mut SqliteConnection, write: &Write) -> sqlx::Result<bool> {
    let query = match write {
        Write::Insert {
            id,
            creator,
            stamp,
            record,
        } => sqlx::query(
            "INSERT INTO rooms (id, revision, creator_key_hash, touched_at, state)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT (creator_key_hash) DO NOTHING",
        )
        .bind(id.to_string())
        .bind(stamp.revision)
        .bind(creator.to_hex())
        .bind(stamp.touched_at)
        .bind(record),
        Write::Update {
            id,
            from,
            to,
            record,
        } => {
            // SQLite rewrites the index of any column that is set, even to the value that it has.
            let touches = to.touched_at != from.touched_at;
            let update = sqlx::query(if touches {
                "UPDATE rooms SET revision = $3, state = $4, touched_at = $5
                 WHERE id = $1 AND revision = $2"
            } else {
                "UPDATE rooms SET revision = $3, state = $4 WHERE id = $1 AND revision = $2"
            })
            .bind(id.to_string())
            .bind(from.revision)
            .bind(to.revision)
            .bind(record);
            if touches {
                update.bind(to.touched_at)
            } else {
                update
            }
        }
        Write::Probe => sqlx::query("UPDATE probe SET writes = writes + 1"),
    };
    Ok(query.execute(connection).await?.rows_affected() == 1)
}
