use serde_json::json;

use crate::support::{KIM, SAM, Server, Table, in_time};

#[tokio::test]
async fn a_move_that_cannot_be_stored_is_not_shown_and_can_be_sent_again() {
    let mut table = Table::new().await;
    let sow = json!({"type": "move", "version": 0, "pit": 1});
    table.server.database.fail_beyond(0).await;
    assert_eq!(table.sam.ask(sow.clone()).await["code"], "unavailable");
    table.kim.assert_quiet().await;
    table.server.database.mend().await;
    assert_eq!(table.sam.ask(sow).await["moves"], "1");
}

#[tokio::test]
async fn the_server_is_ready_only_while_it_can_write() {
    let server = Server::start().await;
    server.database.fail_beyond(0).await;
    server
        .get("/readyz")
        .await
        .assert_refused(503, "unavailable");
    assert_eq!(server.get("/healthz").await.status, 200);
    server.database.mend().await;
    assert_eq!(server.get("/readyz").await.status, 200);
}

#[tokio::test]
async fn the_cpu_tries_again_until_its_move_is_stored() {
    let server = Server::start().await;
    let room = server.create(json!({"key": SAM, "opponent": "easy"})).await;
    let mut sam = server.enter(&room, SAM).await;
    server.database.fail_beyond(1).await;
    sam.play_any_pit().await;
    in_time(async {
        while !server.database.log().contains("storage failed") {
            sam.assert_quiet().await;
        }
    })
    .await;
    server.database.mend().await;
    assert_eq!(
        sam.state().await["moves"].as_str().unwrap().get(..1),
        Some("1")
    );
    assert_ne!(sam.latest["moves"], "1");
}

#[tokio::test]
async fn an_unreadable_room_is_a_fault_and_not_a_missing_or_empty_room() {
    let server = Server::start().await;
    let room = server.create(json!({"key": SAM})).await;
    server.database.garble_rooms().await;
    let answer = server.get(&format!("/api/rooms/{room}")).await;
    answer.assert_refused(503, "unavailable");
    assert_eq!(server.connect(&room).await.close_code().await, 1013);
}

#[tokio::test]
async fn the_loser_of_a_race_between_two_servers_catches_up() {
    let mut table = Table::new().await;
    let other_server = table.server.start_another().await;
    let mut other_tab = other_server.enter(&table.room, SAM).await;
    other_tab
        .ask(json!({"type": "move", "version": 0, "pit": 1}))
        .await;

    let error = table
        .sam
        .ask(json!({"type": "move", "version": 0, "pit": 2}))
        .await;
    assert_eq!(error["code"], "stale");
    assert_eq!(table.sam.state().await["moves"], "1");
    assert_eq!(table.kim.state().await["moves"], "1");
}

#[tokio::test]
async fn many_rooms_at_once_each_keep_their_own_move() {
    let mut server = Server::start().await;
    let play = async |number: u8| {
        let (key, pit) = (format!("{SAM}-{number}"), number % 6 + 1);
        let room = server.create(json!({"key": key})).await;
        let mut host = server.enter(&room, &key).await;
        host.ask(json!({"type": "move", "version": 0, "pit": pit}))
            .await;
        (room, pit)
    };
    let played = futures_util::future::join_all((0..60).map(play)).await;
    server.kill().await;
    let server = server.start_another().await;
    for (room, pit) in played {
        assert_eq!(server.state(&room).await["moves"], pit.to_string());
    }
}

#[tokio::test]
async fn a_move_marks_an_old_room_as_touched() {
    let server = Server::start().await;
    let room = server.create(json!({"key": SAM})).await;
    let created = server.database.oldest_touch().await;
    server.database.age_rooms().await;
    let mut sam = server.enter(&room, SAM).await;
    assert_eq!(server.database.oldest_touch().await, 0);
    sam.play_any_pit().await;
    assert!(created > 0 && server.database.oldest_touch().await >= created);
}

#[tokio::test]
async fn keys_are_neither_stored_nor_logged() {
    let table = Table::after_one_move().await;
    let written = table.server.database.everything_written();
    assert!(written.contains(&table.room));
    assert!(!written.contains(SAM) && !written.contains(KIM));
}
