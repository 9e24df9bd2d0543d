//! How far a search has come, and whether it may go on.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A solve that is quicker than this shows no progress.
const FIRST_DRAW: Duration = Duration::from_millis(300);
const DRAW_INTERVAL: Duration = Duration::from_millis(250);

/// A line on standard error, if that is a terminal. It is cleared when this is dropped.
pub struct Progress {
    bar: ProgressBar,
    started: Instant,
    limit: Duration,
    /// How long after the start the line is next drawn.
    next_draw: Cell<Duration>,
}

impl Progress {
    pub fn new(values: usize, limit: Option<Duration>) -> Progress {
        let style = ProgressStyle::with_template(
            "{msg}. {pos} of {len} values proved in {elapsed_precise}",
        );
        let bar = ProgressBar::hidden().with_style(style.expect("the template is valid"));
        bar.set_length(values as u64);
        Progress {
            bar,
            started: Instant::now(),
            limit: limit.unwrap_or(Duration::MAX),
            next_draw: Cell::new(FIRST_DRAW),
        }
    }

    pub fn count_one(&self) {
        self.bar.inc(1);
    }

    /// Whether less than `percent` of the time limit has passed.
    pub fn tick(&self, percent: u32, message: impl FnOnce() -> String) -> bool {
        let elapsed = self.started.elapsed();
        if elapsed > self.next_draw.get() {
            self.next_draw.set(elapsed + DRAW_INTERVAL);
            if self.bar.message().is_empty() {
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            self.bar.set_message(message());
        }
        elapsed < self.limit / 100 * percent
    }
}
