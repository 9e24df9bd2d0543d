//! How far a side may go back. In `3621` Red sows twice, and then Blue twice.

use kalah::Side::{Blue, Red};
use kalah::{Game, IllegalUndo, Rules, Side};

fn game(moves: &str) -> Game {
    Game::replay(Rules::default(), moves).unwrap()
}

fn resigned(moves: &str, loser: Side) -> Game {
    let mut game = game(moves);
    game.resign(loser).unwrap();
    game
}

/// Every number of sowings that `side` may go back to against the CPU.
fn allowed(game: &Game, side: Side) -> Vec<usize> {
    let is_allowed = |&to: &usize| game.check_undo(side, to, false).is_ok();
    (0..10).chain([usize::MAX]).filter(is_allowed).collect()
}

#[test]
fn a_side_may_go_back_to_any_earlier_turn_of_its_own() {
    assert_eq!(allowed(&game("3621"), Red), [0, 1]);
    assert_eq!(allowed(&game("3621"), Blue), [2, 3]);
    assert_eq!(
        game("3621").check_undo(Red, 4, true),
        Err(IllegalUndo::NotAnEarlierTurn)
    );
}

#[test]
fn undo_goes_to_the_last_choice_of_a_side_that_has_made_one() {
    assert_eq!(game("3621").undo_point(Red, true), Some(1));
    assert_eq!(game("3621").undo_point(Blue, true), Some(3));
    assert_eq!(game("36").undo_point(Blue, true), None);
    assert_eq!(game("").undo_point(Red, false), None);
}

#[test]
fn a_resignation_on_ones_own_turn_is_taken_back_with_every_sowing_kept() {
    assert_eq!(allowed(&resigned("3621", Red), Red), [0, 1, 4]);
    assert_eq!(resigned("3621", Red).undo_point(Red, false), Some(4));
    assert_eq!(resigned("", Red).undo_point(Red, false), Some(0));
}

#[test]
fn a_resignation_on_the_rivals_turn_is_taken_back_with_the_last_sowing() {
    assert_eq!(resigned("36", Red).undo_point(Red, false), Some(1));
    assert_eq!(resigned("", Blue).undo_point(Blue, false), None);
}

#[test]
fn a_finished_game_stands_only_between_people() {
    let last_move = "0,0,0,0,0,1,22/3,0,0,0,0,0,22/r".parse().unwrap();
    let played_out = Game::replay(Rules::default().starting_at(last_move).unwrap(), "6");
    for over in [played_out.unwrap(), resigned("1", Red)] {
        assert_eq!(over.check_undo(Red, 0, true), Err(IllegalUndo::GameStands));
        assert_eq!(over.undo_point(Red, true), None);
        assert_eq!(over.undo_point(Red, false), Some(0));
    }
}
