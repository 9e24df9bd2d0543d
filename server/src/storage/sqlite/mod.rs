//! SQLite: one file, for one node.

mod writes;

use std::{
    fs::{File, TryLockError},
    path::Path,
    str::FromStr,
    sync::Arc,
    time::Duration,
};

use sqlx::{
    ConnectOptions, SqliteConnection, SqlitePool,
    migrate::Migrator,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{CALL_TIMEOUT, OpenError, Row, Stamp};
use crate::room::{KeyHash, RoomId};
use writes::Writes;

static MIGRATOR: Migrator = sqlx::migrate!("../migrations/sqlite");
/// Rooms are read only on their way into memory, so few connections are enough.
const READERS: u32 = 2;

#[derive(Clone)]
pub struct Sqlite {
    /// A connection apart, so that a crowd of readers cannot hold up a move.
    pub writes: Writes,
    readers: SqlitePool,
    _claim: Option<Arc<File>>,
}

impl Sqlite {
    pub async fn open(url: &str) -> Result<Sqlite, OpenError> {
        survive_the_file_size_limit();
        let options = parse(url)?
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        let explain = |error| explain(options.get_filename(), error);
        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .acquire_timeout(CALL_TIMEOUT)
            .acquire_slow_threshold(Duration::MAX)
            .test_before_acquire(false)
            .connect_with(options.clone());
        let readers = readers.await.map_err(explain)?;
        let migrated = MIGRATOR.run(&readers).await;
        migrated.map_err(|error| OpenError::migrating(error, explain))?;
        // SQLite opens a read-only file without complaint. This needs the right to write, but no
        // free space: a server on a full disk still starts.
        let no_change = sqlx::query("UPDATE probe SET writes = writes WHERE false");
        no_change.execute(&readers).await.map_err(explain)?;
        let writes = Writes::open(options.get_filename());
        let writes = writes.map_err(|error| explain(sqlx::Error::AnyDriverError(error.into())))?;
        Ok(Sqlite {
            writes,
            readers,
            _claim: claim(options.get_filename()).map(Arc::new),
        })
    }

    pub async fn room(&self, id: RoomId) -> sqlx::Result<Option<Row>> {
        let row = sqlx::query_as("SELECT state, revision, touched_at FROM rooms WHERE id = $1")
            .bind(id.to_string())
            .fetch_optional(&self.readers)
            .await?;
        Ok(row.map(|(record, revision, touched_at)| {
            let stamp = Stamp {
                revision,
                touched_at,
            };
            Row {
                record,
                stamp,
                online_elsewhere: Vec::new(),
            }
        }))
    }

    pub async fn room_created_by(&self, creator: KeyHash) -> sqlx::Result<Option<String>> {
        sqlx::query_scalar("SELECT id FROM rooms WHERE creator_key_hash = $1")
            .bind(creator.to_hex())
            .fetch_optional(&self.readers)
            .await
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writes.close().await;
    }
}

/// Opens a database that must already be there, and leaves it as it is.
pub async fn open_to_read(url: &str) -> Result<SqliteConnection, OpenError> {
    let options = parse(url)?.create_if_missing(false).read_only(true);
    let path = options.get_filename();
    if !path.exists() {
        let cause = format!("there is no database at {}", path.display());
        return Err(OpenError::new(cause, "Correct the path in the URL"));
    }
    let explain = |error| explain(path, error);
    let mut connection = options.connect().await.map_err(explain)?;
    let newest = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
    if !MIGRATOR.version_exists(newest.fetch_one(&mut connection).await.map_err(explain)?) {
        return Err(OpenError::newer_schema());
    }
    Ok(connection)
}

fn parse(url: &str) -> Result<SqliteConnectOptions, OpenError> {
    let options = SqliteConnectOptions::from_str(url).map_err(|_| OpenError::bad_url())?;
    let in_memory = url.contains(":memory:") || url.contains("mode=memory");
    if in_memory || options.get_filename().as_os_str().is_empty() {
        let cause = "a database that is not a file would lose every room";
        return Err(OpenError::new(
            cause,
            "Name a file, like sqlite://mancala.db",
        ));
    }
    Ok(options
        .busy_timeout(CALL_TIMEOUT)
        .disable_statement_logging())
}

/// Locks a file beside the database, to notice a second server. That one loses no move, but its
/// players are not told of moves made on the first.
fn claim(database: &Path) -> Option<File> {
    let file = File::create(database.with_added_extension("lock")).ok()?;
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        tracing::warn!("another server is using this SQLite file: several nodes need PostgreSQL");
    }
    Some(file)
}

fn explain(path: &Path, error: sqlx::Error) -> OpenError {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    if let Some(folder) = folder.filter(|folder| !folder.is_dir()) {
        let cause = format!("there is no folder {}", folder.display());
        return OpenError::new(cause, "Make it, or correct the path in the URL");
    }
    let refusal = error.as_database_error();
    let code = refusal.and_then(|refusal| refusal.code()?.parse::<u32>().ok());
    // The low byte is the primary result code: https://sqlite.org/rescode.html
    let remedy = match code.map(|code| code & 0xff) {
        Some(3 | 8 | 14) => "Let this user write to the file and its folder, or choose another",
        Some(5) | None => "Stop the other program that is using it",
        Some(10 | 13) => "Check the disk and its free space",
        Some(11) => "Restore a backup",
        Some(_) => "Name a file that mancala made, or a new one",
    };
    let cause = refusal.map_or_else(|| error.to_string(), |refusal| refusal.message().into());
    OpenError::new(format!("cannot use {}: {cause}", path.display()), remedy)
}

/// With SIGXFSZ caught, a write past `ulimit -f` fails as on a full disk, and kills nobody.
fn survive_the_file_size_limit() {
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    {
        use tokio::signal::unix::{SignalKind, signal};
        const SIGXFSZ: i32 = 25;
        // The handler stays for the life of the process.
        let _ = signal(SignalKind::from_raw(SIGXFSZ));
    }
}
