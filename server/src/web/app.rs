//! What every handler can reach.

use std::sync::Arc;

use super::{connections::Connections, limits::Limits};
use crate::{address::Addresses, live::Rooms, live_tournaments::Tournaments, push::Sender};

pub struct App {
    pub rooms: Arc<Rooms>,
    pub tournaments: Arc<Tournaments>,
    /// `None` if notifications are off.
    pub push: Option<Arc<Sender>>,
    pub addresses: Addresses,
    pub limits: Arc<Limits>,
    pub connections: Connections,
}
