//! The operator's choices about storage.

use clap::{Args, value_parser};

#[derive(Args, Clone)]
pub struct StorageSettings {
    #[command(flatten)]
    pub database: DatabaseUrl,

    /// Delete a room that nothing has changed for this many days
    #[arg(long, env = "MANCALA_KEEP_DAYS", value_name = "DAYS")]
    #[arg(default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    pub keep_days: u32,

    /// The most rooms to store; past it, new ones are refused
    #[arg(long, env = "MANCALA_MAX_ROOMS", value_name = "COUNT")]
    #[arg(default_value_t = 2_000_000)]
    pub max_rooms: u32,
}

/// Shared with `mancala backup`, which has to find the server's database.
#[derive(Args, Clone)]
pub struct DatabaseUrl {
    /// Where rooms are kept: sqlite://PATH, or postgres://USER:PASSWORD@HOST/NAME
    #[arg(long = "database", env = "MANCALA_DATABASE", value_name = "URL")]
    #[arg(default_value = "sqlite://mancala.db", hide_env_values = true)]
    pub url: String,
}
