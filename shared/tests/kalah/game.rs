//! A game as its rules and its move list: starting, replaying and ending.

use kalah::{Ending, Game, IllegalMove, Outcome, Pit, Position, ReplayError, Rules, Side, Variant};

fn game(moves: &str) -> Game {
    Game::replay(Rules::default(), moves).unwrap()
}

#[test]
fn a_game_starts_with_3_to_6_seeds_a_pit() {
    let start = |seeds| {
        Rules::new(seeds, Variant::STANDARD).map(|rules| Position::start(rules).to_string())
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

fn game_from(start: &str, moves: &str) -> Game {
    let rules = Rules::default().starting_at(start.parse().unwrap());
    Game::replay(rules.unwrap(), moves).unwrap()
}

#[test]
fn a_game_can_begin_at_any_position() {
    let start = game("36").position();
    let mut played = game_from(&start.to_string(), "21");
    assert_eq!(played.position(), game("3621").position());
    assert_eq!(played.position_after(1), Some(game("362").position()));
    assert!(played.sowings().eq(game("3621").sowings().skip(2)));
    played.rewind(0);
    assert_eq!((played.start(), played.position()), (start, start));
}

#[test]
fn a_game_that_is_played_out_goes_to_the_fuller_store() {
    for (start, winner) in [
        ("0,0,0,0,0,1,24/1,0,0,0,0,0,22/r", Some(Side::Red)),
        ("0,0,0,0,0,1,23/1,0,0,0,0,0,23/r", None),
        ("0,0,0,0,0,1,22/3,0,0,0,0,0,22/r", Some(Side::Blue)),
    ] {
        assert_eq!(game_from(start, "").outcome(), None);
        let mut over = game_from(start, "6");
        assert_eq!(over.resign(Side::Red), Err(IllegalMove::GameOver));
        let by = Ending::Score;
        assert_eq!(over.outcome(), Some(Outcome { winner, by }));
    }
}

#[test]
fn either_side_can_resign_and_then_nobody_moves() {
    for loser in Side::BOTH {
        let mut resigned = game("3");
        resigned.resign(loser).unwrap();
        assert_eq!(resigned.turn(), None);
        assert_eq!(resigned.play(Pit::ALL[0]), Err(IllegalMove::GameOver));
        assert_eq!(resigned.resign(loser.rival()), Err(IllegalMove::GameOver));
        let (winner, by) = (Some(loser.rival()), Ending::Resignation);
        assert_eq!(resigned.outcome(), Some(Outcome { winner, by }));
        resigned.rewind(1);
        assert_eq!(resigned, game("3"));
    }
}
