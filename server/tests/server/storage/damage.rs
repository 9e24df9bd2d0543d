//! Rows that somebody has edited, or that the disk has spoiled.

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Database, SAM, Server, also_on_postgres};

also_on_postgres!(a_revision_that_cannot_rise_is_damage,);

/// Spoils a room with each of `changes`, and reads those rooms all at once with some sound ones.
async fn assert_only_spoiled_rooms_fail(server: Server, changes: &[&str]) {
    let mut rooms = Vec::new();
    for number in 0..changes.len() + 20 {
        rooms.push(
            server
                .create(json!({"key": format!("{SAM}-{number}")}))
                .await,
        );
    }
    for (room, change) in rooms.iter().zip(changes) {
        server.database.edit(room, change).await;
    }
    let read = async |room| server.get(&format!("/api/rooms/{room}")).await;
    let answers = join_all(rooms.iter().rev().map(read)).await;
    assert!(answers[..20].iter().all(|answer| answer.status == 200));
    for (room, answer) in rooms.iter().rev().zip(answers).skip(20) {
        answer.assert_refused(500, "damaged");
        let log = server.database.log();
        assert!(
            log.contains(&format!("{} is damaged", &room[..12])),
            "{log}"
        );
        assert!(!log.contains(room), "{log}");
        assert_eq!(server.connect(room).await.close_code().await, 4500);
    }
}

#[tokio::test]
async fn a_damaged_row_is_named_and_harms_no_other_on_sqlite() {
    let mut server = Server::start_on(Database::sqlite(), &[]).await;
    server.kill().await;
    let allow_any_type = "PRAGMA writable_schema = true;
        UPDATE sqlite_schema SET sql = replace(sql, ') STRICT', ')') WHERE name = 'rooms'";
    server.database.execute(allow_any_type).await;
    let changes = [
        "state = '{oops'",
        "state = '{}'",
        "state = CAST(x'7bff' AS text)",
        "state = x'00'",
        "touched_at = 'today'",
    ];
    assert_only_spoiled_rooms_fail(server.start_another().await, &changes).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_damaged_row_is_named_and_harms_no_other_on_postgres() {
    // No other encoding lets bad text in.
    let database = Database::postgres_with("ENCODING SQL_ASCII TEMPLATE template0").await;
    let server = Server::start_on(database, &[]).await;
    let allow_null = "ALTER TABLE rooms ALTER state DROP NOT NULL";
    server.database.execute(allow_null).await;
    let changes = ["state = '{oops'", r"state = E'{\xff'", "state = NULL"];
    assert_only_spoiled_rooms_fail(server, &changes).await;
}

#[tokio::test]
async fn a_revision_that_cannot_rise_is_damage() {
    let server = Server::start().await;
    let room = server.create(json!({"key": SAM})).await;
    let highest = format!("UPDATE rooms SET revision = {}", i64::MAX);
    server.database.execute(&highest).await;
    let mut sam = server.enter(&room, SAM).await;
    let sow = json!({"type": "move", "version": 0, "pit": 1});
    assert_eq!(sam.ask(sow).await["code"], "damaged");
}
