use serde_json::json;

use crate::support::{LEE, SAM, Server, Table, also_on_postgres};

also_on_postgres!(
    moves_reach_both_players_and_a_spectator,
    a_move_sent_twice_is_played_once_even_with_an_extra_turn,
);

#[tokio::test]
async fn moves_reach_both_players_and_a_spectator() {
    let Table {
        server,
        room,
        mut sam,
        mut kim,
    } = Table::new().await;
    let mut lee = server.enter(&room, LEE).await;
    sam.ask(json!({"type": "move", "version": 0, "pit": 3}))
        .await;
    sam.ask(json!({"type": "move", "version": 1, "pit": 6}))
        .await;
    kim.send(json!({"type": "move", "version": 2, "pit": 2}))
        .await;

    for (socket, you) in [
        (&mut sam, Some("red")),
        (&mut kim, Some("blue")),
        (&mut lee, None),
    ] {
        let state = socket.until(|state| state["version"] == 3).await;
        let moved_at = state["moved_at"].as_i64().unwrap();
        assert!((0..60_000).contains(&(socket.server_time().await - moved_at)));
        let expires_at = (server.database.oldest_touch().await + 30 * 86_400) * 1000;
        assert_eq!(
            state,
            json!({
                "type": "state", "version": 3, "game": 1, "you": you,
                "rules": {"seeds": 4, "capture": "standard"}, "moves": "362",
                "pits": {"red": [4, 4, 0, 5, 5, 0], "blue": [5, 0, 6, 6, 5, 5]},
                "stores": {"red": 2, "blue": 1}, "turn": "blue",
                "result": null, "offer": null, "previous": null,
                "moved_at": moved_at, "expires_at": expires_at,
                "seats": {
                    "red": {"name": "Sam", "cpu": null, "online": true, "wins": 0},
                    "blue": {"name": "Kim", "cpu": null, "online": true, "wins": 0}
                }
            })
        );
    }
}

#[tokio::test]
async fn the_host_may_move_before_the_friend_joins() {
    let server = Server::start().await;
    let room = server.create(json!({"key": SAM})).await;
    let mut sam = server.enter(&room, SAM).await;
    let state = sam
        .ask(json!({"type": "move", "version": 0, "pit": 1}))
        .await;
    assert_eq!(state["moves"], "1");
}

#[tokio::test]
async fn a_whole_game_ends_with_a_result_and_a_win() {
    let Table {
        server: _server,
        mut sam,
        mut kim,
        ..
    } = Table::new().await;
    while sam.latest["result"].is_null() {
        let (mover, rival) = if sam.latest["turn"] == "red" {
            (&mut sam, &mut kim)
        } else {
            (&mut kim, &mut sam)
        };
        mover.play_any_pit().await;
        rival.state().await;
    }
    let end = &sam.latest;
    let [red, blue] = ["red", "blue"].map(|side| end["stores"][side].as_u64().unwrap());
    let winner = if red > blue { "red" } else { "blue" };
    assert_eq!(red + blue, 48);
    assert_eq!(end["turn"], json!(null));
    assert_eq!(end["result"], json!({"winner": winner, "by": "score"}));
    assert_eq!(end["seats"][winner]["wins"], 1);
}

#[tokio::test]
async fn a_player_may_resign_out_of_turn() {
    let mut table = Table::new().await;
    let state = table.kim.ask(json!({"type": "resign", "game": 1})).await;
    assert_eq!(
        state["result"],
        json!({"winner": "red", "by": "resignation"})
    );
    assert_eq!(state["turn"], json!(null));
    assert_eq!(state["version"], 1);
    assert_eq!(state["seats"]["red"]["wins"], 1);
}

#[tokio::test]
async fn a_move_sent_twice_is_played_once_even_with_an_extra_turn() {
    let mut table = Table::new().await;
    let mut second_tab = table.server.enter(&table.room, SAM).await;
    let extra_turn = json!({"type": "move", "version": 0, "pit": 3});
    table.sam.ask(extra_turn.clone()).await;
    second_tab.state().await;
    assert_eq!(second_tab.ask(extra_turn).await["code"], "stale");
    assert_eq!(second_tab.state().await["moves"], "3");
}
