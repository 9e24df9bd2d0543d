//! One socket's stay in a tournament.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::sync::watch;

use super::{
    live_tournament::LiveTournament,
    overview::{LEADERS, Overview},
};
use crate::{
    common::{KeyHash, RoomId},
    live::LiveRoom,
    lock::lock,
    protocol::{Refusal, TopBoard, TournamentMessage, TournamentState},
};

/// In a large tournament something changes at every step. News of others is sent only so often.
const PLAYERS_INTERVAL: Duration = Duration::from_secs(5);
const SPECTATORS_INTERVAL: Duration = Duration::from_millis(750);

/// Its key can be paired until the visit is dropped, however the socket ends.
pub struct TournamentVisit {
    live: Arc<LiveTournament>,
    key: Option<KeyHash>,
    overviews: watch::Receiver<Result<Overview, Refusal>>,
    sent: Option<(Instant, TournamentState)>,
    watching: bool,
    /// The rooms of the top boards, which this keeps in memory.
    watched: Vec<Arc<LiveRoom>>,
    boards_sent: Option<Vec<TopBoard>>,
}

impl TournamentVisit {
    pub fn begin(live: Arc<LiveTournament>, key: Option<KeyHash>) -> TournamentVisit {
        lock(&live.sockets).extend(key);
        let mut overviews = live.overview.subscribe();
        overviews.mark_changed();
        TournamentVisit {
            live,
            key,
            overviews,
            sent: None,
            watching: false,
            watched: Vec::new(),
            boards_sent: None,
        }
    }

    pub fn watch(&mut self, on: bool) {
        (self.watching, self.watched, self.boards_sent) = (on, Vec::new(), None);
        self.overviews.mark_changed();
    }

    /// Returns when there may be news. Nothing is lost if this future is dropped.
    pub async fn changed(&mut self) {
        let changed = self.overviews.changed().await;
        changed.expect("the sender is part of the tournament, which this visit keeps alive");
    }

    /// What this visitor has not had, and should have now. It fails when the visit has to end.
    pub async fn news(&mut self) -> Result<Vec<TournamentMessage>, Refusal> {
        let (state, top_rooms) = {
            let overview = self.overviews.borrow();
            let overview = overview.as_ref().map_err(Refusal::clone)?;
            let state = self.is_due(overview).then(|| overview.view(self.key));
            (state, self.watching.then(|| overview.top_rooms.clone()))
        };
        let mut news = Vec::new();
        if let Some(state) = state.filter(|it| self.sent.as_ref().is_none_or(|sent| sent.1 != *it))
        {
            self.sent = Some((Instant::now(), state.clone()));
            news.push(TournamentMessage::Tournament(state));
        }
        if let Some(rooms) = top_rooms {
            let boards = self.boards(rooms).await;
            if self.boards_sent.replace(boards.clone()).as_ref() != Some(&boards) {
                news.push(TournamentMessage::Boards { boards });
            }
        }
        Ok(news)
    }

    fn is_due(&self, overview: &Overview) -> bool {
        let Some((sent_at, sent)) = &self.sent else {
            return true;
        };
        let now = overview.headlines(self.key);
        let is_own_news = (now.you, &now.room, now.status) != (sent.you, &sent.room, sent.status)
            || (now.phase, now.ends_at, now.locked) != (sent.phase, sent.ends_at, sent.locked)
            || overview.row_of(self.key).is_some_and(|row| {
                let shown = sent.standings.iter().find(|it| it.player == row.player);
                shown.is_none_or(|it| (&it.name, it.paused) != (&row.name, row.paused))
            });
        let interval = match now.you.is_some() && !now.organiser {
            true => PLAYERS_INTERVAL,
            false => SPECTATORS_INTERVAL,
        };
        is_own_news || now.players <= LEADERS || sent_at.elapsed() >= interval
    }

    async fn boards(&mut self, top_rooms: Vec<RoomId>) -> Vec<TopBoard> {
        let (mut watched, mut boards) = (Vec::new(), Vec::new());
        for id in top_rooms {
            if let Ok(room) = self.live.rooms.glance_at(id).await {
                let state = room.view(None);
                watched.push(room);
                let room = id.to_string();
                boards.push(TopBoard { room, state });
            }
        }
        self.watched = watched;
        boards
    }
}

impl Drop for TournamentVisit {
    fn drop(&mut self) {
        let mut sockets = lock(&self.live.sockets);
        if let Some(place) = sockets.iter().position(|&key| Some(key) == self.key) {
            sockets.swap_remove(place);
        }
    }
}
