//! The rules crate, bound for the browser. `scripts/build-wasm` turns this into the committed
//! modules in `client/src/generated/`.
//!
//! The rules take and give only strings and numbers, so JavaScript has no Rust value to free.

mod history;
mod input;
#[cfg(feature = "solver")]
mod solver;

use kalah::{Capture, Pit, Position, Rules};
use wasm_bindgen::prelude::wasm_bindgen;

pub use history::{Board, History, Hole, Sowing, Step};
pub use input::BadInput;

/// The start position, in notation, with 3 to 6 `seeds` in each pit.
#[wasm_bindgen]
pub fn start(seeds: f64) -> Result<String, BadInput> {
    let rules = input::whole_number(seeds)
        .and_then(|seeds| Rules::new(seeds, Capture::default()).ok())
        .ok_or(BadInput::Seeds)?;
    Ok(Position::start(rules).to_string())
}

/// Plays `moves`, one digit for each sowing, from `position`. Returns a `History` as JSON.
#[wasm_bindgen]
pub fn replay(position: &str, capture: &str, moves: &str) -> Result<String, BadInput> {
    let history = History::replay(position.parse()?, input::capture(capture)?, moves)?;
    // Not `expect`, which would add the code that prints a JSON error to the download.
    Ok(serde_json::to_string(&history).unwrap_or_else(|_| unreachable!("a history is plain data")))
}

/// The pit that the CPU sows at `level`, or nothing when the game is over.
/// `seed`, an unsigned 32-bit integer, decides between equally good pits.
#[wasm_bindgen]
pub fn choose(
    position: &str,
    capture: &str,
    level: &str,
    seed: f64,
) -> Result<Option<u8>, BadInput> {
    let seed = input::whole_number(seed).ok_or(BadInput::RandomSeed)?;
    let pit = input::level(level)?.choose(position.parse()?, input::capture(capture)?, seed);
    Ok(pit.map(Pit::number))
}
