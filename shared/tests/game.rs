//! A game as its rules and its move list: starting, replaying and taking back.

use kalah::{Capture, Game, IllegalMove, Pit, Position, ReplayError, Rules};

fn game(moves: &str) -> Game {
    Game::replay(Rules::default(), moves).unwrap()
}

#[test]
fn a_game_starts_with_3_to_6_seeds_a_pit() {
    let start = |seeds| {
        Rules::new(seeds, Capture::Standard).map(|rules| Position::start(rules).to_string())
    };
    assert_eq!(start(3).unwrap(), "3,3,3,3,3,3,0/3,3,3,3,3,3,0/r");
    assert_eq!(start(6).unwrap(), "6,6,6,6,6,6,0/6,6,6,6,6,6,0/r");
    assert!(start(2).is_err());
    assert!(start(7).is_err());
}

#[test]
fn a_move_list_has_one_digit_for_each_sowing() {
    assert_eq!(game("362").moves(), "362");
    assert_eq!(
        game("362").position().to_string(),
        "4,4,0,5,5,0,2/5,0,6,6,5,5,1/b"
    );
}

#[test]
fn a_move_that_is_no_pit_is_refused_by_its_number() {
    for (moves, number) in [("0", 1), ("37", 2), ("36 2", 3), ("3é", 2)] {
        let replayed = Game::replay(Rules::default(), moves);
        assert_eq!(replayed, Err(ReplayError::NotAPit(number)), "{moves}");
    }
}

#[test]
fn an_illegal_move_is_refused_by_its_number() {
    let why = Game::replay(Rules::default(), "33").unwrap_err();
    assert_eq!(why, ReplayError::Illegal(2, IllegalMove::EmptyPit));
    assert_eq!(
        why.to_string(),
        "move 2 cannot be played: that pit is empty"
    );
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut played = game("3");
    assert_eq!(
        played.play(Pit::try_from(3).unwrap()),
        Err(IllegalMove::EmptyPit)
    );
    assert_eq!(played, game("3"));
}

#[test]
fn rewinding_keeps_the_first_sowings() {
    for (sowings, kept) in [(0, ""), (2, "36"), (3, "362"), (4, "362")] {
        let mut rewound = game("362");
        rewound.rewind(sowings);
        assert_eq!(rewound, game(kept));
    }
}

#[test]
fn there_is_a_position_after_each_sowing_made_and_no_later() {
    assert_eq!(game("362").position_after(1), Some(game("3").position()));
    assert_eq!(game("362").position_after(4), None);
}
