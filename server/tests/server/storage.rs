use serde_json::json;

use crate::support::{Database, KIM, SAM, Server, Table, complaint, in_time, mancala};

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
async fn the_health_command_succeeds_only_while_the_server_is_ready() {
    let server = Server::start().await;
    let health = ["health", "--listen", &format!("0.0.0.0:{}", server.port)];
    assert!(mancala().args(health).status().await.unwrap().success());
    server.database.fail_beyond(0).await;
    assert!(complaint(&health, &[]).await.contains("503"));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn play_stops_on_a_full_disk_and_resumes_when_there_is_room() {
    let mut server = Server::start_on(Database::sqlite(), &[]).await;
    let room = server.create(json!({"key": SAM})).await;
    let mut sam = server.enter(&room, SAM).await;
    let sow = json!({"type": "move", "version": 0, "pit": 1});

    server.limit_files_to(0);
    assert_eq!(sam.ask(sow.clone()).await["code"], "unavailable");
    assert_eq!(server.get("/readyz").await.status, 503);
    assert_eq!(server.state(&room).await["moves"], "");

    server.limit_files_to(rlimit::INFINITY);
    assert_eq!(server.get("/readyz").await.status, 200);
    assert_eq!(sam.ask(sow).await["moves"], "1");
    server.kill().await;
    assert_eq!(
        server.start_another().await.state(&room).await["moves"],
        "1"
    );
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
    server
        .database
        .execute("UPDATE rooms SET state = '{}'")
        .await;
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

    table
        .sam
        .send(json!({"type": "move", "version": 0, "pit": 2}))
        .await;
    // On PostgreSQL the news may come before the refusal.
    while table.sam.receive().await["code"] != "stale" {}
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
async fn keys_are_neither_stored_nor_logged() {
    let table = Table::after_one_move().await;
    let written = table.server.database.everything_written().await;
    assert!(written.contains(&table.room));
    assert!(!written.contains(SAM) && !written.contains(KIM));
}
