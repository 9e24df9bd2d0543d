use serde_json::json;

use crate::support::{KIM, LEE, SAM, Server, Table, also_on_postgres};

also_on_postgres!(
    a_guest_takes_the_free_seat_and_the_host_is_told,
    a_watcher_who_joins_plays_on_the_same_socket,
    a_seated_key_gets_its_present_seat,
    of_two_guests_at_once_only_one_is_seated,
    a_missing_room_is_missing_on_every_route,
    a_key_can_see_its_side_without_arriving,
);

#[tokio::test]
async fn a_guest_takes_the_free_seat_and_the_host_is_told() {
    let server = Server::start().await;
    let room = server.create(json!({"key": SAM, "seat": "blue"})).await;
    let mut sam = server.enter(&room, SAM).await;
    let answer = server.join(&room, json!({"key": KIM, "name": "Kim"})).await;
    assert_eq!(answer.json(), json!({"seat": "red"}));
    let state = sam.state().await;
    assert_eq!(state["seats"]["red"]["name"], "Kim");
    assert_eq!(state["version"], 0);
}

#[tokio::test]
async fn a_watcher_who_joins_plays_on_the_same_socket() {
    let server = Server::start().await;
    let room = server.create(json!({"key": SAM})).await;
    let mut kim = server.enter(&room, KIM).await;
    assert_eq!(kim.latest["you"], json!(null));
    server.join(&room, json!({"key": KIM})).await;
    let state = kim.state().await;
    assert_eq!(state["you"], "blue");
    assert_eq!(state["seats"]["blue"]["online"], true);
}

#[tokio::test]
async fn a_seated_key_gets_its_present_seat() {
    let mut table = Table::new().await;
    let answer = table.server.join(&table.room, json!({"key": SAM})).await;
    assert_eq!(answer.json(), json!({"seat": "red"}));
    table.kim.assert_quiet().await;
}

#[tokio::test]
async fn of_two_guests_at_once_only_one_is_seated() {
    let server = Server::start().await;
    let room = server.create(json!({"key": SAM})).await;
    let join = |key| server.join(&room, json!({"key": key}));
    let mut answers: [_; 2] = tokio::join!(join(KIM), join(LEE)).into();
    answers.sort_by_key(|answer| answer.status);
    assert_eq!(answers[0].json(), json!({"seat": "blue"}));
    answers[1].assert_refused(409, "room_full");
}

#[tokio::test]
async fn the_cpu_keeps_its_seat() {
    let server = Server::start().await;
    let room = server.create(json!({"key": SAM, "opponent": "easy"})).await;
    let before = server.state(&room).await;
    let answer = server.join(&room, json!({"key": KIM})).await;
    answer.assert_refused(409, "room_full");
    assert_eq!(server.state(&room).await, before);
}

#[tokio::test]
async fn a_missing_room_is_missing_on_every_route() {
    let server = Server::start().await;
    for room in ["0123456789abcdef0123456789abcdef", "nonsense", "%ff"] {
        let answer = server.get(&format!("/api/rooms/{room}")).await;
        answer.assert_refused(404, "no_such_room");
        let answer = server.join(room, json!({"key": KIM})).await;
        answer.assert_refused(404, "no_such_room");
        assert_eq!(server.connect(room).await.close_code().await, 4404);
    }
}

#[tokio::test]
async fn a_key_can_see_its_side_without_arriving() {
    let server = Server::start().await;
    let request = json!({"key": SAM, "seat": "blue", "opponent": "easy"});
    let room = server.create(request).await;
    let path = format!("/api/rooms/{room}/state");
    let mut state = server.state(&room).await;
    assert_eq!(server.post(&path, json!({"key": KIM})).await.json(), state);
    // Sam stays offline, and the CPU does not open the game.
    state["you"] = json!("blue");
    for _ in 0..10 {
        assert_eq!(server.post(&path, json!({"key": SAM})).await.json(), state);
    }
    let answer = server.post(&path, json!({"key": "short"})).await;
    answer.assert_refused(400, "bad_message");
}
