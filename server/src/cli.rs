//! The command line. One declaration gives each setting its flag, variable and help.

use std::{error::Error, net::SocketAddr};

use clap::{Args, Parser, Subcommand};

use crate::{address::PublicUrl, serve::serve};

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
}

#[derive(Args)]
pub(crate) struct Settings {
    /// The address and port to listen on; port 0 picks a free one
    #[arg(long, env = "MANCALA_LISTEN", value_name = "ADDR")]
    #[arg(default_value = "0.0.0.0:8080")]
    pub listen: SocketAddr,

    /// Where rooms are kept: sqlite://PATH, made if missing
    #[arg(long, env = "MANCALA_DATABASE", value_name = "URL")]
    #[arg(default_value = "sqlite://mancala.db", hide_env_values = true)]
    pub database: String,

    /// The address that players use, a sub-path included
    #[arg(long, env = "MANCALA_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<PublicUrl>,
}

impl Cli {
    /// Carries out the command. An error is one line, fit to show to the operator.
    pub async fn run(self) -> Result<(), Box<dyn Error>> {
        match self.command.unwrap_or(Command::Serve(self.settings)) {
            Command::Serve(settings) => Ok(serve(settings).await?),
        }
    }
}
