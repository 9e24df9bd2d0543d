//! The time that games are played by.

use super::node::{Postgres, run};
use crate::{
    common::Moment,
    storage::{error::StorageError, row::Heartbeat},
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
}
