//! Exact values of positions. `docs/solver.md` explains the method.

mod board;
mod book;
mod cache;
mod endgames;
#[cfg(feature = "generate")]
pub mod generate;
mod index;
mod memory;
mod order;
mod search;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use board::Board;
use cache::Cache;
use endgames::Endgames;
use search::{GoOn, Search};

use crate::{Capture, Pit, Position, Side, lookahead};

/// The caller is asked whether to go on after this many boards: about a millisecond.
const BOARDS_BETWEEN_ASKING: u64 = 1 << 12;
/// How many sowings ahead an estimate looks, and the guess that a search starts from.
const ESTIMATE_DEPTH: u8 = 9;
const GUESS_DEPTH: u8 = 4;

/// Finds what a position is worth when both sides play perfectly.
///
/// It remembers what it has proved, so a search that was cancelled or that is close to an earlier
/// one goes faster. Threads can share one.
///
/// ```
/// use kalah::{Capture, Position, Side, Solver};
///
/// let position: Position = "1,1,3,1,0,0,20/1,0,0,0,0,1,20/r".parse()?;
/// let mut solver = Solver::new(Capture::Standard, 16);
/// solver.prepare(position, || true)?;
/// assert_eq!(solver.margin(position, Side::Red, || true)?, 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    endgames: Endgames,
    cache: Cache,
    uses_book: bool,
}

/// The caller said not to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was cancelled")]
pub struct Cancelled;

impl Solver {
    /// A solver whose tables never take more than `mebibytes`, or 1 MiB if that is less.
    pub fn new(capture: Capture, mebibytes: u16) -> Solver {
        let bytes = u64::from(mebibytes.max(1)) << 20;
        let cache_bits = (bytes * 2 / 5).ilog2();
        Solver {
            endgames: Endgames::new(capture, bytes - (1 << cache_bits)),
            cache: Cache::new(cache_bits),
            uses_book: capture == Capture::Standard,
        }
    }

    /// Makes it search even the positions that its opening book has.
    #[must_use]
    pub fn without_book(self) -> Solver {
        Solver {
            uses_book: false,
            ..self
        }
    }

    /// Grows the endgame table to the size that pays for `position`. Answers are as exact without
    /// this, but far slower. `go_on` is asked before each step, and the largest takes a second.
    pub fn prepare(
        &mut self,
        position: Position,
        mut go_on: impl FnMut() -> bool,
    ) -> Result<(), Cancelled> {
        let worthwhile = Board::of(position).map_or(0, |board| board.seeds() * 2 / 5);
        while self.endgames.seeds() < worthwhile.min(self.endgames.most_seeds()) {
            if !go_on() {
                return Err(Cancelled);
            }
            self.endgames.grow();
        }
        Ok(())
    }

    /// The final store of `side` less its rival's. `go_on` is asked about every millisecond.
    pub fn margin(
        &self,
        position: Position,
        side: Side,
        go_on: impl FnMut() -> bool,
    ) -> Result<i32, Cancelled> {
        if let Some(margin) = self.known_margin(position, side) {
            return Ok(margin);
        }
        let value = self.value(position, &mut now_and_then(go_on))?;
        Ok(margin_of(position, side, value))
    }

    /// The margin, if it takes no search.
    pub fn known_margin(&self, position: Position, side: Side) -> Option<i32> {
        let (least, most) = self.margin_bounds(position, side);
        (least == most).then_some(least)
    }

    /// A quick guess at the margin, which agrees with whatever has been proved.
    pub fn estimate(&self, position: Position, side: Side) -> i32 {
        let (least, most) = self.margin_bounds(position, side);
        let lead = lookahead::lead(position, side, self.endgames.capture, ESTIMATE_DEPTH);
        let lead = lead.clamp(least, most);
        // Margins go in steps of two, since a seed that one side gains the other loses.
        let between = (lead - least) % 2;
        if lead > 0 {
            lead - between
        } else {
            lead + between
        }
    }

    /// A pit that keeps the whole margin, or `None` when the game is over.
    pub fn best_pit(
        &self,
        position: Position,
        go_on: impl FnMut() -> bool,
    ) -> Result<Option<Pit>, Cancelled> {
        let Some(board) = Board::of(position) else {
            return Ok(None);
        };
        let pit = match self.page(board) {
            Some(page) => page.pit,
            None => {
                let mut go_on = now_and_then(go_on);
                let value = self.value(position, &mut go_on)?;
                self.search(&mut go_on).pit_that_collects(board, value)?
            }
        };
        Ok(Some(Pit::ALL[usize::from(pit)]))
    }

    /// How many of the seeds in play the mover collects.
    fn value(&self, position: Position, go_on: &mut GoOn) -> Result<u8, Cancelled> {
        let Some((board, mover)) = Board::of(position).zip(position.turn()) else {
            return Ok(0);
        };
        let lead = lookahead::lead(position, mover, self.endgames.capture, GUESS_DEPTH);
        let guess = (i32::from(board.seeds()) + lead - position.lead(mover)) / 2;
        self.search(go_on).value(board, guess as u8)
    }

    fn search<'a>(&'a self, go_on: &'a mut GoOn) -> Search<'a> {
        Search::new(&self.endgames, &self.cache, go_on)
    }

    fn margin_bounds(&self, position: Position, side: Side) -> (i32, i32) {
        let (least, most) = Board::of(position).map_or((0, 0), |board| match self.page(board) {
            Some(page) => (page.value, page.value),
            None => self.search(&mut |_| false).bounds(board),
        });
        let [a, b] = [least, most].map(|value| margin_of(position, side, value));
        (a.min(b), a.max(b))
    }

    fn page(&self, board: Board) -> Option<book::Page> {
        self.uses_book.then(|| book::look_up(board)).flatten()
    }
}

fn now_and_then(mut go_on: impl FnMut() -> bool) -> impl FnMut(u64) -> bool {
    move |boards| !boards.is_multiple_of(BOARDS_BETWEEN_ASKING) || go_on()
}

/// The margin of `side`, if the mover collects `value` of the seeds in play.
fn margin_of(position: Position, side: Side, value: u8) -> i32 {
    let gain = 2 * i32::from(value) - i32::from(Board::of(position).map_or(0, Board::seeds));
    position.lead(side)
        + if position.turn() == Some(side) {
            gain
        } else {
            -gain
        }
}

/// The perfect level's move. One solver for each rule is made on first need and shared by all.
pub(crate) fn perfect_pit(position: Position, capture: Capture) -> Option<Pit> {
    /// The book leaves off early enough for this to answer in milliseconds.
    const MEBIBYTES: u16 = 48;
    static SOLVERS: [OnceLock<Solver>; 2] = [const { OnceLock::new() }; 2];

    let standard = capture == Capture::Standard;
    if let Some(page) = book::look_up(Board::of(position)?).filter(|_| standard) {
        return Some(Pit::ALL[usize::from(page.pit)]);
    }
    let solver = SOLVERS[usize::from(standard)].get_or_init(|| {
        let mut solver = Solver::new(capture, MEBIBYTES);
        solver.endgames.grow_fully();
        solver
    });
    solver.best_pit(position, || true).ok()?
}
