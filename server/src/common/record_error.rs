//! Why a stored room or tournament cannot be read.

use kalah::{ReplayError, RulesError};

/// All but `Newer` mean that the record is damaged.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("a newer version of mancala wrote it, in format {0}")]
    Newer(u64),
    #[error("{0}")]
    Invalid(&'static str),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Moves(#[from] ReplayError),
    #[error(transparent)]
    Rules(#[from] RulesError),
}
