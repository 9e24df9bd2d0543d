//! The conversation on a tournament's WebSocket: hello first, and then states out.

use std::{convert::Infallible, pin::pin, sync::Arc};

use axum::{
    extract::{
        Path, State, WebSocketUpgrade, rejection::PathRejection,
        ws::rejection::WebSocketUpgradeRejection,
    },
    response::Response,
};

use super::api;
use crate::{
    live_tournaments::TournamentVisit,
    protocol::{Refusal, RefusalCode, ServerMessage, TournamentClientMessage},
    storage::unix_time,
    web::{
        App,
        greeting::{hear_hello, hold},
        limits::Client,
        wire::{self, Close, Wire},
    },
};

/// Room for the standings of a full tournament with the longest names.
const MAX_WRITE_BUFFER_BYTES: usize = 512 * 1024;

pub async fn upgrade(
    State(app): State<Arc<App>>,
    client: Client,
    path: Result<Path<String>, PathRejection>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let code = path.map(|Path(code)| code).unwrap_or_default();
    let upgrade = wire::with_small_buffers(upgrade?).max_write_buffer_size(MAX_WRITE_BUFFER_BYTES);
    let still_open = app.connections.open.token();
    Ok(upgrade.on_upgrade(move |socket| async move {
        let mut wire = Wire::new(socket, app.limits.message_rate());
        let close = hold(&app, pin!(converse(&app, client, &code, &mut wire))).await;
        wire.close(close).await;
        drop(still_open);
    }))
}

/// Returns only with a reason to close.
async fn converse(
    app: &App,
    client: Client,
    code: &str,
    wire: &mut Wire,
) -> Result<Infallible, Close> {
    let _places = app.limits.admit_socket(client)?;
    let open = |key| Box::pin(api::open(app, client, code, key));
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
