//! The rooms that somebody is in: where the pure room meets storage, sockets and the CPU.

mod cluster;
mod cpu;
mod expiry;
mod live_room;
mod reread;
mod rooms;
mod snapshot;
#[cfg(test)]
mod tests;
mod thinkers;
mod visit;

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

pub use live_room::LiveRoom;
pub use rooms::Rooms;
pub use visit::Visit;

/// How long to wait before trying storage again.
const RETRY_DELAY: Duration = Duration::from_millis(500);

/// For data that a panic cannot leave half-changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
