//! Works out Perfect's replies from the even starts with 4 seeds.

use super::book::solve;
use super::in_parallel;
use crate::deal::{EVEN_STARTS, even_starts};
use crate::solver::board::Board;
use crate::solver::replies::walk;
use crate::{Solver, Variant};

const HEADING: &str = "\
# Perfect's replies from the even starts with 4 seeds, as shared/src/solver/replies.rs reads them.
# Made by shared/examples/generate.rs, as docs/solver.md describes. Do not edit.
";

/// The file's text. More memory makes it sooner, and no different.
pub fn even_replies(mebibytes: u16, report: impl Fn(String) + Sync) -> String {
    let mut text = HEADING.to_owned();
    // In Avalanche a large table takes longer to make than it saves.
    for (variant, mebibytes) in [
        (Variant::STANDARD, mebibytes),
        (Variant::Avalanche, mebibytes / 8),
    ] {
        let mut solver = Solver::new(variant, mebibytes);
        solver.endgames.grow_fully();
        let starts: Vec<_> = even_starts(EVEN_STARTS, 4, variant).collect();
        text.extend(in_parallel(&starts, |&start| {
            let board = Board::of(start).expect("a start is not over");
            let mut digits = String::new();
            walk(board, variant, |board| {
                let pit = solve(&solver, board).pit;
                digits.push(char::from(b'1' + pit));
                pit
            });
            report(format!("{start} {variant} has {} replies", digits.len()));
            format!("{start} {} {digits}\n", variant.name())
        }));
    }
    text
}
