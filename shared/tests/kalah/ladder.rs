use std::collections::HashSet;

use kalah::{Game, Level, Pit, Position, Rules, Strength, Variant};

fn choice(rung: Strength, position: Position, game_seed: u64, seed: u64) -> Option<Pit> {
    rung.choose_while(position, Variant::STANDARD, game_seed, seed, || true)
        .unwrap()
}

#[test]
fn the_levels_are_rungs_in_their_order_and_play_as_ever() {
    let levels = [Level::Easy, Level::Normal, Level::Hard, Level::Perfect];
    assert_eq!(
        levels.map(|level| Strength::from(level).number()),
        [3, 7, 9, 11]
    );
    assert!(Strength::try_from(0).is_err() && Strength::try_from(12).is_err());
    let position = Game::replay(Rules::default(), "36").unwrap().position();
    for level in levels {
        for seed in 0..10 {
            let as_a_level = level.choose(position, Variant::STANDARD, seed);
            assert_eq!(choice(level.into(), position, seed + 1, seed), as_a_level);
        }
    }
}

#[test]
fn a_low_rung_errs_one_way_all_game_and_another_way_in_the_next() {
    let (first, start) = (
        Strength::try_from(1).unwrap(),
        Position::start(Rules::default()),
    );
    let in_games: HashSet<_> = (0..40).map(|game| choice(first, start, game, 0)).collect();
    assert_eq!(in_games.len(), 6);
    // Only pits that it scores alike are left to chance.
    let is_steady = |game| {
        (0..10).all(|seed| choice(first, start, game, seed) == choice(first, start, game, 0))
    };
    assert!((0..40).filter(|&game| is_steady(game)).count() >= 30);
}

#[test]
fn every_rung_plays_a_whole_game_and_can_be_cancelled() {
    for rung in Strength::all().filter(|rung| rung.level().is_none()) {
        let mut game = Game::new(Rules::default());
        assert!(
            rung.choose_while(game.position(), Variant::STANDARD, 0, 0, || false)
                .is_err()
        );
        while let Some(pit) = choice(rung, game.position(), 1, 2) {
            game.play(pit).unwrap();
        }
        assert!(game.outcome().is_some());
    }
}
