use serde_json::json;

use crate::support::{KIM, SAM, Server, Table, also_on_postgres};

also_on_postgres!(
    after_a_kill_the_game_seats_and_offer_carry_on,
    after_a_kill_the_cpu_takes_the_turn_that_it_owed,
    #[cfg(unix)]
    a_stop_signal_tells_every_socket_to_reconnect,
);

#[tokio::test]
async fn after_a_kill_the_game_seats_and_offer_carry_on() {
    let mut table = Table::after_one_move().await;
    table
        .sam
        .ask(json!({"type": "undo", "game": 1, "to": 0}))
        .await;
    let before = table.kim.state().await;
    table.server.kill().await;

    let server = table.server.start_another().await;
    let _sam = server.enter(&table.room, SAM).await;
    let mut kim = server.enter(&table.room, KIM).await;
    assert_eq!(kim.latest, before);
    assert_eq!(
        kim.ask(json!({"type": "accept", "offer": 1})).await["moves"],
        ""
    );
    assert_eq!(server.create(json!({"key": SAM})).await, table.room);
}

#[tokio::test]
async fn after_a_kill_the_cpu_takes_the_turn_that_it_owed() {
    let mut server = Server::start().await;
    let room = server.create(json!({"key": SAM, "opponent": "hard"})).await;
    server.database.fail_beyond(1).await;
    server.enter(&room, SAM).await.play_any_pit().await;
    server.kill().await;
    server.database.mend().await;

    let server = server.start_another().await;
    assert_eq!(server.state(&room).await["turn"], "blue");
    let mut sam = server.enter(&room, SAM).await;
    let state = sam.until(|state| state["turn"] == "red").await;
    assert!(state["moves"].as_str().unwrap().len() > 1);
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_signal_tells_every_socket_to_reconnect() {
    for signal in ["TERM", "INT"] {
        let mut table = Table::new().await;
        let mut before_hello = table.server.connect(&table.room).await;
        table.server.signal(signal).await;
        for socket in [&mut table.sam, &mut table.kim, &mut before_hello] {
            assert_eq!(socket.close_code().await, 1012);
        }
        assert!(table.server.exit_status().await.success());
    }
}
