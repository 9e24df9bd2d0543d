//! A limit, as it is told to whoever has reached it.

use crate::protocol::{Refusal, RefusalCode};

/// Its size, and what it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the limit is {0} {1}")]
pub struct Limit(pub u32, pub &'static str);

impl From<Limit> for Refusal {
    fn from(limit: Limit) -> Refusal {
        RefusalCode::RateLimited.because(limit.to_string())
    }
}
