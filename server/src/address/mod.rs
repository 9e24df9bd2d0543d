//! The addresses at which players can reach this server.

mod addresses;
mod lan;
mod public_url;
mod welcome;

pub use addresses::Addresses;
pub use public_url::parse_public_url;
pub use welcome::print_welcome;
