//! One move: the rules of the game.

use std::mem::take;

use crate::{Capture, Hole, Pit, Position, Side, Variant};

/// One thing that happened during a move. Animation, sound and speech are all made from these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "type", rename_all = "snake_case"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Step {
    /// The mover picked up all the seeds of a pit: the one chosen or, in Avalanche, the one where
    /// the last handful ended.
    Lift {
        /// The pit, now empty.
        from: Hole,
        /// How many it held.
        seeds: u8,
    },
    /// One seed fell into a hole.
    Drop {
        /// The hole, now one seed fuller.
        into: Hole,
    },
    /// The last seed fell in the mover's store and the game goes on, so they move again.
    ExtraTurn,
    /// The last seed and the seeds facing it went to the mover's store.
    Capture {
        /// The mover's pit, where the last seed fell.
        from: Hole,
        /// The rival's pit across from it.
        facing: Hole,
        /// How many were banked from the two.
        seeds: u8,
    },
    /// The game ended, and a side moved the seeds left in its pits to its store.
    Sweep {
        /// The side that had seeds left.
        side: Side,
        /// How many.
        seeds: u8,
    },
}

/// Why a pit cannot be sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Nobody is to move.
    #[error("the game is over")]
    GameOver,
    /// The pit holds no seeds.
    #[error("that pit is empty")]
    EmptyPit,
}

impl Position {
    /// The position after the side to move sows `pit`.
    pub fn sow(self, pit: Pit, variant: Variant) -> Result<Position, IllegalMove> {
        self.sow_watched(pit, variant, |_| ())
    }

    /// Like [`Position::sow`], and tells `watch` each step as it happens.
    ///
    /// ```
    /// use kalah::{Pit, Position, Rules, Step, Variant};
    ///
    /// let mut steps = Vec::new();
    /// let start = Position::start(Rules::default());
    /// start.sow_watched(Pit::try_from(3)?, Variant::STANDARD, |step| steps.push(step))?;
    /// assert_eq!(steps.len(), 6); // the lift, four drops, and:
    /// assert_eq!(steps.last(), Some(&Step::ExtraTurn));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(never)] // Inlined into the look-ahead, it takes a sixth more instructions.
    pub fn sow_watched(
        mut self,
        pit: Pit,
        variant: Variant,
        mut watch: impl FnMut(Step),
    ) -> Result<Position, IllegalMove> {
        let mover = self.turn.ok_or(IllegalMove::GameOver)?;
        let mut hole = Hole::Pit(mover, pit);
        if *self.seeds_mut(hole) == 0 {
            return Err(IllegalMove::EmptyPit);
        }
        loop {
            let seeds = take(self.seeds_mut(hole));
            watch(Step::Lift { from: hole, seeds });
            for _ in 0..seeds {
                hole = hole.next(mover);
                *self.seeds_mut(hole) += 1;
                watch(Step::Drop { into: hole });
            }
            if !self.relays(hole, variant) {
                break;
            }
        }

        if let Hole::Pit(side, last) = hole
            && side == mover
        {
            self.try_capture(mover, last, variant, &mut watch);
        }

        if self.has_empty_side() {
            self.sweep(&mut watch);
        } else if hole == Hole::Store(mover) {
            watch(Step::ExtraTurn);
        } else {
            self.turn = Some(mover.rival());
        }
        Ok(self)
    }

    /// Whether the sowing goes on from `last`. It cannot for ever, since each lap banks a seed.
    fn relays(&mut self, last: Hole, variant: Variant) -> bool {
        match variant {
            Variant::Kalah { .. } => false,
            Variant::Avalanche => matches!(last, Hole::Pit(..)) && *self.seeds_mut(last) > 1,
        }
    }

    fn try_capture(
        &mut self,
        mover: Side,
        last: Pit,
        variant: Variant,
        watch: &mut impl FnMut(Step),
    ) {
        let from = Hole::Pit(mover, last);
        let facing = Hole::Pit(mover.rival(), last.facing());
        let was_empty = *self.seeds_mut(from) == 1;
        let captures = match variant {
            Variant::Kalah { capture } => match capture {
                Capture::Standard => was_empty && *self.seeds_mut(facing) > 0,
                Capture::Empty => was_empty,
            },
            Variant::Avalanche => false,
        };
        if captures {
            let seeds = take(self.seeds_mut(from)) + take(self.seeds_mut(facing));
            self.stores[mover] += seeds;
            watch(Step::Capture {
                from,
                facing,
                seeds,
            });
        }
    }

    fn sweep(&mut self, watch: &mut impl FnMut(Step)) {
        for side in Side::BOTH {
            let seeds = self.seeds_in_pits(side);
            if seeds > 0 {
                self.pits[side] = [0; 6];
                self.stores[side] += seeds;
                watch(Step::Sweep { side, seeds });
            }
        }
        self.turn = None;
    }
}
