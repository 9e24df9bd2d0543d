//! The time that games are played by, and the rooms that wait for it.

use super::node::{Postgres, run};
use crate::{
    common::Moment,
    storage::{
        error::StorageError,
        row::{HAS_DEADLINES, Heartbeat},
    },
};

impl Postgres {
    /// A heartbeat that has waited for another node's finds a gap below zero, which is no outage.
    pub(in crate::storage) async fn heartbeat(
        &self,
        heartbeat: Heartbeat,
    ) -> Result<Moment, StorageError> {
        let query = sqlx::query(
            "UPDATE game_time SET beat_at = clock, furthest = greatest(furthest, served), served =
                 CASE WHEN abs(clock - beat_at) <= $1 THEN served + clock - beat_at
                 ELSE greatest(furthest, served) - $2 END
             FROM (SELECT (extract(epoch FROM statement_timestamp()) * 1000)::bigint) AS it (clock)
             RETURNING served",
        );
        let query = query.bind(heartbeat.longest_gap).bind(heartbeat.grace);
        let (served,) = run(&self.writer, query)
            .await?
            .pop()
            .ok_or(sqlx::Error::RowNotFound)?;
        Ok(Moment(served))
    }

    pub(in crate::storage) async fn has_deadlines(&self) -> Result<bool, StorageError> {
        Ok(run::<(bool,)>(&self.readers, sqlx::query(HAS_DEADLINES)).await? == [(true,)])
    }

    pub(in crate::storage) async fn due(
        &self,
        by: Moment,
        limit: i64,
    ) -> Result<Vec<String>, StorageError> {
        let query =
            sqlx::query("SELECT id FROM rooms WHERE deadline <= $1 ORDER BY deadline LIMIT $2");
        let rows = run(&self.readers, query.bind(by.0).bind(limit)).await?;
        Ok(rows.into_iter().map(|(id,)| id).collect())
    }
}
