//! What a seated player can do, and the checks on moving and resigning.

use kalah::{Pit, Side};

use super::Room;
use crate::protocol::{Refusal, RefusalCode};

/// Each command names what it was meant for. After an extra turn a repeated move can be legal,
/// so only its version shows that it has already been played.
#[derive(Clone, Copy, Debug)]
pub enum Command {
    Move { version: u64, pit: Pit },
    Resign { game: u64 },
    Undo { game: u64, to: usize },
    Rematch { game: u64 },
    Accept { offer: u64 },
    Decline { offer: u64 },
}

impl Room {
    /// The room after the player at `side` has given `command`.
    pub fn apply(&self, side: Side, command: Command) -> Result<Room, Refusal> {
        self.check_fresh(command)?;
        let mut room = self.clone();
        match command {
            Command::Move { pit, .. } => room.sow(side, pit)?,
            Command::Resign { .. } => room.resign(side)?,
            Command::Undo { to, .. } => room.ask_to_undo(side, to)?,
            Command::Rematch { .. } => room.ask_for_rematch(side)?,
            Command::Accept { .. } => room.accept(side)?,
            Command::Decline { .. } => room.offer = None,
        }
        Ok(room)
    }

    fn check_fresh(&self, command: Command) -> Result<(), Refusal> {
        let (fresh, otherwise) = match command {
            Command::Move { version, .. } => (version == self.version, "the game has moved on"),
            Command::Resign { game } | Command::Undo { game, .. } | Command::Rematch { game } => {
                (game == self.game_number, "another game is on the board")
            }
            Command::Accept { offer } | Command::Decline { offer } => (
                self.offer.is_some_and(|open| open.id == offer),
                "that offer is not open",
            ),
        };
        if !fresh {
            return Err(RefusalCode::Stale.because(otherwise));
        }
        Ok(())
    }

    fn sow(&mut self, side: Side, pit: Pit) -> Result<(), Refusal> {
        if self.turn().ok_or_else(game_over)? != side {
            return Err(RefusalCode::NotYourTurn.because("it is your rival's turn"));
        }
        self.game
            .play(pit)
            .map_err(|why| RefusalCode::IllegalMove.because(why.to_string()))?;
        self.game_changed();
        Ok(())
    }

    fn resign(&mut self, side: Side) -> Result<(), Refusal> {
        if self.result().is_some() {
            return Err(game_over());
        }
        self.resigned = Some(side);
        self.game_changed();
        Ok(())
    }
}

fn game_over() -> Refusal {
    RefusalCode::GameOver.because("the game is over")
}
