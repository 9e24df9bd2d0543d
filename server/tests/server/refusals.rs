//! One test for each reason to refuse a message.

use serde_json::{Value, json};

use crate::support::{LEE, Server, Socket, Table, also_on_postgres, mancala};

also_on_postgres!(an_old_version_before_any_other_fault, a_move_out_of_turn,);

/// Checks the code, that the socket stays open, and that the room is as it was.
async fn assert_refused(
    server: &Server,
    room: &str,
    sender: &mut Socket,
    message: Value,
    code: &str,
) {
    let before = server.state(room).await;
    let error = sender.ask(message).await;
    assert_eq!(error["type"], "error", "{error}");
    assert_eq!(error["code"], code, "{error}");
    assert_ne!(error["message"].as_str().unwrap(), "");
    if code == "stale" {
        assert_eq!(sender.state().await["version"], before["version"]);
    }
    sender.assert_quiet().await;
    assert_eq!(server.state(room).await, before);
}

impl Table {
    async fn refuses_sam(&mut self, message: Value, code: &str) {
        assert_refused(&self.server, &self.room, &mut self.sam, message, code).await;
    }
}

#[tokio::test]
async fn a_malformed_message() {
    let mut table = Table::new().await;
    for message in [
        json!(null),
        json!({"type": "dance"}),
        json!({"type": "move", "pit": 1}),
        json!({"type": "move", "version": -1, "pit": 1}),
        json!({"type": "move", "version": 0, "pit": 0}),
        json!({"type": "move", "version": 0, "pit": 7}),
        json!({"type": "undo", "game": 1, "to": 1e30}),
    ] {
        table.refuses_sam(message, "bad_message").await;
    }
}

#[tokio::test]
async fn a_second_hello() {
    let hello = json!({"type": "hello", "key": LEE});
    Table::new().await.refuses_sam(hello, "bad_message").await;
}

#[tokio::test]
async fn a_spectators_command() {
    let table = Table::new().await;
    for key in [Some(LEE), Some("short"), None] {
        let mut lee = table.server.connect(&table.room).await;
        lee.ask(json!({"type": "hello", "key": key})).await;
        let sow = json!({"type": "move", "version": 0, "pit": 1});
        assert_refused(&table.server, &table.room, &mut lee, sow, "not_seated").await;
    }
}

#[tokio::test]
async fn an_old_version_before_any_other_fault() {
    let out_of_turn_too = json!({"type": "move", "version": 0, "pit": 1});
    Table::after_one_move()
        .await
        .refuses_sam(out_of_turn_too, "stale")
        .await;
}

#[tokio::test]
async fn another_game() {
    let mut table = Table::after_one_move().await;
    for kind in ["undo", "rematch", "resign"] {
        table
            .refuses_sam(json!({"type": kind, "game": 2, "to": 0}), "stale")
            .await;
    }
}

#[tokio::test]
async fn an_offer_that_is_not_open() {
    let mut table = Table::new().await;
    for kind in ["accept", "decline"] {
        table
            .refuses_sam(json!({"type": kind, "offer": 1}), "stale")
            .await;
    }
}

#[tokio::test]
async fn a_move_after_the_end() {
    let sow = json!({"type": "move", "version": 1, "pit": 1});
    Table::after_the_end()
        .await
        .refuses_sam(sow, "game_over")
        .await;
}

#[tokio::test]
async fn resigning_after_the_end() {
    let resign = json!({"type": "resign", "game": 1});
    Table::after_the_end()
        .await
        .refuses_sam(resign, "game_over")
        .await;
}

#[tokio::test]
async fn undoing_a_finished_game_between_people() {
    let undo = json!({"type": "undo", "game": 1, "to": 0});
    Table::after_the_end()
        .await
        .refuses_sam(undo, "game_over")
        .await;
}

#[tokio::test]
async fn a_move_out_of_turn() {
    let sow = json!({"type": "move", "version": 1, "pit": 2});
    Table::after_one_move()
        .await
        .refuses_sam(sow, "not_your_turn")
        .await;
}

#[tokio::test]
async fn an_empty_pit() {
    let mut table = Table::new().await;
    table
        .sam
        .ask(json!({"type": "move", "version": 0, "pit": 3}))
        .await;
    let again = json!({"type": "move", "version": 1, "pit": 3});
    table.refuses_sam(again, "illegal_move").await;
}

#[tokio::test]
async fn nothing_to_undo() {
    let undo = json!({"type": "undo", "game": 1, "to": 0});
    Table::new().await.refuses_sam(undo, "not_allowed").await;
}

#[tokio::test]
async fn a_rematch_before_the_end() {
    let rematch = json!({"type": "rematch", "game": 1});
    Table::new().await.refuses_sam(rematch, "not_allowed").await;
}

#[tokio::test]
async fn accepting_ones_own_offer() {
    let mut table = Table::after_one_move().await;
    table
        .sam
        .ask(json!({"type": "undo", "game": 1, "to": 0}))
        .await;
    table
        .refuses_sam(json!({"type": "accept", "offer": 1}), "not_allowed")
        .await;
}

#[tokio::test]
async fn an_offer_that_crosses_the_rivals() {
    let mut table = Table::after_one_move().await;
    table.kim.play_any_pit().await;
    table
        .kim
        .ask(json!({"type": "undo", "game": 1, "to": 1}))
        .await;
    table.sam.until(|state| !state["offer"].is_null()).await;
    table
        .refuses_sam(json!({"type": "undo", "game": 1, "to": 0}), "not_allowed")
        .await;
}

#[tokio::test]
async fn an_error_repeats_the_messages_id() {
    let mut table = Table::new().await;
    let error = table
        .sam
        .ask(json!({"type": "rematch", "game": 1, "id": 7}))
        .await;
    assert_eq!(error["id"], 7);
    let error = table.sam.ask(json!({"type": "dance", "id": "a"})).await;
    assert_eq!(error["id"], "a");
    let error = table.sam.ask(json!({"type": "dance"})).await;
    assert_eq!(error.get("id"), None);
}

#[tokio::test]
async fn a_complaint_that_nobody_reads_is_no_panic() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = mancala();
    command.args(["--listen", "nonsense"]).stderr(writer);
    assert_eq!(command.status().await.unwrap().code(), Some(1));
}
