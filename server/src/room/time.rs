//! What time does to a room: whose clock runs, and when it ends the game.

use kalah::{Ending, Outcome, Side};

use super::{Room, clock::Clock};
use crate::common::{DAY, Moment, SECOND};

const FIRST_TURN: i64 = 60 * SECOND;
const FIRST_TURN_IN_A_TOURNAMENT: i64 = 30 * SECOND;
/// How much of their turn an offline player has before their rival may claim the game.
const ABSENCE: i64 = 60 * SECOND;

impl Room {
    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    /// When the game ends, unless the side to move has finished its turn by then.
    pub fn time_up_at(&self) -> Option<Moment> {
        let (clock, mover) = (self.clock()?, self.game.turn()?);
        let allowed = match clock.started {
            true => clock.allowance(mover),
            false if clock.is_slow() => DAY,
            false if self.tournament.is_some() => FIRST_TURN_IN_A_TOURNAMENT,
            false => FIRST_TURN,
        };
        Some(clock.since? + allowed)
    }

    /// From when the side to move loses to a claim, if they are offline.
    pub fn absent_from(&self) -> Option<Moment> {
        let clock = self.clock().filter(|it| it.started && !it.is_slow())?;
        Some(clock.since? + ABSENCE)
    }

    pub(super) fn is_out_of_time(&self, now: Moment) -> bool {
        self.time_up_at().is_some_and(|end| end <= now)
    }

    /// How the game ends if `mover` has run out of time.
    pub(super) fn outcome_on_time(&self, mover: Side) -> Outcome {
        let started = self.clock().is_some_and(|clock| clock.started);
        let (winner, by) = if !started && self.tournament.is_none() {
            (None, Ending::Abort)
        } else if started && self.game.position().certain_winner() == Some(mover) {
            (Some(mover), Ending::Majority)
        } else {
            (Some(mover.rival()), Ending::Time)
        };
        Outcome { winner, by }
    }

    /// Brings the clocks into step with whatever has changed since `before`.
    pub(super) fn keep_time(&mut self, before: &Room, now: Moment) {
        let Some(mut clock) = self.clock else { return };
        let turn = self.game.turn();
        if self.game_number != before.game_number {
            clock = Clock::new(clock.control);
        } else if let Some(mover) = before.game.turn().filter(|&mover| turn != Some(mover)) {
            clock.stop(mover, now);
            // Not at the end, nor after a take-back.
            let passed = turn.is_some() && self.game.moves().len() > before.game.moves().len();
            if passed && clock.started {
                clock.reward(mover);
            } else if passed {
                clock.started = self.game.sowings().any(|sowing| sowing.side != mover);
            }
        }
        if turn.is_some() && self.keys().count() == 2 {
            clock.since.get_or_insert(now);
        }
        self.clock = Some(clock);
    }
}
