//! The settings of `mancala serve`. One declaration gives each its flag, variable and help.

use std::net::SocketAddr;

use clap::{Args, Parser};
use url::Url;

use crate::{
    address::parse_public_url, logs::LogSettings, push::PushSettings, storage::StorageSettings,
    web::LimitSettings,
};

#[derive(Parser)]
pub struct Settings {
    #[command(flatten)]
    pub listen: Listen,

    /// The address that players use, a sub-path included
    #[arg(long, env = "MANCALA_PUBLIC_URL", value_name = "URL")]
    #[arg(value_parser = parse_public_url)]
    pub public_url: Option<Url>,

    /// Never offer this machine's network address for invites: in a container it is not the host's
    #[arg(long, env = "MANCALA_NO_LAN_ADDRESS")]
    pub no_lan_address: bool,

    #[command(flatten)]
    pub storage: StorageSettings,

    #[command(flatten)]
    pub limits: LimitSettings,

    #[command(flatten)]
    pub push: PushSettings,

    #[command(flatten)]
    pub logs: LogSettings,

    /// Serve Prometheus metrics at /metrics on this address and port
    #[arg(long, env = "MANCALA_METRICS_LISTEN", value_name = "ADDR")]
    #[arg(value_parser = address_and_port)]
    pub metrics_listen: Option<SocketAddr>,
}

/// Shared with `mancala health`, which has to find the server.
#[derive(Args)]
pub struct Listen {
    /// The address and port to listen on; port 0 picks a free one
    #[arg(long = "listen", env = "MANCALA_LISTEN", value_name = "ADDR")]
    #[arg(default_value = "0.0.0.0:8080", value_parser = address_and_port)]
    pub address: SocketAddr,
}

fn address_and_port(text: &str) -> Result<SocketAddr, &'static str> {
    text.parse()
        .map_err(|_| "give an IP address and a port, like 127.0.0.1:8080 or [::]:8080")
}
