#![cfg(unix)]

use std::time::{Duration, Instant};

use rusqlite::Connection;
use serde_json::json;

use crate::support::{Database, SAM, Server};

/// A server that has been told to stop while a move waits for the database.
struct Stopping {
    server: Server,
    room: String,
    signalled: Instant,
    lock: Connection,
}

/// Two clients are also in the middle of a request.
async fn stop_in_mid_commit(then: impl AsyncFnOnce(Stopping)) {
    let mut server = Server::start_on(Database::sqlite(), &[]).await;
    let room = server.create(json!({"key": SAM})).await;
    let mut sam = server.enter(&room, SAM).await;
    let lock = server.database.connect_to_sqlite();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    sam.send(json!({"type": "move", "version": 0, "pit": 1}))
        .await;
    let _no_headers = server.send_raw("GET / HT").await;
    let _no_body = server
        .send_raw("POST /api/rooms HTTP/1.1\r\ncontent-length: 9\r\n\r\n")
        .await;
    assert_eq!(server.get("/healthz").await.status, 200);

    server.signal("TERM").await;
    let signalled = Instant::now();
    assert_eq!(sam.close_code().await, 1012);
    then(Stopping {
        server,
        room,
        signalled,
        lock,
    })
    .await;
}

#[tokio::test]
async fn a_stop_takes_under_5_seconds_whatever_the_database_and_clients_do() {
    stop_in_mid_commit(async |mut stopping| {
        assert!(stopping.server.exit_status().await.success());
        assert!(stopping.signalled.elapsed() < Duration::from_secs(5));
    })
    .await;
}

#[tokio::test]
async fn a_stop_finishes_a_commit_that_has_begun() {
    stop_in_mid_commit(async |mut stopping| {
        stopping.lock.execute_batch("ROLLBACK").unwrap();
        assert!(stopping.server.exit_status().await.success());
        let server = stopping.server.start_another().await;
        assert_eq!(server.state(&stopping.room).await["moves"], "1");
    })
    .await;
}
