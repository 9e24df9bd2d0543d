//! The time that games are played by.

use super::Sqlite;
use crate::{
    common::Moment,
    storage::{error::StorageError, row::Heartbeat},
};

const HEARTBEAT: &str = "
    UPDATE game_time SET beat_at = ?1, furthest = max(furthest, served), served =
        iif(abs(?1 - beat_at) <= ?2, served + ?1 - beat_at, max(furthest, served) - ?3)
    RETURNING served";

impl Sqlite {
    /// Only one process has the file, so the time since it was opened can be the database's clock.
    pub async fn heartbeat(&self, heartbeat: Heartbeat) -> Result<Moment, StorageError> {
        let opened = self.opened;
        let served = self.writer.transaction(move |file| {
            let clock = i64::try_from(opened.elapsed().as_millis()).unwrap_or(i64::MAX);
            let values = [clock, heartbeat.longest_gap, heartbeat.grace];
            let mut update = file.prepare_cached(HEARTBEAT)?;
            update.query_row(values, |row| row.get(0))
        });
        served.await.map(Moment)
    }
}
