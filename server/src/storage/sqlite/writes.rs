//! The one connection that writes.
//!
//! It uses rusqlite, which runs a whole batch in one visit to another thread. sqlx would make the
//! trip for every statement, and that costs several times as much as the statement.

use std::{
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use rusqlite::{Connection, OpenFlags, TransactionBehavior, params};
use tokio::task::spawn_blocking;

use crate::storage::{CALL_TIMEOUT, StorageError, Write};

/// Empty once it is closed.
#[derive(Clone)]
pub struct Writes(Arc<Mutex<Option<Connection>>>);

impl Writes {
    pub fn open(path: &Path) -> rusqlite::Result<Writes> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(CALL_TIMEOUT)?;
        // Anything less can lose the last commits when the power fails.
        connection.pragma_update(None, "synchronous", "FULL")?;
        Ok(Writes(Arc::new(Mutex::new(Some(connection)))))
    }

    pub async fn commit(
        &self,
        writes: Vec<Write>,
        max_rooms: u32,
    ) -> Result<Vec<bool>, StorageError> {
        self.run(move |connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let took_effect = writes
                .iter()
                .map(|write| Ok(execute(&transaction, write, max_rooms)? == 1));
            let took_effect = took_effect.collect::<rusqlite::Result<_>>()?;
            transaction.commit()?;
            Ok(took_effect)
        })
        .await
    }

    pub async fn delete_older(&self, time: i64, limit: i64) -> Result<Vec<String>, StorageError> {
        self.run(move |connection| {
            let mut delete = connection.prepare_cached(
                "DELETE FROM rooms WHERE rowid IN (
                     SELECT rowid FROM rooms WHERE touched_at < ?1 LIMIT ?2
                 ) RETURNING id",
            )?;
            delete.query_map([time, limit], |row| row.get(0))?.collect()
        })
        .await
    }

    /// Waits for the commit in progress.
    pub async fn close(&self) {
        let shared = self.0.clone();
        let close = move || drop(shared.lock().unwrap_or_else(PoisonError::into_inner).take());
        spawn_blocking(close).await.ok();
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StorageError> {
        let shared = self.0.clone();
        let done = spawn_blocking(move || {
            let mut connection = shared.lock().unwrap_or_else(PoisonError::into_inner);
            connection.as_mut().map(work)
        });
        Ok(done.await.ok().flatten().ok_or(StorageError::Stopped)??)
    }
}

/// Returns the number of rows that changed.
fn execute(connection: &Connection, write: &Write, max_rooms: u32) -> rusqlite::Result<usize> {
    match write {
        Write::Insert {
            id,
            creator,
            stamp,
            record,
        } => connection
            .prepare_cached(
                "INSERT INTO rooms (id, revision, creator_key_hash, touched_at, state)
                 SELECT ?1, ?2, ?3, ?4, ?5 FROM tally WHERE rooms < ?6
                 ON CONFLICT (creator_key_hash) DO NOTHING",
            )?
            .execute(params![
                id.to_string(),
                stamp.revision,
                creator.to_hex(),
                stamp.touched_at,
                record,
                max_rooms
            ]),
        // SQLite rewrites the index of any column that is set, even to the value that it has.
        Write::Update {
            id,
            from,
            to,
            record,
        } if to.touched_at == from.touched_at => connection
            .prepare_cached(
                "UPDATE rooms SET revision = ?3, state = ?4 WHERE id = ?1 AND revision = ?2",
            )?
            .execute(params![id.to_string(), from.revision, to.revision, record]),
        Write::Update {
            id,
            from,
            to,
            record,
        } => connection
            .prepare_cached(
                "UPDATE rooms SET revision = ?3, state = ?4, touched_at = ?5
                 WHERE id = ?1 AND revision = ?2",
            )?
            .execute(params![
                id.to_string(),
                from.revision,
                to.revision,
                record,
                to.touched_at
            ]),
        Write::Probe => connection.execute("UPDATE probe SET writes = writes + 1", []),
    }
}
