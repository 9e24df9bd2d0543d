//! The commands.

use std::error::Error;

use clap::{Parser, Subcommand};

use crate::{
    health,
    serve::serve,
    settings::{Listen, Settings},
};

/// Play Kalah in the browser. Without a command, serves the game.
#[derive(Parser)]
#[command(name = "mancala", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game
    Serve(Settings),
    /// Succeed only if the server on this machine can store a move
    Health(Listen),
}

impl Cli {
    /// Carries out the command. An error is one line, fit to show to the operator.
    pub async fn run(self) -> Result<(), Box<dyn Error>> {
        match self.command.unwrap_or(Command::Serve(self.settings)) {
            Command::Serve(settings) => Ok(serve(settings).await?),
            Command::Health(listen) => Ok(health::check(listen.address)?),
        }
    }
}
