use serde_json::json;

use crate::support::{KIM, LEE, SAM, Server, also_on_postgres};

also_on_postgres!(
    a_room_goes_after_30_untouched_days_and_not_before,
    a_move_marks_an_old_room_as_touched_and_a_visit_does_not,
    a_full_server_refuses_new_rooms_until_one_expires,
);

#[tokio::test]
async fn a_room_goes_after_30_untouched_days_and_not_before() {
    let server = Server::start().await;
    let young = server.create(json!({"key": KIM})).await;
    let old = server.create(json!({"key": SAM})).await;
    let mut sam = server.enter(&old, SAM).await;
    server.database.age(&young, 30 * 24 - 1).await;
    server.database.age(&old, 30 * 24 + 1).await;

    assert_eq!(sam.close_code().await, 4404);
    let answer = server.get(&format!("/api/rooms/{old}")).await;
    answer.assert_refused(404, "no_such_room");
    assert_eq!(server.state(&young).await["moves"], "");
}

#[tokio::test]
async fn a_move_marks_an_old_room_as_touched_and_a_visit_does_not() {
    let server = Server::start().await;
    let room = server.create(json!({"key": SAM})).await;
    let created = server.database.oldest_touch().await;
    server.database.age(&room, 24).await;
    let mut sam = server.enter(&room, SAM).await;
    assert_eq!(server.database.oldest_touch().await, created - 24 * 3600);
    sam.play_any_pit().await;
    assert!(server.database.oldest_touch().await >= created);
}

#[tokio::test]
async fn a_full_server_refuses_new_rooms_until_one_expires() {
    let server = Server::start_with(&["--max-rooms=2", "--keep-days=1"]).await;
    let room = server.create(json!({"key": SAM})).await;
    server.create(json!({"key": KIM})).await;
    let refused = server.post("/api/rooms", json!({"key": LEE})).await;
    refused.assert_refused(429, "rate_limited");
    assert!(refused.text().contains("2 stored rooms"));
    assert_eq!(server.create(json!({"key": SAM})).await, room);

    let mut sam = server.enter(&room, SAM).await;
    sam.play_any_pit().await;
    server.database.age(&room, 25).await;
    assert_eq!(sam.close_code().await, 4404);
    server.create(json!({"key": LEE})).await;
}
