//! The `mancala` command.

use std::{error::Error, process::ExitCode};

use mancala::Cli;
use tokio::runtime::Runtime;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("mancala: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let cli = Cli::from_environment()?;
    let runtime = Runtime::new()?;
    let outcome = runtime.block_on(cli.run());
    // Dropping the runtime would wait for a CPU that is still thinking, or a name being looked up.
    runtime.shutdown_background();
    outcome
}
