//! The `solve` command.

mod answer;
mod input;
mod progress;
mod report;

use std::{
    error::Error,
    io::{self, ErrorKind, Write},
    iter,
    num::NonZero,
    thread,
    time::Duration,
};

use clap::{Args, value_parser};
use kalah::{
    Capture, Game, Leftovers, NoSuchVariant, Position, Rules, Solver, SowingRule, Typed, Variant,
    typed_moves,
};

use answer::{Options, Question};

#[derive(Args)]
pub struct Solve {
    /// Like 4,4,4,4,4,4,0/4,4,4,4,4,4,0/r, or a review's link. Without any, and without --moves,
    /// one is read from each line of standard input
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,
    /// Play these pits first, like 362, from the position or else from the usual start
    #[arg(long, value_name = "PITS")]
    moves: Option<String>,
    /// Also give the margin after each pit
    #[arg(long)]
    each_pit: bool,
    /// Also give the best play to the end
    #[arg(long)]
    line: bool,
    /// The capture rule [default: standard]
    #[arg(long, value_name = "RULE", ignore_case = true)]
    capture: Option<Capture>,
    /// Who gets the seeds that are left at the end [default: owner]
    #[arg(long, value_name = "RULE", ignore_case = true)]
    leftovers: Option<Leftovers>,
    /// How a move is sown [default: single]
    #[arg(long, value_name = "RULE", ignore_case = true)]
    sowing: Option<SowingRule>,
    /// Give a position up after this long, print what is proved of it, and exit with 2
    #[arg(long, value_name = "S", value_parser = time_limit, allow_negative_numbers = true)]
    seconds: Option<Duration>,
    /// How many threads search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    #[arg(allow_negative_numbers = true)]
    threads: Option<u16>,
    /// About how much memory to use, in MiB. Positions with more than 48 seeds need thousands
    #[arg(long, value_name = "MIB", value_parser = mebibytes)]
    #[arg(default_value_t = 256, allow_negative_numbers = true)]
    memory: u16,
    /// Search even the positions that the opening book has
    #[arg(long)]
    no_book: bool,
    /// Print a line of JSON for each position
    #[arg(long)]
    json: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("positions that ran out of time: {0}")]
pub struct OutOfTime(u64);

impl Solve {
    /// Answers each good position as it comes, and fails at the end if any was bad or unfinished.
    pub fn run(self) -> Result<(), Box<dyn Error>> {
        self.variant(None)?;
        let usual = Position::start(Rules::default()).to_string();
        let read = |typed| self.question(typed);
        let questions = if self.positions.is_empty() && self.moves.is_some() {
            Box::new(iter::once(Ok(Ok(read(Typed::Position(usual))?))))
        } else {
            if input::is_awaited_from_a_person(&self.positions) {
                warn(&format!(
                    "type a position on each line, like {usual}. Ctrl-C ends."
                ));
            }
            input::questions(&self.positions, &read)
        };
        let options = Options {
            each_pit: self.each_pit,
            line: self.line,
            limit: self.seconds,
        };
        let (mut latest, mut bad, mut unfinished) = (None, 0, 0);
        for question in questions {
            let Ok(question) = question?.inspect_err(|message| warn(message)) else {
                bad += 1;
                continue;
            };
            let solver = self.solver(&mut latest, question.variant);
            if self.seconds.is_none() && question.is_far() && question.is_open(solver, options) {
                warn_of_the_wait(question);
            }
            let report = question.answer(solver, options);
            unfinished += u64::from(!report.is_complete());
            let text = if self.json {
                report.json()
            } else {
                report.to_string()
            };
            match writeln!(io::stdout(), "{text}") {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
                written => written?,
            }
        }
        match (bad, unfinished) {
            (0, 0) => Ok(()),
            (0, _) => Err(OutOfTime(unfinished).into()),
            _ => Err(format!("positions not solved: {bad}").into()),
        }
    }

    fn question(&self, typed: Typed) -> Result<Question, Box<dyn Error>> {
        const OVER: &str = "the game is over, so nobody is to move";
        const NOT_A_POSITION: &str = "a position has fourteen numbers, and moves go after --moves";
        let (position, linked) = match typed {
            Typed::Link(link) => (link.position()?, Some(link.variant)),
            Typed::Position(notation) => (notation.parse()?, None),
            Typed::Moves(_) => return Err(NOT_A_POSITION.into()),
        };
        let variant = self.variant(linked)?;
        let over = |_| match linked {
            Some(_) => format!("{OVER}. Add /at-10 to the link for the board after 10 moves"),
            None => OVER.to_owned(),
        };
        let rules = Rules::new(4, variant)?.starting_at(position);
        let moves = typed_moves(self.moves.as_deref().unwrap_or_default());
        let game = Game::replay(rules.map_err(over)?, &moves);
        let position = game.map_err(|why| format!("--moves: {why}"))?.position();
        Ok(Question {
            position,
            mover: position.turn().ok_or(OVER)?,
            variant,
        })
    }

    /// The variant that a link names, if the flags allow it, or else the one that they name.
    fn variant(&self, linked: Option<Variant>) -> Result<Variant, String> {
        let (sowing, capture, leftovers) = linked.map(Variant::parts).unwrap_or_default();
        let asked = Variant::new(
            self.sowing.unwrap_or(sowing),
            self.capture.unwrap_or(capture),
            self.leftovers.or(leftovers),
        );
        match linked {
            Some(variant) if asked != Ok(variant) => Err(format!(
                "the link's rule is {variant}: leave out --sowing, --capture and --leftovers"
            )),
            _ => asked.map_err(|why| clash(why).into()),
        }
    }

    /// Links may differ in their rules, and only the solver for the latest is kept.
    fn solver<'a>(
        &self,
        latest: &'a mut Option<(Variant, Solver)>,
        variant: Variant,
    ) -> &'a mut Solver {
        latest.take_if(|(kept, _)| *kept != variant);
        let (_, solver) = latest.get_or_insert_with(|| (variant, self.new_solver(variant)));
        solver
    }

    fn new_solver(&self, variant: Variant) -> Solver {
        let threads = self.threads.and_then(|count| NonZero::new(count.into()));
        let threads = threads.or_else(|| thread::available_parallelism().ok());
        // An eighth is left for the program itself, and for its working space while it makes the
        // tables.
        let tables = self.memory - self.memory / 8;
        let solver =
            Solver::new(variant, tables).with_threads(threads.unwrap_or(NonZero::<usize>::MIN));
        match self.no_book {
            true => solver.without_book(),
            false => solver,
        }
    }
}

fn clash(why: NoSuchVariant) -> &'static str {
    match why {
        NoSuchVariant::AvalancheCaptures => {
            "--sowing avalanche captures nothing, so it cannot go with --capture empty or none"
        }
        NoSuchVariant::MangalaCaptures => {
            "--sowing mangala has its own captures, so leave out --capture"
        }
        _ => "only --sowing single has a choice of --leftovers, so leave that out",
    }
}

fn mebibytes(text: &str) -> Result<u16, &'static str> {
    let size = text.parse::<NonZero<u16>>();
    let size = size
        .map_err(|_| "give a number of MiB from 1 to 65535, like 4096")?
        .get();
    // A failed allocation later would abort the program, so the size is tried now.
    match Vec::<[u8; 1 << 20]>::new().try_reserve_exact(size.into()) {
        Ok(()) => Ok(size),
        Err(_) => Err("this machine does not give a program so much"),
    }
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().map(Duration::try_from_secs_f64);
    limit
        .and_then(Result::ok)
        .ok_or("give a number of seconds, like 10 or 0.5")
}

fn warn_of_the_wait(
    Question {
        position, variant, ..
    }: Question,
) {
    let (seeds, reach) = (position.seeds_in_play(), variant.seeds_within_reach());
    warn(&format!(
        "{position} has {seeds} seeds in play. With more than {reach} \
         the search is slow, and may never end. More --memory helps, and Ctrl-C stops it."
    ));
}

/// Unlike `eprintln!`, this does not panic when nobody is reading.
fn warn(message: &str) {
    writeln!(io::stderr(), "mancala: {message}").ok();
}
