//! The ways in which one player can end a game without losing it.

use kalah::{Ending, IllegalMove, Outcome, Side};

use super::{Room, RoomError};
use crate::common::Moment;

impl Room {
    /// `online` says whether the rival may still be there.
    pub(super) fn claim(&mut self, side: Side, online: bool, now: Moment) -> Result<(), RoomError> {
        let mover = self.game.turn().ok_or(IllegalMove::GameOver)?;
        let waited = self.absent_from().is_some_and(|from| from <= now);
        let by = if self.game.position().certain_winner() == Some(side) {
            Ending::Majority
        } else if mover != side && waited && !online {
            Ending::Absence
        } else {
            return Err(RoomError::NothingToClaim);
        };
        let winner = Some(side);
        self.stop(Outcome { winner, by })
    }

    pub(super) fn abort(&mut self) -> Result<(), RoomError> {
        self.game.turn().ok_or(IllegalMove::GameOver)?;
        if !self.may_be_aborted() {
            return Err(RoomError::TooLateToAbort);
        }
        self.stop(Outcome {
            winner: None,
            by: Ending::Abort,
        })
    }

    fn may_be_aborted(&self) -> bool {
        self.clock()
            .is_some_and(|clock| !clock.started && clock.since.is_some())
    }
}
