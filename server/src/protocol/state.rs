//! A room as clients see it.

use kalah::{BySide, Level, Rules, Side};
use serde::Serialize;

/// The whole room, as one reader sees it. `you` is null for a spectator, and so is a free seat.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomState {
    pub version: u64,
    pub game: u64,
    pub you: Option<Side>,
    pub rules: Rules,
    pub moves: String,
    pub pits: BySide<[u8; 6]>,
    pub stores: BySide<u8>,
    pub turn: Option<Side>,
    pub result: Option<GameResult>,
    pub offer: Option<Offer>,
    pub previous: Option<PreviousGame>,
    pub seats: BySide<Option<SeatState>>,
}

/// Whoever holds a seat: a person, or the CPU at some level.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatState {
    pub name: Option<String>,
    pub cpu: Option<Level>,
    pub online: bool,
    pub wins: u64,
}

/// How a game ended. A draw has no winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameResult {
    pub winner: Option<Side>,
    pub by: Ending,
}

/// What decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Ending {
    Score,
    Resignation,
}

/// Something that one player has asked for, and the rival has yet to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub id: u64,
    pub by: Side,
    #[serde(flatten)]
    pub kind: OfferKind,
}

/// What an offer asks for. An undo keeps the first `to` sowings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum OfferKind {
    Undo { to: usize },
    Rematch,
}

/// The game before this one, in the colours that it was played in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PreviousGame {
    pub moves: String,
    pub result: GameResult,
}
