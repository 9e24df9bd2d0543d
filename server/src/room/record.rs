//! A room's stored form.
//!
//! It has types of its own because databases outlive releases: the room and the protocol may be
//! reshaped freely, while a field added here needs a default for the rows that lack it.

use kalah::{BySide, Game, Level, ReplayError, Rules, Side};
use serde::{Deserialize, Serialize};

use super::{KeyHash, Name, Person, Player, Room, Seat};
use crate::protocol::{Ending, GameResult, Offer, OfferKind, PreviousGame};

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Moves(#[from] ReplayError),
}

/// The board is not stored: the rules and the moves give it.
#[derive(Serialize, Deserialize)]
struct RoomRecord {
    version: u64,
    game: u64,
    rules: Rules,
    moves: String,
    resigned: Option<Side>,
    seats: BySide<Option<SeatRecord>>,
    offer: Option<OfferRecord>,
    offers_made: u64,
    previous: Option<PreviousRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SeatRecord {
    Person {
        key_hash: KeyHash,
        name: Option<Name>,
        wins: u64,
    },
    Cpu {
        level: Level,
        wins: u64,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OfferRecord {
    Undo { id: u64, by: Side, to: usize },
    Rematch { id: u64, by: Side },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PreviousRecord {
    Score { moves: String, winner: Option<Side> },
    Resignation { moves: String, winner: Option<Side> },
}

impl Room {
    pub fn to_record(&self) -> Result<String, RecordError> {
        Ok(serde_json::to_string(&RoomRecord {
            version: self.version,
            game: self.game_number,
            rules: self.game.rules(),
            moves: self.game.moves().to_owned(),
            resigned: self.resigned,
            seats: BySide::from_fn(|side| self.seats[side].clone().map(SeatRecord::from)),
            offer: self.offer.map(OfferRecord::from),
            offers_made: self.offers_made,
            previous: self.previous.clone().map(PreviousRecord::from),
        })?)
    }

    pub fn from_record(json: &str) -> Result<Room, RecordError> {
        let mut record: RoomRecord = serde_json::from_str(json)?;
        Ok(Room {
            version: record.version,
            game_number: record.game,
            game: Game::replay(record.rules, &record.moves)?,
            resigned: record.resigned,
            seats: BySide::from_fn(|side| record.seats[side].take().map(Seat::from)),
            offer: record.offer.map(Offer::from),
            offers_made: record.offers_made,
            previous: record.previous.map(PreviousGame::from),
        })
    }
}

impl From<Seat> for SeatRecord {
    fn from(Seat { player, wins }: Seat) -> SeatRecord {
        match player {
            Player::Person(person) => SeatRecord::Person {
                key_hash: person.key,
                name: person.name,
                wins,
            },
            Player::Cpu(level) => SeatRecord::Cpu { level, wins },
        }
    }
}

impl From<SeatRecord> for Seat {
    fn from(record: SeatRecord) -> Seat {
        let (player, wins) = match record {
            SeatRecord::Person {
                key_hash: key,
                name,
                wins,
            } => (Player::Person(Person { key, name }), wins),
            SeatRecord::Cpu { level, wins } => (Player::Cpu(level), wins),
        };
        Seat { player, wins }
    }
}

impl From<Offer> for OfferRecord {
    fn from(Offer { id, by, kind }: Offer) -> OfferRecord {
        match kind {
            OfferKind::Undo { to } => OfferRecord::Undo { id, by, to },
            OfferKind::Rematch => OfferRecord::Rematch { id, by },
        }
    }
}

impl From<OfferRecord> for Offer {
    fn from(record: OfferRecord) -> Offer {
        let (id, by, kind) = match record {
            OfferRecord::Undo { id, by, to } => (id, by, OfferKind::Undo { to }),
            OfferRecord::Rematch { id, by } => (id, by, OfferKind::Rematch),
        };
        Offer { id, by, kind }
    }
}

impl From<PreviousGame> for PreviousRecord {
    fn from(PreviousGame { moves, result }: PreviousGame) -> PreviousRecord {
        let winner = result.winner;
        match result.by {
            Ending::Score => PreviousRecord::Score { moves, winner },
            Ending::Resignation => PreviousRecord::Resignation { moves, winner },
        }
    }
}

impl From<PreviousRecord> for PreviousGame {
    fn from(record: PreviousRecord) -> PreviousGame {
        let (moves, winner, by) = match record {
            PreviousRecord::Score { moves, winner } => (moves, winner, Ending::Score),
            PreviousRecord::Resignation { moves, winner } => (moves, winner, Ending::Resignation),
        };
        let result = GameResult { winner, by };
        PreviousGame { moves, result }
    }
}
