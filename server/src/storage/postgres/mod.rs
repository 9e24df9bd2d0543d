//! PostgreSQL, which any number of nodes may share.
//!
//! Every call is a single statement, so a node that freezes or dies holds no lock.

mod connect;
mod hints;
mod presence;
mod reads;
mod writes;

use std::sync::Arc;

use sqlx::{
    Connection, FromRow, PgPool,
    postgres::{PgArguments, PgConnectOptions, PgRow},
    query::Query,
};
use tokio::{sync::mpsc, time::timeout};
use uuid::Uuid;

use super::{CALL_TIMEOUT, OpenError, StorageError};
use crate::room::RoomId;
pub use connect::connect_and_migrate;
pub use hints::Hint;
pub use presence::Lease;

#[derive(Clone)]
pub struct Postgres {
    /// Tells this process's hints and leases from those of other nodes.
    node: Arc<str>,
    options: Arc<PgConnectOptions>,
    /// Three pools, so that neither readers nor housekeeping can hold up a move.
    writer: PgPool,
    readers: PgPool,
    housekeeping: PgPool,
    changed: mpsc::Sender<RoomId>,
    reads: mpsc::Sender<reads::Read>,
}

impl Postgres {
    pub(super) async fn open(url: &str) -> Result<Postgres, OpenError> {
        let (options, connection) = connect_and_migrate(url).await?;
        // The tables are ready, whether or not the goodbye arrives.
        let _ = timeout(CALL_TIMEOUT, connection.close()).await;
        let (changed, to_announce) = mpsc::channel(hints::MAX_WAITING);
        let (reads, to_read) = mpsc::channel(reads::MAX_BATCH);
        let postgres = Postgres {
            node: random_id().into(),
            writer: connect::pool(&options, 2),
            readers: connect::pool(&options, 4),
            housekeeping: connect::pool(&options, 3),
            options: Arc::new(options),
            changed,
            reads,
        };
        tokio::spawn(postgres.clone().announce_batches(to_announce));
        tokio::spawn(postgres.clone().read_batches(to_read));
        Ok(postgres)
    }

    pub(super) async fn close(&self) {
        self.writer.close().await;
        if let Err(error) = self.drop_leases(None).await {
            error.log();
        }
        self.readers.close().await;
        self.housekeeping.close().await;
    }
}

fn random_id() -> String {
    Uuid::new_v4().simple().to_string()
}

/// Runs `query` with a time-out, and returns its rows.
async fn run<T: for<'row> FromRow<'row, PgRow>>(
    pool: &PgPool,
    query: Query<'_, sqlx::Postgres, PgArguments>,
) -> Result<Vec<T>, StorageError> {
    let mut connection = pool.acquire().await?;
    let outcome = timeout(CALL_TIMEOUT, query.fetch_all(&mut *connection)).await;
    if !matches!(outcome, Ok(Ok(_))) {
        // Given back, a connection that hangs would keep its place in the pool.
        drop(connection.detach());
    }
    let rows: sqlx::Result<_> = outcome??.iter().map(T::from_row).collect();
    Ok(rows?)
}

fn texts(rooms: &[RoomId]) -> Vec<String> {
    rooms.iter().map(RoomId::to_string).collect()
}
