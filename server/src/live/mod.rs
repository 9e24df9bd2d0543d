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
mod visit;

pub use live_room::LiveRoom;
pub use rooms::Rooms;
pub use visit::Visit;
