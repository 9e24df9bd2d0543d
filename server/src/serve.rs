//! Starts the server's parts, and stops them in order.

use std::{io, net::SocketAddr, time::Duration};

use tokio::{net::TcpListener, time::timeout};

use crate::{
    address::{self, Addresses},
    live::Rooms,
    settings::Settings,
    storage::{Storage, StorageError},
    web::{self, Connections},
};

/// How long each step of stopping may take: first closing connections, then the database.
const STOP_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen on {0}: {1}. Choose another address with --listen")]
    Listen(SocketAddr, io::Error),
    #[error("cannot open the database: {0}. Check --database")]
    Database(#[from] StorageError),
    #[error("cannot watch for stop signals: {0}")]
    Signals(io::Error),
}

/// Serves the game until the process is asked to stop.
pub async fn serve(settings: Settings) -> Result<(), StartError> {
    let cannot_listen = |error| StartError::Listen(settings.listen.address, error);
    let listener = TcpListener::bind(settings.listen.address)
        .await
        .map_err(cannot_listen)?;
    let addresses = Addresses {
        listening: listener.local_addr().map_err(cannot_listen)?,
        public: settings.public_url,
        offers_lan: !settings.no_lan_address,
    };
    let storage = Storage::open(&settings.storage.database).await?;
    let stop = stop_signal().map_err(StartError::Signals)?;

    address::print_welcome(&addresses);
    let connections = Connections::default();
    let routes = web::routes(Rooms::new(storage.clone()), addresses, connections.clone());
    tokio::select! {
        () = connections.accept(listener, routes) => {}
        () = stop => tracing::info!("stopping"),
    }

    if timeout(STOP_TIMEOUT, connections.close()).await.is_err() {
        tracing::warn!("some connections did not close in time");
    }
    if timeout(STOP_TIMEOUT, storage.close()).await.is_err() {
        tracing::warn!("the database did not close in time");
    }
    Ok(())
}

/// Not `async`, so that signals are caught from the call on, not from the first poll.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
