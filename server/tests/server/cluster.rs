//! Sam and Kim on different nodes. These need PostgreSQL: see `scripts/with-postgres`.

use serde_json::{Value, json};

use crate::support::{
    Database, KIM, LEE, SAM, Server, Socket, StandIn,
    cup::{Cup, next_room, resign, table},
};

struct Apart {
    sams_node: Server,
    kims_node: Server,
    room: String,
    sam: Socket,
    kim: Socket,
}

async fn two_nodes() -> (Server, Server) {
    let first = Server::start_on(Database::postgres().await, &["--no-rate-limits"]).await;
    let second = first.start_another().await;
    (first, second)
}

async fn apart() -> Apart {
    let (sams_node, kims_node) = two_nodes().await;
    let room = sams_node.create(json!({"key": SAM})).await;
    let mut sam = sams_node.enter(&room, SAM).await;
    kims_node.join(&room, json!({"key": KIM})).await;
    let mut kim = kims_node.enter(&room, KIM).await;
    sam.until(both_online).await;
    kim.until(both_online).await;
    Apart {
        sams_node,
        kims_node,
        room,
        sam,
        kim,
    }
}

fn both_online(state: &Value) -> bool {
    state["seats"]["red"]["online"] == true && state["seats"]["blue"]["online"] == true
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_whole_game_and_a_rematch_cross_nodes() {
    let Apart { sam, kim, .. } = &mut apart().await;
    while sam.latest["result"].is_null() {
        let (mover, rival) = match sam.latest["turn"] == "red" {
            true => (&mut *sam, &mut *kim),
            false => (&mut *kim, &mut *sam),
        };
        mover.play_any_pit().await;
        let seen = rival.until(|now| now["moves"] == mover.latest["moves"]);
        assert_eq!(seen.await["pits"], mover.latest["pits"]);
    }
    sam.send(json!({"type": "rematch", "game": 1})).await;
    kim.send(json!({"type": "rematch", "game": 1})).await;
    assert_eq!(sam.until(|now| now["game"] == 2).await["you"], "blue");
    assert_eq!(kim.until(|now| now["game"] == 2).await["you"], "red");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_offer_made_on_one_node_is_granted_on_the_other() {
    let Apart { sam, kim, .. } = &mut apart().await;
    sam.play_any_pit().await;
    sam.send(json!({"type": "undo", "game": 1, "to": 0})).await;
    let offered = kim.until(|now| now["offer"]["kind"] == "undo").await;
    kim.send(json!({"type": "accept", "offer": offered["offer"]["id"]}))
        .await;
    assert_eq!(sam.until(|now| now["version"] == 2).await["moves"], "");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_player_who_leaves_or_whose_node_is_killed_goes_offline() {
    let mut apart = apart().await;
    drop(apart.kim);
    let gone = apart.sam.until(|now| !both_online(now)).await;
    assert_eq!(gone["seats"]["blue"]["online"], false);

    let _kim = apart.kims_node.enter(&apart.room, KIM).await;
    apart.sam.until(both_online).await;
    apart.kims_node.kill().await;
    let gone = apart.sam.until(|now| !both_online(now)).await;
    assert_eq!(gone["seats"]["blue"]["online"], false);
    assert_eq!(gone["version"], 0);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_change_that_no_node_announced_still_arrives() {
    let Apart { sams_node, kim, .. } = &mut apart().await;
    let unannounced = "UPDATE rooms SET revision = revision + 1,
        state = jsonb_set(jsonb_set(state::jsonb, '{room,moves}', '\"1\"'), '{room,version}', '1')";
    sams_node.database.execute(unannounced).await;
    assert_eq!(kim.until(|now| now["version"] == 1).await["moves"], "1");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_hears_only_of_the_rooms_that_it_has_visitors_in() {
    let Apart {
        sams_node,
        sam,
        kim,
        ..
    } = &mut apart().await;
    let own = sams_node.create(json!({"key": LEE})).await;
    let database = &sams_node.database;
    let mut third = StandIn::for_a_node(database, &own).await;
    sam.play_any_pit().await;
    kim.until(|now| now["version"] == 1).await;
    sams_node.join(&own, json!({"key": KIM})).await;
    assert_eq!(third.next_announcement().await, own);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_lists_a_room_for_as_long_as_it_has_even_a_spectator() {
    let server = Server::start_on(Database::postgres().await, &[]).await;
    let room = server.create(json!({"key": SAM})).await;
    let spectator = server.enter(&room, KIM).await;
    let listed = "SELECT count(*)::text FROM presence";
    server.database.until(listed, "1").await;
    drop(spectator);
    server.database.until(listed, "0").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_cpu_moves_once_though_both_nodes_see_its_turn() {
    let (first, second) = two_nodes().await;
    let room = first.create(json!({"key": SAM, "opponent": "easy"})).await;
    let mut sam = first.enter(&room, SAM).await;
    let mut spectator = second.enter(&room, KIM).await;
    while sam.until(|now| now["turn"] != "blue").await["turn"] == "red" {
        sam.play_any_pit().await;
    }
    let end = spectator.until(|now| now["turn"].is_null()).await;
    assert_eq!(end["moves"], sam.latest["moves"]);
    assert_eq!(end["version"], end["moves"].as_str().unwrap().len());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_expired_room_closes_on_both_nodes() {
    let mut apart = apart().await;
    apart.sams_node.database.age(&apart.room, 31 * 24).await;
    assert_eq!(apart.sam.close_code().await, 4404);
    assert_eq!(apart.kim.close_code().await, 4404);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_has_lost_the_database_sends_its_players_away() {
    let mut apart = apart().await;
    let database = &apart.kims_node.database;
    database.execute("ALTER TABLE rooms RENAME TO lost").await;
    assert_eq!(apart.kim.close_code_after_any_states().await, 1013);
    database.execute("ALTER TABLE lost RENAME TO rooms").await;
    let kim = apart.kims_node.enter(&apart.room, KIM).await;
    assert_eq!(kim.latest["you"], "blue");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_cpu_plays_on_after_the_database_goes_back_in_time() {
    let server = Server::start_on(Database::postgres().await, &[]).await;
    let room = server.create(json!({"key": SAM, "opponent": "easy"})).await;
    let mut sam = server.enter(&room, SAM).await;
    server
        .database
        .execute("CREATE TABLE backup AS TABLE rooms")
        .await;
    for _ in 0..2 {
        sam.play_any_pit().await;
        assert_ne!(sam.until(|now| now["turn"] == "red").await["moves"], "1");
        let restore = "UPDATE rooms SET (revision, state) = (SELECT revision, state FROM backup)";
        server.database.execute(restore).await;
        sam.until(|now| now["version"] == 0).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_tournaments_players_on_different_nodes_meet() {
    let one = Server::start_on(Database::postgres().await, &[]).await;
    let other = one.start_another().await;
    let here = Cup::new(&one, json!({})).await;
    let there = here.on(&other);
    let (mut sam, mut kim) = (here.enter(SAM, "Sam").await, there.enter(KIM, "Kim").await);
    assert_eq!(here.state().await["players"], 2);
    there.order("start", json!({})).await;
    let room = next_room(&mut sam, "").await;
    assert_eq!(next_room(&mut kim, "").await, room);
    resign(&other, &room, KIM).await;
    let state = sam.until(|state| state["standings"][0]["wins"] == 1).await;
    assert_eq!(table(&state), [("Sam", 2), ("Kim", 0)]);
    there.order("delete", json!({})).await;
    assert_eq!(sam.close_code_after_any_states().await, 4404);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn another_node_is_told_of_the_rooms_of_a_deleted_tournament() {
    let server = Server::start_on(Database::postgres().await, &[]).await;
    let (cup, _players, room) = Cup::begun(&server).await;
    let mut other = StandIn::for_a_node(&server.database, &room).await;
    cup.order("delete", json!({})).await;
    assert_eq!(other.next_announcement().await, room);
}
