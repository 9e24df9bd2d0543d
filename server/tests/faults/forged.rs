//! Made-up histories, to show that each check can fail.

use kalah::{Game, Pit, Rules, Side};
use serde_json::{Value, json};

use crate::{
    check::{Violation, check},
    history::{Change, History, Previous, State},
};

/// The first game after `moves`. In these tests Red's 3 earns another turn, and Red's 1 does not.
fn state(version: u64, moves: &str) -> State {
    let board = Game::replay(Rules::default(), moves).unwrap().position();
    State {
        version,
        game: 1,
        moves: moves.to_owned(),
        pits: board.pits(),
        stores: board.stores(),
        turn: board.turn(),
        result: board.turn().map_or(json!({"by": "score"}), |_| Value::Null),
        ..State::default()
    }
}

fn sow(side: Side, pit: u8) -> Change {
    Change::Move(side, Pit::try_from(pit).unwrap())
}

/// Two people who have sent and seen each of `moves`.
fn honest(moves: &str) -> History {
    let mut history = History::default();
    for (played, digit) in moves.bytes().enumerate() {
        let before = state(played as u64, &moves[..played]);
        history.asked(&before, sow(before.turn.unwrap(), digit - b'0'));
        for client in ["host", "guest"] {
            history.saw(client, &state(played as u64 + 1, &moves[..=played]));
        }
    }
    history
}

fn a_whole_game() -> String {
    let mut game = Game::new(Rules::default());
    while let Some(pit) = game.position().legal_pits().next() {
        game.play(pit).unwrap();
    }
    game.moves().to_owned()
}

#[track_caller]
fn assert_unexplained(history: &History, stored: State) {
    let verdict = check(history, &stored);
    assert_eq!(verdict, Err(Violation::Unexplained(stored.into())));
}

#[test]
fn an_honest_history_passes_even_with_versions_skipped() {
    let mut history = honest("312");
    assert_eq!(check(&history, &state(3, "312")).unwrap().moves, 3);
    history.seen.clear();
    assert_eq!(check(&history, &state(3, "312")).unwrap().moves, 3);
}

#[test]
fn two_games_at_one_version_fail() {
    let mut history = honest("31");
    history.asked(&state(0, ""), sow(Side::Red, 1));
    history.saw("tab", &state(1, "1"));
    let both = [state(1, "3"), state(1, "1")];
    let verdict = check(&history, &state(2, "31"));
    assert_eq!(verdict, Err(Violation::TwoGames(both.into())));
}

#[test]
fn a_version_that_goes_back_fails() {
    let mut history = honest("31");
    history.saw("host", &state(1, "3"));
    let (client, from, to) = ("host".to_owned(), 2, 1);
    let verdict = check(&history, &state(2, "31"));
    assert_eq!(verdict, Err(Violation::WentBack { client, from, to }));
}

#[test]
fn a_seen_move_that_was_not_stored_fails() {
    let verdict = check(&honest("31"), &state(1, "3"));
    assert_eq!(verdict, Err(Violation::NotStored { seen: 2, stored: 1 }));
}

#[test]
fn a_seen_move_that_is_later_replaced_fails() {
    let mut history = honest("31");
    history.asked(&state(1, "3"), sow(Side::Red, 2));
    history.asked(&state(2, "32"), sow(Side::Blue, 1));
    assert_unexplained(&history, state(3, "321"));
}

#[test]
fn a_move_that_nobody_sent_fails() {
    assert_unexplained(&honest("3"), state(2, "31"));
}

#[test]
fn a_move_by_the_wrong_player_fails() {
    let mut history = honest("3");
    history.asked(&state(1, "3"), sow(Side::Blue, 1));
    assert_unexplained(&history, state(2, "31"));
}

#[test]
fn a_resent_move_that_is_played_twice_fails() {
    let mut history = honest("312");
    history.asked(&state(2, "31"), sow(Side::Blue, 2));
    history.asked(&state(3, "312"), Change::Undo { to: 2 });
    history.saw("host", &state(4, "31"));
    assert_unexplained(&history, state(5, "312"));
}

#[test]
fn an_undo_needs_asking_for() {
    let mut history = honest("31");
    assert_unexplained(&history, state(3, "3"));
    history.asked(&state(2, "31"), Change::Undo { to: 1 });
    assert_eq!(check(&history, &state(3, "3")).unwrap().undos, 1);
}

#[test]
fn the_cpu_moves_unasked_but_only_for_itself() {
    let mut history = honest("1");
    history.cpu = Some(Side::Blue);
    assert_eq!(check(&history, &state(2, "11")).unwrap().moves, 2);
    assert_unexplained(&history, state(3, "112"));
}

#[test]
fn one_undo_against_the_cpu_excuses_only_one() {
    let mut history = honest("11");
    history.cpu = Some(Side::Blue);
    history.asked(&state(2, "11"), Change::Undo { to: 0 });
    history.saw("host", &state(3, ""));
    history.asked(&state(3, ""), sow(Side::Red, 3));
    assert_eq!(check(&history, &state(4, "3")).unwrap().undos, 1);
    assert_unexplained(&history, state(5, ""));
}

#[test]
fn a_rematch_needs_asking_for_and_keeps_the_last_game() {
    let moves = a_whole_game();
    let end = state(moves.len() as u64, &moves);
    let next_game = |moves: &str| State {
        game: 2,
        previous: Some(Previous {
            moves: moves.to_owned(),
        }),
        ..state(end.version + 1, "")
    };
    let mut history = honest(&moves);
    assert_unexplained(&history, next_game(&moves));
    history.asked(&end, Change::Rematch);
    assert_eq!(check(&history, &next_game(&moves)).unwrap().rematches, 1);
    assert_unexplained(&history, next_game(&moves[..moves.len() - 1]));
}

#[test]
fn a_board_that_does_not_follow_from_its_moves_fails() {
    let mut history = honest("3");
    history.seen.clear();
    let mut stored = state(1, "3");
    stored.stores.red += 1;
    let verdict = check(&history, &stored);
    assert_eq!(verdict, Err(Violation::WrongBoard(stored.into())));
}

#[test]
fn refusing_a_seated_player_fails() {
    let mut history = honest("3");
    history.refusals = vec!["stale".to_owned(), "not_seated".to_owned()];
    let verdict = check(&history, &state(1, "3"));
    assert_eq!(verdict, Err(Violation::UnfairRefusal("not_seated".into())));
}
