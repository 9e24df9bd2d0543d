//! Opens rooms.

use std::sync::Arc;

use super::{
    live_room::{LiveRoom, Node},
    registry::Registry,
    waiting::queue_for,
};
use crate::{common::RoomId, protocol::Refusal, storage::Storage};

pub struct Rooms {
    pub(super) in_memory: Arc<Registry<RoomId, LiveRoom>>,
    pub(super) node: Arc<Node>,
}

impl Rooms {
    pub fn storage(&self) -> &Storage {
        &self.node.storage
    }

    /// The room as this node has it, which may be a moment behind another node's write.
    pub async fn glance_at(&self, id: RoomId) -> Result<Arc<LiveRoom>, Refusal> {
        match self.in_memory.find(id) {
            Some(room) if room.keeps_up() => Ok(room),
            _ => self.open(id).await,
        }
    }

    /// For rooms whose rows have been written to directly.
    pub fn read_again(&self, ids: &[RoomId]) {
        self.in_memory.among(ids).for_each(LiveRoom::follow);
    }

    /// The room, with all that any node had stored before this call.
    pub async fn open(&self, id: RoomId) -> Result<Arc<LiveRoom>, Refusal> {
        let entry = self.in_memory.entry(id);
        let loading = queue_for(&entry.loading).await?;
        if let Some(room) = entry.room() {
            drop(loading);
            room.catch_up().await?;
            return Ok(room);
        }
        let room = Arc::new(LiveRoom::load(self.node.clone(), entry.clone()).await?);
        entry.fill(&room);
        Ok(room)
    }
}
