//! A client that has had no answer sends the same thing again.

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{KIM, SAM, Server, also_on_postgres};

also_on_postgres!(a_create_is_repeated_past_the_limit_on_new_rooms_but_not_without_end,);

#[tokio::test]
async fn an_undo_with_its_version_cannot_erase_later_moves() {
    let server = Server::start().await;
    let room = server.create(json!({"key": SAM, "opponent": "easy"})).await;
    let mut sam = server.enter(&room, SAM).await;
    sam.ask(json!({"type": "move", "version": 0, "pit": 3}))
        .await;
    let undo = json!({"type": "undo", "game": 1, "to": 0, "version": 1});
    assert_eq!(sam.ask(undo.clone()).await["moves"], "");
    sam.ask(json!({"type": "move", "version": 2, "pit": 3}))
        .await;
    assert_eq!(sam.ask(undo).await["code"], "stale");
    assert_eq!(sam.state().await["moves"], "3");
}

#[tokio::test]
async fn a_resignation_with_its_version_stays_taken_back() {
    let server = Server::start().await;
    let room = server.create(json!({"key": SAM, "opponent": "easy"})).await;
    let mut sam = server.enter(&room, SAM).await;
    let resign = json!({"type": "resign", "game": 1, "version": 0});
    assert_eq!(sam.ask(resign.clone()).await["result"]["by"], "resignation");
    sam.ask(json!({"type": "undo", "game": 1, "to": 0})).await;
    assert_eq!(sam.ask(resign).await["code"], "stale");
    assert_eq!(sam.state().await["result"], json!(null));
}

#[tokio::test]
async fn a_create_is_repeated_past_the_limit_on_new_rooms_but_not_without_end() {
    let server = Server::start_with(&["--max-rooms-per-minute=1"]).await;
    let room = server.create(json!({"key": SAM})).await;
    let create = |key| server.post("/api/rooms", json!({"key": key}));
    create(KIM).await.assert_refused(429, "rate_limited");
    assert_eq!(server.create(json!({"key": SAM})).await, room);

    let flood = join_all((0..300).map(|_| create(SAM))).await;
    assert!(flood.iter().any(|answer| answer.status == 429));
}
