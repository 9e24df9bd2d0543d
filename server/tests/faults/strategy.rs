//! What a player wants to do. The same seed and view give the same command, so it can be resent.

use fastrand::Rng;
use kalah::{Game, Pit, Side};
use serde_json::{Value, json};

use crate::history::{Change, Offer, State, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Command {
    pub message: Value,
    /// `None` if the game cannot change without a further command.
    pub change: Option<Change>,
}

pub struct Strategy {
    pub seed: u64,
    pub against_cpu: bool,
}

impl Strategy {
    pub fn choose(&self, view: &View, may_undo: bool) -> Option<Command> {
        let (state, you) = (&view.state, view.you?);
        let mut rng = Rng::with_seed(self.seed.wrapping_add(state.version));
        if let Some(offer) = view.offer {
            return (offer.by != you).then(|| answer(offer, &mut rng));
        }
        let Some(turn) = state.turn else {
            return Some(Command {
                message: json!({"type": "rematch", "game": state.game}),
                change: Some(Change::Rematch),
            });
        };
        if turn != you {
            return None;
        }
        let wants_undo = rng.u8(..10) == 0;
        match last_turn(state, you).filter(|_| wants_undo && may_undo) {
            Some(to) => Some(Command {
                message: json!({"type": "undo", "game": state.game, "to": to}),
                change: self.against_cpu.then_some(Change::Undo { to }),
            }),
            None => rng.choice(moves(state, you)),
        }
    }
}

/// Every move that `side` could send.
pub fn moves(state: &State, side: Side) -> Vec<Command> {
    let has_seeds = |pit: &Pit| state.pits[side][usize::from(pit.number()) - 1] > 0;
    let sow = |pit| Command {
        message: json!({"type": "move", "version": state.version, "pit": pit}),
        change: Some(Change::Move(side, pit)),
    };
    Pit::ALL.into_iter().filter(has_seeds).map(sow).collect()
}

fn answer(offer: Offer, rng: &mut Rng) -> Command {
    let (kind, change) = match offer.to {
        None => ("accept", Some(Change::Rematch)),
        Some(to) if rng.u8(..4) > 0 => ("accept", Some(Change::Undo { to })),
        Some(_) => ("decline", None),
    };
    let message = json!({"type": kind, "offer": offer.id});
    Command { message, change }
}

/// How many sowings came before the last one by `side`.
fn last_turn(state: &State, side: Side) -> Option<usize> {
    let game = Game::replay(state.rules, &state.moves).ok()?;
    let turn_after = |sowings| game.position_after(sowings)?.turn();
    (0..state.moves.len()).rfind(|&sowings| turn_after(sowings) == Some(side))
}
