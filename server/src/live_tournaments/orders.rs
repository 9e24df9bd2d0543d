//! Carries out what players and the organiser ask for.

use futures_util::{StreamExt, TryStreamExt, stream};

use super::live_tournament::LiveTournament;
use crate::{
    common::{KeyHash, Name},
    live::queue_for,
    protocol::Refusal,
    tournament::{Order, PlayerId},
};

const READS_AT_ONCE: usize = 64;

impl LiveTournament {
    pub async fn join(&self, key: KeyHash, name: Option<Name>) -> Result<PlayerId, Refusal> {
        self.change(|tournament, now| tournament.join(key, name.clone(), now))
            .await?;
        self.view(Some(key))?.you.ok_or_else(Refusal::unavailable)
    }

    pub async fn pause(&self, key: KeyHash, paused: bool) -> Result<(), Refusal> {
        self.change(|tournament, now| tournament.pause(key, paused, now))
            .await
    }

    pub async fn obey(&self, key: KeyHash, order: Order) -> Result<(), Refusal> {
        self.change(|tournament, now| tournament.obey(key, order.clone(), now))
            .await?;
        if let Order::Rename(..) | Order::Remove(_) = order {
            // For the rooms' sake. If this fails, a later step sees to them.
            let _ = self.step().await;
        }
        Ok(())
    }

    /// The results, as a CSV file.
    pub async fn results(&self, key: KeyHash) -> Result<Vec<u8>, Refusal> {
        queue_for(&self.copy)
            .await?
            .tournament
            .check_organiser(key)?;
        self.step().await?;
        let tournament = queue_for(&self.copy).await?.tournament.clone();
        let game = async |room| match self.storage().load(room).await {
            Ok(stored) => Ok(stored.map(|stored| stored.room.game().clone())),
            Err(error) if error.is_unreadable_room() => Ok(None),
            Err(error) => Err(error),
        };
        let games = Vec::from_iter(tournament.rooms().into_iter().map(game));
        let games: Vec<_> = stream::iter(games)
            .buffered(READS_AT_ONCE)
            .try_collect()
            .await?;
        tournament
            .to_csv(&games)
            .map_err(|_| Refusal::unavailable())
    }

    pub async fn delete(&self, key: KeyHash) -> Result<(), Refusal> {
        let mut held = queue_for(&self.copy).await?;
        loop {
            self.read(&mut held).await?;
            held.tournament.check_organiser(key)?;
            let (code, rooms) = (held.tournament.code(), held.tournament.rooms());
            if self
                .storage()
                .delete_tournament(held.revision, code, &rooms)
                .await?
            {
                self.end(Refusal::no_such_tournament());
                self.rooms.read_again(&rooms);
                return Ok(());
            }
        }
    }
}
