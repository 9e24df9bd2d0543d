//! Accepts connections, and closes them when the server stops.
//!
//! `axum::serve` would be shorter, but it leaves Nagle's delay on, waits for ever for headers,
//! and loses sight of a connection once it has become a WebSocket.

use std::{pin::pin, time::Duration};

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    time::sleep,
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

/// How long a client may take to send a request's headers.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// The pause after a failed accept. Without one, running out of files would spin a core.
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);

#[derive(Clone, Default)]
pub struct Connections {
    pub(super) open: TaskTracker,
    pub(super) stopping: CancellationToken,
}

impl Connections {
    /// Serves everyone who connects, until this future is dropped.
    pub async fn accept(&self, listener: TcpListener, routes: Router) {
        loop {
            match listener.accept().await {
                Ok((stream, _)) => {
                    let stopping = self.stopping.clone();
                    self.open.spawn(serve(stream, routes.clone(), stopping));
                }
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(ACCEPT_RETRY_DELAY).await;
                }
            }
        }
    }

    /// Asks every connection to finish what it is doing and close, and waits until all have.
    pub async fn close(&self) {
        self.stopping.cancel();
        self.open.close();
        self.open.wait().await;
    }
}

async fn serve(stream: TcpStream, routes: Router, stopping: CancellationToken) {
    if let Err(error) = stream.set_nodelay(true) {
        tracing::debug!(%error, "cannot set TCP_NODELAY");
    }
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes))
        .with_upgrades();
    let mut connection = pin!(connection);
    let outcome = tokio::select! {
        outcome = connection.as_mut() => outcome,
        () = stopping.cancelled() => {
            connection.as_mut().graceful_shutdown();
            connection.await
        }
    };
    if let Err(error) = outcome {
        tracing::debug!(%error, "a connection ended badly");
    }
}
