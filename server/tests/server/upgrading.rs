//! What earlier releases stored. The files in `tests/fixtures/` are never changed: each schema
//! version has a database of either kind, and the states that its rooms had.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Database, Server};

/// Or the rooms would have expired.
const KEEP_FOR_EVER: [&str; 2] = ["--keep-days", "100000"];

async fn assert_rooms_carry_on(database: Database, rooms: &str) {
    let server = Server::start_on(database, &KEEP_FOR_EVER).await;
    assert!(!rooms.is_empty());
    for line in rooms.lines() {
        let stored: Value = serde_json::from_str(line).unwrap();
        let (room, key) = (
            stored["room"].as_str().unwrap(),
            stored["key"].as_str().unwrap(),
        );
        let state = server.state(room).await;
        for (field, value) in stored["state"].as_object().unwrap() {
            assert_eq!(&state[field], value, "{field} of {room}");
        }
        assert_eq!(server.create(json!({"key": key})).await, room);
        let mut host = server.enter(room, key).await;
        assert!(host.latest["you"].is_string());
        if state["offer"]["kind"] == "undo" {
            let withdraw = json!({"type": "decline", "offer": state["offer"]["id"]});
            assert_eq!(host.ask(withdraw).await["offer"], Value::Null);
            assert_eq!(server.state(room).await["offer"], Value::Null);
        }
    }
}

#[tokio::test]
async fn version_1_opens_on_sqlite() {
    let database = Database::sqlite();
    let file = database.folder.path().join("rooms.db");
    fs::write(file, include_bytes!("../fixtures/1.sqlite")).unwrap();
    assert_rooms_carry_on(database, include_str!("../fixtures/1.jsonl")).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn version_1_opens_on_postgres() {
    let database = Database::postgres().await;
    database
        .execute(include_str!("../fixtures/1.postgres.sql"))
        .await;
    assert_rooms_carry_on(database, include_str!("../fixtures/1.jsonl")).await;
}
