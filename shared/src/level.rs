//! The computer players.

use crate::{Capture, Pit, Position, Rules, lookahead};

/// How well the CPU plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Level {
    /// Looks 2 sowings ahead, and about one time in three picks any pit.
    Easy,
    /// Looks 5 sowings ahead.
    Normal,
    /// Looks 8 sowings ahead.
    Hard,
    /// Never gives up a seed. Its first move outside the opening book makes 48 MiB of tables, which
    /// the whole process then shares.
    #[cfg(feature = "solver")]
    Perfect,
}

impl Level {
    /// The pit that this level sows, or `None` when the game is over.
    ///
    /// `seed` decides between equally good pits: the same seed gives the same choice on every platform.
    pub fn choose(self, position: Position, capture: Capture, seed: u64) -> Option<Pit> {
        let mover = position.turn()?;
        let depth = match self {
            Level::Easy => 2,
            Level::Normal => 5,
            Level::Hard => 8,
            #[cfg(feature = "solver")]
            Level::Perfect => return crate::solver::perfect_pit(position, capture),
        };
        let mut random = fastrand::Rng::with_seed(seed);
        let candidates = if self == Level::Easy && random.u32(..3) == 0 {
            position.legal_pits().collect()
        } else {
            lookahead::best_pits(position, mover, capture, depth)
        };
        // Drawn as a `u32` because `usize` draws differ between wasm and 64-bit machines.
        Some(candidates[random.u32(..candidates.len() as u32) as usize])
    }

    /// Whether this level answers promptly throughout a game by these rules. With others, Perfect
    /// can take seconds over an opening move, or for ever.
    pub fn plays(self, rules: Rules) -> bool {
        let solved = rules.capture() == Capture::Standard && rules.seeds() <= 4;
        solved || matches!(self, Level::Easy | Level::Normal | Level::Hard)
    }
}
