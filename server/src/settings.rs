//! The settings of `mancala serve`. One declaration gives each its flag, variable and help.

use std::net::SocketAddr;

use clap::Args;

use crate::{address::PublicUrl, storage::StorageSettings};

#[derive(Args)]
pub struct Settings {
    #[command(flatten)]
    pub listen: Listen,

    /// The address that players use, a sub-path included
    #[arg(long, env = "MANCALA_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<PublicUrl>,

    /// Never offer this machine's network address for invites: in a container it is not the host's
    #[arg(long, env = "MANCALA_NO_LAN_ADDRESS")]
    pub no_lan_address: bool,

    /// Lift the limits on each address and each socket, for load tests
    #[arg(long, env = "MANCALA_NO_RATE_LIMITS")]
    pub no_rate_limits: bool,

    #[command(flatten)]
    pub storage: StorageSettings,
}

/// Shared with `mancala health`, which has to find the server.
#[derive(Args)]
pub struct Listen {
    /// The address and port to listen on; port 0 picks a free one
    #[arg(long = "listen", env = "MANCALA_LISTEN", value_name = "ADDR")]
    #[arg(default_value = "0.0.0.0:8080")]
    pub address: SocketAddr,
}
