//! SQLite: one file, for one node.

mod claim;
mod open;
mod reads;
mod schema;
mod time;
mod tournaments;
mod url;
mod worker;
mod writes;

use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering::Relaxed},
};

use rusqlite::Connection;
use tokio::{
    task::spawn_blocking,
    time::{Instant, timeout},
};

use super::{
    error::{OpenError, StorageError},
    queue::CALL_TIMEOUT,
};
pub use claim::Claim;
pub use open::{open_existing, open_to_read, survive_the_file_size_limit};
pub use reads::id_of;
pub use url::SqliteUrl;
use worker::Worker;

#[derive(Clone)]
pub struct Sqlite {
    pub file: String,
    pub is_new: bool,
    opened: Instant,
    writer: Worker,
    /// A connection apart, so that a crowd of readers cannot hold up a move.
    reader: Worker,
    claim: Arc<Claim>,
    /// As last seen. SQLite changes it when any connection but the writer commits.
    data_version: Arc<AtomicI64>,
}

impl Sqlite {
    pub async fn open(url: &str) -> Result<Sqlite, OpenError> {
        survive_the_file_size_limit();
        let url = SqliteUrl::parse(url)?;
        let mut writer = open::connect(&url)?;
        let file = writer.path().unwrap_or_default().to_owned();
        let claim = Claim::take(&file, "Stop that one: several nodes need PostgreSQL").await?;
        // This may wait for a lock or a long migration, and a stop signal must still be heard.
        let prepared = spawn_blocking(move || (open::prepare_to_write(&mut writer), writer)).await;
        let (is_new, writer) = prepared.expect("preparing a connection does not panic");
        Ok(Sqlite {
            file,
            is_new: is_new.map_err(|error| open::explain(&url.path, error))?,
            opened: Instant::now(),
            writer: Worker::new(writer),
            reader: Worker::new(open::connect(&url)?),
            claim: Arc::new(claim),
            data_version: Arc::default(),
        })
    }

    pub async fn was_edited(&self) -> Result<bool, StorageError> {
        let ask =
            |file: &mut Connection| file.pragma_query_value(None, "data_version", |row| row.get(0));
        let version = self.writer.run(ask).await?;
        Ok(self.data_version.swap(version, Relaxed) != version)
    }

    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
        self.claim.release();
    }

    async fn read<T: Send + 'static, E: Into<StorageError> + Send + 'static>(
        &self,
        read: impl FnOnce(&mut Connection) -> Result<T, E> + Send + 'static,
    ) -> Result<T, StorageError> {
        timeout(CALL_TIMEOUT, self.reader.run(read)).await?
    }
}
