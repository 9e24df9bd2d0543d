//! Positions, moves and links as text. The browser and `mancala solve` both read them here.

mod fold;
mod link;
mod position;
mod typed;

pub use fold::fold;
pub use link::{Link, LinkError};
pub use position::ParsePositionError;
pub use typed::{Typed, TypedError, typed_moves};
