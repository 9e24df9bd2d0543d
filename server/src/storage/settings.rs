//! The operator's choices about storage.

use clap::Args;

#[derive(Args, Clone)]
pub struct StorageSettings {
    /// Where rooms are kept: sqlite://PATH, made if missing
    #[arg(long, env = "MANCALA_DATABASE", value_name = "URL")]
    #[arg(default_value = "sqlite://mancala.db", hide_env_values = true)]
    pub database: String,
}
