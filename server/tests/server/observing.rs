use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{KIM, LEE, SAM, Server, also_on_postgres, get};

also_on_postgres!(
    even_the_fullest_log_has_no_key_or_room_id,
    a_clients_mistakes_stay_out_of_the_usual_log,
    metrics_are_served_on_their_own_address,
);

fn log_lines(server: &Server) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    server.database.log().lines().map(parse).collect()
}

/// Plays, and puts a key where it does not belong. Returns the room's id.
async fn make_mistakes(server: &Server) -> String {
    let room = server.create(json!({"key": SAM})).await;
    server.post("/api/rooms", json!({"seat": SAM})).await;
    let mut sam = server.enter(&room, SAM).await;
    sam.play_any_pit().await;
    sam.ask(json!({"type": SAM})).await;
    sam.send_frame(Message::text(SAM.repeat(200))).await;
    assert_eq!(sam.close_code().await, 1009);
    room
}

#[tokio::test]
async fn even_the_fullest_log_has_no_key_or_room_id() {
    let server = Server::start_with(&["--log-level=trace", "--log-format=json"]).await;
    let room = make_mistakes(&server).await;
    let log = server.database.log();
    assert!(!log.contains(SAM) && !log.contains(&room), "{log}");
    let mut lines = log_lines(&server);
    lines.retain(|line| line["code"] == "bad_message");
    assert_eq!(lines.len(), 2);
    assert!(lines.iter().all(|line| line["level"] == "DEBUG"));
}

#[tokio::test]
async fn a_clients_mistakes_stay_out_of_the_usual_log() {
    let server = Server::start().await;
    let before = server.database.log();
    make_mistakes(&server).await;
    assert_eq!(server.database.log(), before);
}

async fn metrics_of(server: &Server) -> String {
    let mut lines = log_lines(server).into_iter();
    let line = lines
        .find(|line| line["message"] == "serving metrics")
        .unwrap();
    let (_, port) = line["address"].as_str().unwrap().split_once(':').unwrap();
    get(port.parse().unwrap(), "/metrics").await.text()
}

#[tokio::test]
async fn games_are_counted_by_kind_as_they_begin_and_finish() {
    let server = Server::start_with(&["--metrics-listen=127.0.0.1:0", "--log-format=json"]).await;
    server.create(json!({"key": LEE})).await;
    let room = server.create(json!({"key": KIM, "opponent": "easy"})).await;
    server.enter(&room, KIM).await.play_any_pit().await;
    let room = server.create(json!({"key": SAM})).await;
    let mut sam = server.enter(&room, SAM).await;
    for game in 1..=2 {
        if sam.latest["you"] == "red" {
            sam.play_any_pit().await;
        }
        sam.ask(json!({"type": "resign", "game": game})).await;
        sam.ask(json!({"type": "rematch", "game": game})).await;
    }
    let metrics = metrics_of(&server).await;
    for (kind, begun, finished) in [("friend", 2, 2), ("cpu", 1, 0), ("tournament", 0, 0)] {
        for (what, count) in [("begun", begun), ("finished", finished)] {
            let wanted = format!("mancala_games_{what}_total{{kind=\"{kind}\"}} {count}");
            assert!(metrics.lines().any(|line| line == wanted), "{metrics}");
        }
    }
}

#[tokio::test]
async fn metrics_are_served_on_their_own_address() {
    let server = Server::start_with(&["--metrics-listen=127.0.0.1:0", "--log-format=json"]).await;
    let room = server.create(json!({"key": SAM})).await;
    let mut sam = server.enter(&room, SAM).await;
    sam.play_any_pit().await;
    sam.ask(json!({"type": "nonsense"})).await;
    server.post("/api/rooms", json!({})).await;
    assert_eq!(server.get("/metrics").await.status, 404);

    let metrics = metrics_of(&server).await;
    for wanted in [
        "mancala_sockets 1",
        "mancala_rooms 1",
        "mancala_moves_total 1",
        "mancala_commit_seconds_count 2",
        "mancala_cpu_queue 0",
        r#"mancala_refusals_total{code="bad_message"} 2"#,
        r#"mancala_refusals_total{code="not_found"} 1"#,
    ] {
        assert!(metrics.lines().any(|line| line == wanted), "{metrics}");
    }
}
