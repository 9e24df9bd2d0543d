//! The CPU's choices, compared with a minimax that prunes nothing.

use std::collections::BTreeSet;

use kalah::{Cancelled, Level, Pit, Position, Rules, Side, Variant};

/// Every eighth position of a random game under each set of house rules.
fn positions() -> Vec<(Position, Variant)> {
    let mut random = fastrand::Rng::with_seed(48);
    let mut positions = Vec::new();
    for seeds in 3..=6 {
        for variant in [Variant::STANDARD, Variant::EMPTY_CAPTURE] {
            let mut position = Position::start(Rules::new(seeds, variant).unwrap());
            while let Some(pit) = random.choice(position.legal_pits().collect::<Vec<_>>()) {
                positions.push((position, variant));
                position = position.sow(pit, variant).unwrap();
            }
        }
    }
    positions.into_iter().step_by(8).collect()
}

/// The lead in the stores that `side` can count on after `depth` more sowings.
fn minimax(position: Position, variant: Variant, side: Side, depth: u8) -> i32 {
    if depth == 0 || position.turn().is_none() {
        let stores = position.stores();
        return i32::from(stores[side]) - i32::from(stores[side.rival()]);
    }
    let values = position.legal_pits().map(|pit| {
        minimax(
            position.sow(pit, variant).unwrap(),
            variant,
            side,
            depth - 1,
        )
    });
    if position.turn() == Some(side) {
        values.max()
    } else {
        values.min()
    }
    .unwrap()
}

fn best_pits(position: Position, variant: Variant, depth: u8) -> BTreeSet<Pit> {
    let mover = position.turn().unwrap();
    let value = |pit| {
        minimax(
            position.sow(pit, variant).unwrap(),
            variant,
            mover,
            depth - 1,
        )
    };
    let best = position.legal_pits().map(value).max();
    position
        .legal_pits()
        .filter(|&pit| Some(value(pit)) == best)
        .collect()
}

/// What `level` chooses with each of the first `tries` random seeds.
fn choices(
    level: Level,
    position: Position,
    variant: Variant,
    tries: u64,
) -> impl Iterator<Item = Pit> {
    (0..tries).map(move |seed| level.choose(position, variant, seed).unwrap())
}

fn assert_chooses_all_and_only_the_best(level: Level, depth: u8) {
    let mut ties = 0;
    for (position, variant) in positions() {
        let best = best_pits(position, variant, depth);
        let tries = if best.len() > 1 { 8 * best.len() } else { 4 };
        let chosen: BTreeSet<Pit> = choices(level, position, variant, tries as u64).collect();
        assert_eq!(chosen, best, "{position} {variant:?}");
        ties += usize::from(chosen.len() > 1);
    }
    assert!(ties > 0, "no position tested the choice between equal pits");
}

#[test]
fn normal_chooses_among_the_best_pits_5_sowings_ahead() {
    assert_chooses_all_and_only_the_best(Level::Normal, 5);
}

#[test]
fn hard_chooses_among_the_best_pits_8_sowings_ahead() {
    assert_chooses_all_and_only_the_best(Level::Hard, 8);
}

#[test]
fn easy_looks_2_sowings_ahead_and_one_time_in_three_picks_any_pit() {
    const TRIES: u64 = 6000;
    for (position, variant) in positions() {
        let best = best_pits(position, variant, 2);
        let chosen: Vec<Pit> = choices(Level::Easy, position, variant, TRIES).collect();
        for pit in position.legal_pits() {
            let by_chance = 1.0 / position.legal_pits().count() as f64;
            let by_search = f64::from(best.contains(&pit)) / best.len() as f64;
            let expected = (by_chance + 2.0 * by_search) / 3.0;
            let share =
                chosen.iter().filter(|&&choice| choice == pit).count() as f64 / TRIES as f64;
            assert!(
                (share - expected).abs() < 0.025,
                "{pit:?} has a share of {share}, not {expected}, in {position} {variant:?}"
            );
        }
    }
}

#[test]
fn no_level_moves_in_a_finished_game() {
    let over = "0,0,0,0,0,0,24/0,0,0,0,0,0,24/-".parse().unwrap();
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        assert_eq!(level.choose(over, Variant::STANDARD, 1), None);
    }
}

#[test]
fn a_choice_that_is_not_cancelled_is_the_same_choice() {
    for (seed, (position, variant)) in (0..).zip(positions()) {
        for level in [Level::Easy, Level::Normal, Level::Hard] {
            let chosen = level.choose_while(position, variant, seed, || true);
            assert_eq!(chosen, Ok(level.choose(position, variant, seed)));
        }
    }
}

#[test]
fn a_search_is_given_up_at_the_first_no() {
    let rules = Rules::default();
    let mut answers = [true, true, false].into_iter();
    let go_on = || answers.next().expect("it asked again after a no");
    let chosen = Level::Hard.choose_while(Position::start(rules), rules.variant(), 1, go_on);
    assert_eq!(chosen, Err(Cancelled));
}
