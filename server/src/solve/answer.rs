//! The searches that one position takes.

use std::time::{Duration, Instant};

use kalah::{Pit, Position, Side, Solver, Variant};

use super::progress::Progress;
use super::report::{Bounds, Report};

/// The share of a time limit, in percent, by which the tables must be made and then the easy bounds
/// proved.
const FOR_TABLES: u32 = 25;
const FOR_EASY_BOUNDS: u32 = 50;
/// Without a time limit, the easy bounds only give the progress line something to show. All of them
/// together can take several times as long as the margin itself.
const FOR_FIRST_BOUNDS: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Question {
    pub position: Position,
    pub mover: Side,
    pub variant: Variant,
}

/// What is wanted for every position.
#[derive(Clone, Copy)]
pub struct Options {
    pub each_pit: bool,
    pub line: bool,
    pub limit: Option<Duration>,
}

impl Question {
    /// Whether the margins that are wanted take a search.
    pub fn is_open(self, solver: &Solver, options: Options) -> bool {
        let mut boards = self.boards(options).into_iter().flatten();
        boards.any(|each| solver.known_margin(each, self.mover).is_none())
    }

    pub fn is_far(self) -> bool {
        self.position.seeds_in_play() > self.variant.seeds_within_reach()
    }

    pub fn answer(self, solver: &mut Solver, options: Options) -> Report {
        let (position, mover, boards) = (self.position, self.mover, self.boards(options));
        let progress = Progress::new(boards.iter().flatten().count(), options.limit);
        if options.line || self.is_open(solver, options) {
            let making = || progress.tick(FOR_TABLES, || "Making tables".into());
            solver.prepare(position, making).ok();
        }
        let solver = &*solver;
        let proved = |each| {
            let (least, most) = solver.margin_bounds(each, mover);
            Bounds(least, most)
        };
        let searching = |percent| {
            let (progress, boards) = (&progress, &boards);
            let so_far = move || Bounds::of_the_best(boards.iter().flatten().copied().map(proved));
            move || progress.tick(percent, || format!("The margin is {}", so_far()))
        };
        if options.limit.is_some() || self.is_far() {
            let each = boards.iter().flatten().copied().collect::<Vec<_>>();
            let (began, may_go_on) = (Instant::now(), searching(FOR_EASY_BOUNDS));
            let is_wanted = || options.limit.is_some() || began.elapsed() < FOR_FIRST_BOUNDS;
            solver.close_in(&each, || may_go_on() && is_wanted()).ok();
        }
        let solve = |each| {
            let exact = solver.margin(each, mover, searching(100));
            progress.count_one();
            exact.map_or_else(|_| proved(each), |it| Bounds(it, it))
        };
        let bounds = Vec::from_iter(boards.iter().map(|each| each.map(solve)));
        let margin = Bounds::of_the_best(bounds.iter().flatten().copied());
        let best = match (margin.exact(), options.each_pit) {
            (None, _) => None,
            (_, true) => bounds
                .iter()
                .position(|&each| each == Some(margin))
                .map(|at| Pit::ALL[at]),
            (_, false) => solver.best_pit(position, searching(100)).ok().flatten(),
        };
        let line = || {
            let after = position.sow(best?, self.variant).ok()?;
            let rest = solver.best_line(after, searching(100)).ok()?;
            Some(format!("{}{rest}", best?.number()))
        };
        Report {
            position,
            mover,
            margin,
            best,
            line: options.line.then(line),
            pits: options.each_pit.then_some(bounds),
        }
    }

    /// The boards whose margins are wanted: the position, or what each pit with seeds leads to.
    fn boards(self, options: Options) -> Vec<Option<Position>> {
        let after = |pit| self.position.sow(pit, self.variant).ok();
        match options.each_pit {
            true => Pit::ALL.map(after).to_vec(),
            false => vec![Some(self.position)],
        }
    }
}
