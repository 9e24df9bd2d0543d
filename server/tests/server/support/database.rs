//! A test's own database, and ways to break it. No other test code knows that it is SQLite.

use std::fs::{self, File};

use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use tempfile::TempDir;

/// Its folder also holds the log of the servers that use it.
pub struct Database {
    folder: TempDir,
}

impl Database {
    pub fn new() -> Database {
        let folder = TempDir::new().unwrap();
        Database { folder }
    }

    pub fn url(&self) -> String {
        format!("sqlite://{}/rooms.db", self.folder.path().display())
    }

    pub fn log_file(&self) -> File {
        let path = self.folder.path().join("log");
        let file = File::options().create(true).append(true).open(path);
        file.unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// Every byte that has been stored or logged.
    pub fn everything_written(&self) -> String {
        let files = fs::read_dir(self.folder.path()).unwrap();
        let bytes: Vec<u8> = files
            .flat_map(|file| fs::read(file.unwrap().path()).unwrap())
            .collect();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Makes the readiness check fail, and every write of a game longer than `sowings`.
    pub async fn fail_beyond(&self, sowings: usize) {
        self.execute(format!(
            "CREATE TRIGGER failing_rooms BEFORE UPDATE ON rooms
             WHEN length(NEW.state ->> 'moves') > {sowings}
             BEGIN SELECT RAISE(ABORT, 'the disk is full'); END;
             CREATE TRIGGER failing_probe BEFORE UPDATE ON probe
             BEGIN SELECT RAISE(ABORT, 'the disk is full'); END"
        ))
        .await;
    }

    pub async fn mend(&self) {
        self.execute("DROP TRIGGER failing_rooms; DROP TRIGGER failing_probe".into())
            .await;
    }

    pub async fn garble_rooms(&self) {
        self.execute("UPDATE rooms SET state = '{}'".into()).await;
    }

    /// Backdates every room to 1970.
    pub async fn age_rooms(&self) {
        self.execute("UPDATE rooms SET touched_at = 0".into()).await;
    }

    pub async fn oldest_touch(&self) -> i64 {
        let query = sqlx::query_scalar("SELECT min(touched_at) FROM rooms");
        query.fetch_one(&mut self.connect().await).await.unwrap()
    }

    async fn execute(&self, sql: String) {
        let query = sqlx::raw_sql(AssertSqlSafe(sql));
        query.execute(&mut self.connect().await).await.unwrap();
    }

    async fn connect(&self) -> SqliteConnection {
        SqliteConnection::connect(&self.url()).await.unwrap()
    }
}
