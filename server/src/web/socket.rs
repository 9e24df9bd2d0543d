//! The conversation on a room's WebSocket: hello first, then commands in and states out.

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::{
    extract::{State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    response::Response,
};
use tokio::time::timeout;

use super::{
    App,
    wire::{self, Close, Wire},
};
use crate::{
    live::Visit,
    protocol::{ClientMessage, Refusal, RefusalCode, ServerMessage},
    room::{Command, KeyHash, RoomId},
};

/// How long a new socket may take to say hello.
const HELLO_TIMEOUT: Duration = Duration::from_secs(10);

/// Upgrades even if there is no such room: a browser can read a close code, but not the answer
/// to a failed upgrade.
pub async fn upgrade(
    State(app): State<Arc<App>>,
    id: Result<RoomId, Refusal>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let upgrade = upgrade.map_err(|why| RefusalCode::BadMessage.because(why.body_text()))?;
    let still_open = app.connections.open.token();
    Ok(wire::limit(upgrade).on_upgrade(|socket| async move {
        let mut wire = Wire::new(socket, app.connections.stopping.clone());
        let Err(close) = converse(&app, id, &mut wire).await;
        wire.close(close).await;
        drop(still_open);
    }))
}

/// Returns only with a reason to close.
async fn converse(
    app: &App,
    id: Result<RoomId, Refusal>,
    wire: &mut Wire,
) -> Result<Infallible, Close> {
    let room = app.rooms.open(id?).await?;
    let hello = timeout(HELLO_TIMEOUT, hear_hello(wire)).await;
    let key = hello.map_err(|_| Close::Silent)??;
    let mut visit = Visit::begin(room, key);
    loop {
        tokio::select! {
            // States go first, so that a command's effect is sent before the next one's answer.
            biased;
            state = visit.next_state() => wire.send(&ServerMessage::State(state)).await?,
            text = wire.receive() => {
                if let Some(answer) = answer(&mut visit, &text?).await {
                    wire.send(&answer).await?;
                }
            }
        }
    }
}

async fn hear_hello(wire: &mut Wire) -> Result<Option<KeyHash>, Close> {
    loop {
        let text = wire.receive().await?;
        let refusal = match serde_json::from_str(&text) {
            // A malformed key holds no seat, so like any other such key it makes a spectator.
            Ok(ClientMessage::Hello { key }) => {
                return Ok(key.and_then(|key| KeyHash::of(&key).ok()));
            }
            Ok(_) => RefusalCode::BadMessage.because("say hello first"),
            Err(error) => error.into(),
        };
        wire.send(&ServerMessage::refusing(&text, refusal)).await?;
    }
}

/// An accepted command has no answer of its own: the next state shows what it did.
async fn answer(visit: &mut Visit, text: &str) -> Option<ServerMessage> {
    let refuse = |refusal| Some(ServerMessage::refusing(text, refusal));
    let command = match serde_json::from_str(text) {
        Ok(ClientMessage::Move { version, pit }) => Command::Move { version, pit },
        Ok(ClientMessage::Undo { game, to }) => Command::Undo { game, to },
        Ok(ClientMessage::Rematch { game }) => Command::Rematch { game },
        Ok(ClientMessage::Accept { offer }) => Command::Accept { offer },
        Ok(ClientMessage::Decline { offer }) => Command::Decline { offer },
        Ok(ClientMessage::Resign { game }) => Command::Resign { game },
        Ok(ClientMessage::Ping) => return Some(ServerMessage::Pong),
        Ok(ClientMessage::Hello { .. }) => {
            return refuse(RefusalCode::BadMessage.because("you have already said hello"));
        }
        Err(error) => return refuse(error.into()),
    };
    visit.command(command).await.err().and_then(refuse)
}
