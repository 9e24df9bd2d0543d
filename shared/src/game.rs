//! A game: its rules and its moves.

use crate::{IllegalMove, Pit, Position, Rules};

/// A game from its start. The rules and the move list say everything; the position follows from them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    /// One ASCII digit for each sowing, every one of them legal.
    moves: String,
    position: Position,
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
    /// A game in which nobody has moved.
    pub fn new(rules: Rules) -> Game {
        Game {
            rules,
            moves: String::new(),
            position: Position::start(rules),
        }
    }

    /// Plays `moves`, one digit for each sowing, from the start.
    pub fn replay(rules: Rules, moves: &str) -> Result<Game, ReplayError> {
        let mut game = Game::new(rules);
        for (number, digit) in (1..).zip(moves.bytes()) {
            let pit = Pit::try_from(digit.wrapping_sub(b'0'))
                .map_err(|_| ReplayError::NotAPit(number))?;
            game.play(pit)
                .map_err(|why| ReplayError::Illegal(number, why))?;
        }
        Ok(game)
    }

    /// Sows `pit` for the side to move. An illegal move changes nothing.
    pub fn play(&mut self, pit: Pit) -> Result<(), IllegalMove> {
        self.position = self.position.sow(pit, self.rules.capture())?;
        self.moves.push(char::from(b'0' + pit.number()));
        Ok(())
    }

    /// Takes back all but the first `sowings`. A game that is no longer than that stays as it is.
    pub fn rewind(&mut self, sowings: usize) {
        if let Some(earlier) = self.first(sowings) {
            *self = earlier;
        }
    }

    /// The house rules.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The moves so far, one digit for each sowing.
    pub fn moves(&self) -> &str {
        &self.moves
    }

    /// The board now.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The board after the first `sowings`, if there have been that many.
    pub fn position_after(&self, sowings: usize) -> Option<Position> {
        self.first(sowings).map(|game| game.position)
    }

    fn first(&self, sowings: usize) -> Option<Game> {
        Game::replay(self.rules, self.moves.get(..sowings)?).ok()
    }
}
