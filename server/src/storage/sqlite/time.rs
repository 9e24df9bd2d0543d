//! The time that games are played by, and the rooms that wait for it.

use rusqlite::{Connection, params};
use tokio::time::Instant;

use super::reads::id_of;
use crate::{common::Moment, storage::row::Heartbeat};

/// One process has the file, so its own steady clock since it `opened` that can be the database's.
pub fn heartbeat(
    connection: &mut Connection,
    opened: Instant,
    heartbeat: Heartbeat,
) -> rusqlite::Result<Moment> {
    let clock = i64::try_from(opened.elapsed().as_millis()).unwrap_or(i64::MAX);
    let transaction = connection.transaction()?;
    let served = transaction
        .prepare_cached(
            "UPDATE game_time SET beat_at = ?1, furthest = max(furthest, served), served =
                 iif(abs(?1 - beat_at) <= ?2, served + ?1 - beat_at, max(furthest, served) - ?3)
             RETURNING served",
        )?
        .query_row(
            params![clock, heartbeat.longest_gap, heartbeat.grace],
            |row| row.get(0),
        )?;
    transaction.commit()?;
    Ok(Moment(served))
}

pub fn due(connection: &Connection, by: Moment, limit: i64) -> rusqlite::Result<Vec<String>> {
    let mut query = connection
        .prepare_cached("SELECT id FROM rooms WHERE deadline <= ?1 ORDER BY deadline LIMIT ?2")?;
    query.query_map([by.0, limit], id_of)?.collect()
}
