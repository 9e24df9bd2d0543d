//! Takes a tournament on by itself: results in, pairings out.

use std::{
    collections::BTreeSet,
    sync::Weak,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use metrics::counter;
use tokio::time::sleep;

use super::live_tournament::LiveTournament;
use crate::{
    live::queue_for,
    protocol::{Refusal, RefusalCode},
    room::{Actor, Command, Person},
    tournament::{Finish, PlayerId, Tournament},
};

const STEP_INTERVAL: Duration = Duration::from_millis(500);
/// After this long without the database, a node sends its visitors away to find a better one.
const CUT_OFF_TIMEOUT: Duration = Duration::from_secs(10);

/// Returns when everyone has left.
pub async fn keep_stepping(live: Weak<LiveTournament>) {
    let mut last_success = Instant::now();
    loop {
        sleep(STEP_INTERVAL).await;
        let Some(live) = live.upgrade() else { return };
        match live.step().await {
            Ok(()) => last_success = Instant::now(),
            Err(why) if last_success.elapsed() > CUT_OFF_TIMEOUT => drop(live.end(why)),
            Err(_) => {}
        }
    }
}

impl LiveTournament {
    pub(super) async fn step(&self) -> Result<(), Refusal> {
        let mut held = queue_for(&self.copy).await?;
        // After a lost race these are done again, since the name that was written may have been old.
        let mut renamed = BTreeSet::new();
        loop {
            self.read(&mut held).await?;
            renamed.extend(held.tournament.renamed());
            for &player in &renamed {
                self.rename_in_rooms(&held.tournament, player).await?;
            }
            let finishes = self.finishes(&held.tournament).await;
            let now = self.time_for(&held).await?;
            let scored = held.tournament.scored(&finishes, now);
            let (mut next, mut rooms) = scored.paired(|player| held.online.contains(&player), now);
            if !rooms.is_empty()
                && let Err(error) = self.storage().check_space().await
            {
                error.log();
                (next, rooms) = (scored, Vec::new());
            }
            if self.store(&mut held, next, &rooms).await? {
                counter!("mancala_tournament_games_total").increment(rooms.len() as u64);
                self.show(&held);
                return Ok(());
            }
        }
    }

    /// A player without a name has been removed, and loses their game.
    async fn rename_in_rooms(
        &self,
        tournament: &Tournament,
        player: PlayerId,
    ) -> Result<(), Refusal> {
        let Some(Person { key, name }) = tournament.person(player) else {
            return Ok(());
        };
        let (game, version) = (1, None);
        for id in tournament.rooms_of(player).into_iter().rev() {
            let room = match self.rooms.open(id).await {
                Ok(room) => room,
                Err(why) if is_lost(&why) => continue,
                Err(why) => return Err(why),
            };
            room.change(|snapshot, now| {
                let room = snapshot.room.renamed(key, name.clone());
                let resigned =
                    room.apply(Actor::Person(key), Command::Resign { game, version }, now);
                Ok(resigned.ok().filter(|_| name.is_none()).unwrap_or(room))
            })
            .await?;
        }
        Ok(())
    }

    /// Most of the rooms are in memory already. One that cannot be read just now is left for later.
    async fn finishes(&self, tournament: &Tournament) -> Vec<(usize, Finish)> {
        let finish = async |game| {
            let finish = match self.rooms.glance_at(tournament.room_of(game)).await {
                Ok(room) => room.with_room(Finish::of),
                Err(why) => is_lost(&why).then_some(Finish::LOST),
            };
            Some((game, finish?))
        };
        let finishes = join_all(Vec::from_iter(tournament.games_in_play().map(finish))).await;
        finishes.into_iter().flatten().collect()
    }
}

fn is_lost(why: &Refusal) -> bool {
    matches!(why.code, RefusalCode::NoSuchRoom | RefusalCode::Damaged)
}
