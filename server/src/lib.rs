//! A self-hosted server for playing Kalah in the browser.
//!
//! One move passes through these files, in this order:
//!
//! | File | What happens to the move |
//! |---|---|
//! | `web/socket.rs` | It is read from the player's WebSocket |
//! | `live/visit.rs` | The player's key says which side is moving |
//! | `live/live_room.rs` | It waits for the room's earlier changes |
//! | `room/command.rs` | It is checked, and gives a new room or a refusal |
//! | `storage/writer.rs` | The new room is committed, with whatever else is waiting |
//! | `live/snapshot.rs` | Every socket in the room gets the new state |
//!
//! `protocol/` holds everything that crosses the network, and `serve.rs` puts the parts together.
#![warn(missing_docs)]

mod address;
mod arguments;
mod cli;
mod health;
mod listen;
mod live;
mod logs;
mod prometheus;
mod protocol;
mod room;
mod serve;
mod settings;
mod solve;
mod storage;
mod web;

pub use cli::Cli;
