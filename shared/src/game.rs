//! A game: its rules, its start and its moves.

use crate::{Ending, IllegalMove, Outcome, Pit, Position, Rules, Side, Step};

/// A game from its start. The position follows from the rules and the move list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    /// One ASCII digit for each sowing, every one of them legal.
    moves: String,
    position: Position,
    /// The outcome, if it came before the board gave one.
    stopped: Option<Outcome>,
}

/// One move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sowing {
    /// Who moved.
    pub side: Side,
    /// The pit that they chose.
    pub pit: Pit,
    /// What happened.
    pub steps: Vec<Step>,
    /// The board that it left.
    pub after: Position,
}

/// Why a move list is not a game. Moves are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The move is not a digit from 1 to 6.
    #[error("move {0} is not a pit from 1 to 6")]
    NotAPit(usize),
    /// The move breaks the rules.
    #[error("move {0} cannot be played: {1}")]
    Illegal(usize, IllegalMove),
}

impl Game {
    /// A game at its start, in which nobody has moved.
    pub fn new(rules: Rules) -> Game {
        Game {
            rules,
            moves: String::new(),
            position: Position::start(rules),
            stopped: None,
        }
    }

    /// Plays `moves`, one digit for each sowing, from the start.
    pub fn replay(rules: Rules, moves: &str) -> Result<Game, ReplayError> {
        Game::new(rules).followed_by(moves)
    }

    /// This game after `moves`, one digit for each sowing.
    pub fn followed_by(mut self, moves: &str) -> Result<Game, ReplayError> {
        for (number, digit) in (1..).zip(moves.bytes()) {
            let pit = pit_of(digit).ok_or(ReplayError::NotAPit(number))?;
            self.play(pit)
                .map_err(|why| ReplayError::Illegal(number, why))?;
        }
        Ok(self)
    }

    /// Sows `pit` for the side to move. An illegal move changes nothing.
    pub fn play(&mut self, pit: Pit) -> Result<(), IllegalMove> {
        self.turn().ok_or(IllegalMove::GameOver)?;
        self.position = self.position.sow(pit, self.rules.variant())?;
        self.moves.push(char::from(b'0' + pit.number()));
        Ok(())
    }

    /// Gives the game up for `side`, on either side's turn, unless it is over.
    pub fn resign(&mut self, side: Side) -> Result<(), IllegalMove> {
        self.stop(Outcome {
            winner: Some(side.rival()),
            by: Ending::Resignation,
        })
    }

    /// Ends the game before it is played out, unless it is over. The caller judges that it is so.
    pub fn stop(&mut self, outcome: Outcome) -> Result<(), IllegalMove> {
        self.turn().ok_or(IllegalMove::GameOver)?;
        self.stopped = Some(outcome);
        Ok(())
    }

    /// Takes back all that followed the first `sowings`, an early end too. A game that is shorter
    /// than that stays as it is.
    pub fn rewind(&mut self, sowings: usize) {
        if let Some(earlier) = self.first(sowings) {
            *self = earlier;
        }
    }

    /// The house rules.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The board before the first move.
    pub fn start(&self) -> Position {
        Position::start(self.rules)
    }

    /// The moves so far, one digit for each sowing.
    pub fn moves(&self) -> &str {
        &self.moves
    }

    /// The moves so far, each with all that it did.
    pub fn sowings(&self) -> impl Iterator<Item = Sowing> {
        self.moves.bytes().scan(self.start(), |position, digit| {
            let (side, pit) = (position.turn()?, pit_of(digit)?);
            let mut steps = Vec::new();
            let after = position.sow_watched(pit, self.rules.variant(), |step| steps.push(step));
            *position = after.ok()?;
            Some(Sowing {
                side,
                pit,
                steps,
                after: *position,
            })
        })
    }

    /// The board now. It knows nothing of an early end: [`Game::turn`] does.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The board after the first `sowings`, if there have been that many.
    pub fn position_after(&self, sowings: usize) -> Option<Position> {
        self.first(sowings).map(|game| game.position)
    }

    /// The side that gave up, if one did.
    pub const fn resigned(&self) -> Option<Side> {
        match self.stopped {
            Some(Outcome {
                winner: Some(winner),
                by: Ending::Resignation,
            }) => Some(winner.rival()),
            _ => None,
        }
    }

    /// The outcome of a game that ended before it was played out.
    pub const fn stopped(&self) -> Option<Outcome> {
        self.stopped
    }

    /// The side to move, or `None` once the game has an outcome.
    pub fn turn(&self) -> Option<Side> {
        self.position.turn().filter(|_| self.outcome().is_none())
    }

    /// Who won and how, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let played_out = self.position.turn().is_none().then(|| Outcome {
            winner: self.position.leader(),
            by: Ending::Score,
        });
        self.stopped.or(played_out)
    }

    fn first(&self, sowings: usize) -> Option<Game> {
        Game::replay(self.rules, self.moves.get(..sowings)?).ok()
    }
}

fn pit_of(digit: u8) -> Option<Pit> {
    Pit::try_from(digit.wrapping_sub(b'0')).ok()
}
