//! The game of Kalah: its rules, its notation, its computer players and a solver.
//!
//! There is no I/O here, so the server and the browser run the very same code.
//!
//! ```
//! use kalah::{Game, Level, Rules, Side};
//!
//! // Red's pit 3 ends in the store, so Red also sows pit 6.
//! let mut game = Game::replay(Rules::default(), "36")?;
//! assert_eq!(game.position().to_string(), "4,4,0,5,5,0,2/5,5,5,5,4,4,0/b");
//! assert_eq!(game.position().turn(), Some(Side::Blue));
//!
//! while let Some(pit) = Level::Normal.choose(game.position(), game.rules().capture(), 7) {
//!     game.play(pit)?;
//! }
//! let stores = game.position().stores();
//! assert_eq!(stores.red + stores.blue, 48);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod game;
mod hole;
mod level;
mod lookahead;
mod notation;
mod pit;
mod position;
mod rules;
mod side;
#[cfg(feature = "solver")]
mod solver;
mod sowing;

pub use game::{Game, ReplayError};
pub use hole::Hole;
pub use level::Level;
pub use notation::ParsePositionError;
pub use pit::{NoSuchPit, Pit};
pub use position::Position;
pub use rules::{Capture, Rules, RulesError};
pub use side::{BySide, Side};
#[cfg(feature = "generate")]
#[doc(hidden)]
pub use solver::generate;
#[cfg(feature = "solver")]
pub use solver::{Cancelled, Solver};
pub use sowing::{IllegalMove, Step};
