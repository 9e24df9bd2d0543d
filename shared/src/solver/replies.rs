//! Perfect's replies early in the games from the even starts with 4 seeds, worked out in advance.
//!
//! A line of the file is a start, its rule, and a digit for each board that [`walk`] asks about.
//! The boards themselves need no place in it, since the replies say which can be met.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::board::Board;
use crate::Variant;

const FILE: &str = include_str!("../../data/even-replies.txt");

/// Boards with fewer seeds are left to a search.
const fn fewest_seeds(variant: Variant) -> u8 {
    match variant {
        Variant::Kalah { .. } => 43,
        Variant::Avalanche => 37,
    }
}

/// The best pit, counted from 0, if the file has `board`.
pub fn look_up(board: Board, variant: Variant) -> Option<u8> {
    static STANDARD: LazyLock<Vec<u64>> = LazyLock::new(|| read(Variant::STANDARD));
    static AVALANCHE: LazyLock<Vec<u64>> = LazyLock::new(|| read(Variant::Avalanche));

    let replies = match variant {
        _ if board.seeds() < fewest_seeds(variant) => return None,
        Variant::STANDARD => &*STANDARD,
        Variant::Avalanche => &*AVALANCHE,
        _ => return None,
    };
    let place = replies.binary_search_by_key(&board.index(), |reply| reply / 8);
    Some(replies[place.ok()?] as u8 % 8)
}

/// Each board's index times 8 plus its best pit, in rising order.
fn read(variant: Variant) -> Vec<u64> {
    let mut replies = Vec::new();
    for (start, digits) in lines(variant) {
        let mut pits = digits.bytes().map(|digit| digit - b'1');
        walk(start, variant, |board| {
            let pit = pits.next().expect("the file has a digit for each board");
            replies.push(8 * board.index() + u64::from(pit));
            pit
        });
    }
    replies.sort_unstable();
    replies
}

/// Each start of `variant` in the file, with its digits.
fn lines(variant: Variant) -> impl Iterator<Item = (Board, &'static str)> {
    FILE.lines().filter_map(move |line| {
        let (head, digits) = line.rsplit_once(' ')?;
        let start = head.strip_suffix(variant.name())?.parse().ok()?;
        Some((Board::of(start)?, digits))
    })
}

/// Asks once for the `reply` to each large board that Perfect can meet from `start`, on either side.
pub fn walk(start: Board, variant: Variant, mut reply: impl FnMut(Board) -> u8) {
    let (mut replies, mut met) = (HashMap::new(), HashSet::new());
    // Each board comes with whether Perfect is to move.
    let mut waiting = vec![(start, false), (start, true)];
    while let Some((board, perfect)) = waiting.pop() {
        let is_large = board.seeds() >= fewest_seeds(variant) && !board.is_over();
        if !is_large || !met.insert((board, perfect)) {
            continue;
        }
        let only = perfect.then(|| *replies.entry(board).or_insert_with(|| reply(board)));
        for pit in board.pits() {
            if only.is_none_or(|only| usize::from(only) == pit) {
                let sown = board.sow(pit, variant);
                waiting.push((sown.next(), perfect == sown.extra_turn));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::{EVEN_STARTS, even_starts};
    use crate::{Position, Solver};

    const VARIANTS: [Variant; 2] = [Variant::STANDARD, Variant::Avalanche];

    /// Each board of a start's line, with its reply.
    fn replies_of(start: Board, variant: Variant, digits: &str) -> Vec<(Board, u8)> {
        let mut replies = Vec::new();
        walk(start, variant, |board| {
            let pit = digits.as_bytes()[replies.len()] - b'1';
            replies.push((board, pit));
            pit
        });
        replies
    }

    #[test]
    fn every_even_start_has_a_legal_reply_for_each_large_board_and_no_more() {
        for variant in VARIANTS {
            let starts = even_starts(EVEN_STARTS, 4, variant).filter_map(Board::of);
            assert!(starts.eq(lines(variant).map(|(start, _)| start)));
            for (start, digits) in lines(variant) {
                let replies = replies_of(start, variant, digits);
                assert_eq!(replies.len(), digits.len());
                for (board, pit) in replies {
                    assert!(board.own.pit(usize::from(pit)) > 0, "{board:?}");
                    assert_eq!(look_up(board, variant), Some(pit), "{board:?}");
                }
            }
        }
    }

    #[test]
    fn a_sample_of_the_replies_is_proved_again() {
        let mut random = fastrand::Rng::with_seed(1);
        for variant in VARIANTS {
            let mut solver = Solver::new(variant, 200);
            let usual = Position::start(Default::default());
            solver.prepare(usual, || true).unwrap();
            let mut go_on = |_| true;
            let mut search = solver.search(&mut go_on);
            for (start, digits) in lines(variant).step_by(100) {
                let mut replies = replies_of(start, variant, digits);
                replies.retain(|(board, _)| board.seeds() == fewest_seeds(variant));
                let (board, pit) = random.choice(replies).unwrap();
                let sown = board.sow(usize::from(pit), variant);
                let mut value = |board: Board| search.value(board, board.seeds() / 2).unwrap();
                assert_eq!(
                    sown.collected(value(sown.next())),
                    value(board),
                    "{board:?}"
                );
            }
        }
    }
}
