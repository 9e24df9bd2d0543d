//! One WebSocket below the level of the game: size limits, signs of life and close codes.

use std::{error::Error, future, time::Duration};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};
use tokio_util::sync::CancellationToken;

use crate::protocol::{MAX_MESSAGE_BYTES, Refusal, RefusalCode, ServerMessage};

/// How often the server pings. Well under the minute after which proxies drop an idle connection.
const PING_INTERVAL: Duration = Duration::from_secs(15);
/// A socket that has been silent for this long has missed two pings, and is closed.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(40);
/// How long a client that has stopped reading may block a write.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a client gets to read the close code before the connection is cut.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// Enough for any ordinary message. The default, 128 KiB a socket, would dwarf everything else.
const READ_BUFFER_BYTES: usize = 1024;

pub fn limit(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
}

/// Why a socket ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Close {
    /// The client closed it, or the connection broke: there is nobody to tell.
    Gone,
    TooLarge,
    Restarting,
    Unavailable,
    NoSuchRoom,
    Silent,
}

impl Close {
    fn frame(self) -> Option<CloseFrame> {
        let (code, reason) = match self {
            Close::Gone => return None,
            Close::TooLarge => (1009, "message too large"),
            Close::Restarting => (1012, "restarting"),
            Close::Unavailable => (1013, "storage failed"),
            Close::NoSuchRoom => (4404, "no such room"),
            Close::Silent => (4408, "no hello or no sign of life"),
        };
        let reason = Utf8Bytes::from_static(reason);
        Some(CloseFrame { code, reason })
    }
}

/// For a room that could not be opened.
impl From<Refusal> for Close {
    fn from(refusal: Refusal) -> Close {
        match refusal.code {
            RefusalCode::NoSuchRoom => Close::NoSuchRoom,
            _ => Close::Unavailable,
        }
    }
}

impl From<axum::Error> for Close {
    fn from(error: axum::Error) -> Close {
        match error.source().and_then(|source| source.downcast_ref()) {
            Some(tungstenite::Error::Capacity(_)) => Close::TooLarge,
            _ => Close::Gone,
        }
    }
}

pub struct Wire {
    socket: WebSocket,
    stopping: CancellationToken,
    pings: Interval,
    last_heard: Instant,
}

impl Wire {
    pub fn new(socket: WebSocket, stopping: CancellationToken) -> Wire {
        let now = Instant::now();
        let mut pings = interval_at(now + PING_INTERVAL, PING_INTERVAL);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Wire {
            socket,
            stopping,
            pings,
            last_heard: now,
        }
    }

    /// The next text message. No message is lost if this future is dropped.
    pub async fn receive(&mut self) -> Result<Utf8Bytes, Close> {
        loop {
            let message = tokio::select! {
                () = self.stopping.cancelled() => return Err(Close::Restarting),
                _ = self.pings.tick() => {
                    self.ping().await?;
                    continue;
                }
                message = self.socket.recv() => message.ok_or(Close::Gone)??,
            };
            self.last_heard = Instant::now();
            match message {
                Message::Text(text) => return Ok(text),
                Message::Binary(_) => {
                    let refusal = RefusalCode::BadMessage.because("send JSON as text, not binary");
                    self.send(&ServerMessage::Error { refusal, id: None })
                        .await?;
                }
                Message::Close(_) => return Err(Close::Gone),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    pub async fn send(&mut self, message: &ServerMessage) -> Result<(), Close> {
        // The last sockets to close would otherwise report that the first have left the game.
        if self.stopping.is_cancelled() {
            return Err(Close::Restarting);
        }
        let json = serde_json::to_string(message).expect("every message has a JSON form");
        self.write(Message::text(json)).await
    }

    /// Says why, and lingers: cutting a connection with unread data in it sends a reset, which
    /// can make the client lose the close code.
    pub async fn close(mut self, why: Close) {
        let goodbye = async {
            if let Some(frame) = why.frame() {
                self.write(Message::Close(Some(frame))).await?;
            }
            if why == Close::TooLarge {
                // The client's reply is stuck behind the message that will not be read.
                future::pending::<()>().await;
            }
            while self.socket.recv().await.transpose()?.is_some() {}
            Ok::<(), Close>(())
        };
        // However that goes, the connection is dropped next.
        let _ = timeout(CLOSE_TIMEOUT, goodbye).await;
    }

    async fn ping(&mut self) -> Result<(), Close> {
        if self.last_heard.elapsed() > SILENCE_TIMEOUT {
            return Err(Close::Silent);
        }
        self.write(Message::Ping(Default::default())).await
    }

    async fn write(&mut self, message: Message) -> Result<(), Close> {
        let sent = timeout(SEND_TIMEOUT, self.socket.send(message)).await;
        Ok(sent.map_err(|_| Close::Silent)??)
    }
}
