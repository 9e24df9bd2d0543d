//! The conversation on a tournament's WebSocket: hello first, and then states out.

use std::{convert::Infallible, pin::pin};

use axum::{
    extract::{WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    response::Response,
};

use super::lookup::Lookup;
use crate::{
    live_tournaments::TournamentVisit,
    protocol::{Refusal, RefusalCode, ServerMessage, TournamentClientMessage},
    storage::unix_time,
    web::{
        greeting::{hear_hello, hold},
        wire::{self, Close, Wire},
    },
};

/// Room for the standings of a full tournament with the longest names.
const MAX_WRITE_BUFFER_BYTES: usize = 512 * 1024;

pub async fn upgrade(
    lookup: Lookup,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let upgrade = wire::with_small_buffers(upgrade?).max_write_buffer_size(MAX_WRITE_BUFFER_BYTES);
    let still_open = lookup.app.connections.open.token();
    Ok(upgrade.on_upgrade(move |socket| async move {
        let mut wire = Wire::new(socket, lookup.app.limits.message_rate());
        let close = hold(&lookup.app, pin!(converse(&lookup, &mut wire))).await;
        wire.close(close).await;
        drop(still_open);
    }))
}

/// Returns only with a reason to close.
async fn converse(lookup: &Lookup, wire: &mut Wire) -> Result<Infallible, Close> {
    let _places = lookup.app.limits.admit_socket(lookup.client)?;
    let open = |key| Box::pin(lookup.open(key));
    let mut visit = match open(None).await {
        // Somebody at this address has been guessing, but this may be a player.
        Err(why) if why.code == RefusalCode::RateLimited => {
            let key = hear_hello(wire).await?;
            TournamentVisit::begin(open(key).await?, key)
        }
        opened => TournamentVisit::begin(opened?, hear_hello(wire).await?),
    };
    loop {
        tokio::select! {
            biased;
            () = visit.changed() => {
                for message in Box::pin(visit.news()).await? {
                    wire.send_json(&message).await?;
                }
            }
            heard = wire.receive() => {
                let heard = heard?;
                let answer = match heard.parse() {
                    Ok(TournamentClientMessage::Watch { on }) => {
                        visit.watch(on);
                        continue;
                    }
                    Ok(TournamentClientMessage::Ping) => ServerMessage::Pong { now: unix_time() },
                    Ok(TournamentClientMessage::Hello {}) => {
                        heard.refuse(RefusalCode::BadMessage.because("you have already said hello"))
                    }
                    Err(refusal) => heard.refuse(refusal),
                };
                wire.send(&answer).await?;
            }
        }
    }
}
