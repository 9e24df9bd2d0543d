//! The conversation on a room's WebSocket: hello first, then commands in and states out.

use std::{convert::Infallible, pin::pin, sync::Arc};

use axum::{
    extract::{State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    response::Response,
};

use super::{
    App,
    greeting::{hear_hello, hold},
    limits::{Client, Limits, Place},
    wire::{self, Close, Heard, Wire},
};
use crate::{
    common::RoomId,
    live::Visit,
    protocol::{ClientMessage, Refusal, RefusalCode, ServerMessage},
    room::Command,
    storage::unix_time,
};

/// Upgrades even past a limit, or if there is no such room: a browser can read a close code, but
/// not the answer to a failed upgrade.
pub async fn upgrade(
    State(app): State<Arc<App>>,
    client: Client,
    id: Result<RoomId, Refusal>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let still_open = app.connections.open.token();
    let upgrade = wire::with_small_buffers(upgrade?);
    Ok(upgrade.on_upgrade(move |socket| async move {
        let mut wire = Wire::new(socket, app.limits.message_rate());
        let close = hold(&app, pin!(converse(&app, client, id, &mut wire))).await;
        wire.close(close).await;
        drop(still_open);
    }))
}

/// Returns only with a reason to close.
async fn converse(
    app: &App,
    client: Client,
    id: Result<RoomId, Refusal>,
    wire: &mut Wire,
) -> Result<Infallible, Close> {
    let _own_place = app.limits.room_sockets_by_client.take(client)?;
    let _places = app.limits.admit_socket(client)?;
    let id = id?;
    let room = app.rooms.open(id).await?;
    let key = hear_hello(wire).await?;
    let mut visit = Visit::begin(room, key, client.into());
    let _place = welcome(&app.limits, id, &mut visit, wire).await?;
    loop {
        tokio::select! {
            // States go first, so that a command's effect is sent before the next one's answer.
            biased;
            state = visit.next_state() => wire.send(&ServerMessage::State(state?)).await?,
            heard = wire.receive() => {
                if let Some(answer) = answer(&mut visit, &heard?).await {
                    wire.send(&answer).await?;
                }
            }
        }
    }
}

/// Sends the first state, unless it is for a spectator and the room has no place for another.
async fn welcome(
    limits: &Limits,
    id: RoomId,
    visit: &mut Visit,
    wire: &mut Wire,
) -> Result<Option<Place<RoomId>>, Close> {
    let state = visit.next_state().await?;
    let place = match state.you {
        Some(_) => None,
        None => Some(limits.spectators.take(id)?),
    };
    wire.send(&ServerMessage::State(state)).await?;
    Ok(place)
}

/// An accepted command has no answer of its own: the next state shows what it did.
async fn answer(visit: &mut Visit, heard: &Heard) -> Option<ServerMessage> {
    let refuse = |refusal| Some(heard.refuse(refusal));
    let command = match heard.parse() {
        Ok(ClientMessage::Move { version, pit }) => Command::Move { version, pit },
        Ok(ClientMessage::Undo { game, to, version }) => Command::Undo { game, to, version },
        Ok(ClientMessage::Rematch { game }) => Command::Rematch { game },
        Ok(ClientMessage::Accept { offer }) => Command::Accept { offer },
        Ok(ClientMessage::Decline { offer }) => Command::Decline { offer },
        Ok(ClientMessage::Resign { game, version }) => Command::Resign { game, version },
        Ok(ClientMessage::Claim { game, version }) => match visit.claim(game, version).await {
            Ok(claim) => claim,
            Err(refusal) => return refuse(refusal),
        },
        Ok(ClientMessage::Abort { game, version }) => Command::Abort { game, version },
        Ok(ClientMessage::Seen) => Command::Seen,
        Ok(ClientMessage::Ping) => return Some(ServerMessage::Pong { now: unix_time() }),
        Ok(ClientMessage::Hello { .. }) => {
            return refuse(RefusalCode::BadMessage.because("you have already said hello"));
        }
        Err(refusal) => return refuse(refusal),
    };
    visit.command(command).await.err().and_then(refuse)
}
