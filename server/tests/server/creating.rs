use futures_util::future::join_all;
use serde_json::json;

use crate::support::{KIM, SAM, Server, also_on_postgres};

also_on_postgres!(
    a_key_alone_makes_a_standard_room_with_a_free_seat,
    the_host_chooses_name_seat_opponent_and_rules,
    the_same_key_gets_the_same_room,
    rooms_that_are_read_at_the_same_time_are_not_mixed_up,
);

#[tokio::test]
async fn a_key_alone_makes_a_standard_room_with_a_free_seat() {
    let server = Server::start().await;
    let room = server.create(json!({"key": SAM, "unknown": 1})).await;
    let expires_at = (server.database.oldest_touch().await + 30 * 86_400) * 1000;
    assert_eq!(
        server.state(&room).await,
        json!({
            "type": "state", "version": 0, "game": 1, "you": null,
            "rules": {"seeds": 4, "capture": "standard"}, "moves": "",
            "pits": {"red": [4, 4, 4, 4, 4, 4], "blue": [4, 4, 4, 4, 4, 4]},
            "stores": {"red": 0, "blue": 0}, "turn": "red",
            "result": null, "offer": null, "previous": null, "expires_at": expires_at,
            "seats": {"red": {"name": null, "cpu": null, "online": false, "wins": 0}, "blue": null}
        })
    );
}

#[tokio::test]
async fn the_host_chooses_name_seat_opponent_and_rules() {
    let server = Server::start().await;
    let rules = json!({"seeds": 6, "capture": "empty"});
    let request = json!({
        "key": SAM, "name": " Sam\u{202E} ", "seat": "blue", "opponent": "hard", "rules": rules
    });
    let state = server.state(&server.create(request).await).await;
    assert_eq!(state["rules"], rules);
    assert_eq!(state["pits"]["red"], json!([6, 6, 6, 6, 6, 6]));
    assert_eq!(
        state["seats"],
        json!({
            "red": {"name": null, "cpu": "hard", "strength": 9, "online": true, "wins": 0},
            "blue": {"name": "Sam", "cpu": null, "online": false, "wins": 0}
        })
    );
}

#[tokio::test]
async fn the_same_key_gets_the_same_room() {
    let server = Server::start().await;
    let create = |key| server.create(json!({"key": key}));
    let (first, again, other) = tokio::join!(create(SAM), create(SAM), create(KIM));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[tokio::test]
async fn an_id_is_letters_and_digits_in_any_case() {
    let server = Server::start().await;
    let room = server.create(json!({"key": SAM})).await;
    assert!(room.chars().all(|each| each.is_ascii_alphanumeric()));
    assert_eq!(server.state(&room.to_uppercase()).await["type"], "state");
}

#[tokio::test]
async fn a_bad_request_makes_no_room() {
    let server = Server::start().await;
    for request in [
        json!({}),
        json!({"key": "k".repeat(21)}),
        json!({"key": "k".repeat(129)}),
        json!({"key": "spaces are not safe in a URL"}),
        json!({"key": SAM, "name": "n".repeat(25)}),
        json!({"key": SAM, "seat": "green"}),
        json!({"key": SAM, "opponent": "oracle"}),
        json!({"key": SAM, "rules": {"seeds": 7}}),
        json!({"key": SAM, "rules": {"pie": true}}),
    ] {
        let answer = server.post("/api/rooms", request).await;
        answer.assert_refused(400, "bad_message");
    }
    let room = server.create(json!({"key": SAM, "name": "First"})).await;
    assert_eq!(server.state(&room).await["seats"]["red"]["name"], "First");
}

#[tokio::test]
async fn a_body_must_be_json() {
    let server = Server::start().await;
    let answer = server.request("POST", "/api/rooms", &[], "{key").await;
    answer.assert_refused(400, "bad_message");
}

#[tokio::test]
async fn a_body_may_be_4_kib_and_no_more() {
    let server = Server::start().await;
    let body = json!({"key": SAM}).to_string();
    let (fits, too_long) = (format!("{body:4096}"), format!("{body:4097}"));
    let answer = server.request("POST", "/api/rooms", &[], &fits).await;
    assert_eq!(answer.status, 201);
    let answer = server.request("POST", "/api/rooms", &[], &too_long).await;
    answer.assert_refused(413, "too_large");
}

#[tokio::test]
async fn rooms_that_are_read_at_the_same_time_are_not_mixed_up() {
    let server = &Server::start_with(&["--no-rate-limits"]).await;
    let mut rooms = Vec::new();
    for name in 0..20 {
        let request = json!({"key": format!("{SAM}{name}"), "name": name.to_string()});
        rooms.push((name.to_string(), server.create(request).await));
    }
    let reads = rooms.iter().chain(&rooms).map(async |(name, room)| {
        assert_eq!(server.state(room).await["seats"]["red"]["name"], **name);
    });
    let missing = format!("/api/rooms/{}", "0".repeat(32));
    let (_, missing) = tokio::join!(join_all(reads), server.get(&missing));
    assert_eq!(missing.status, 404);
}
