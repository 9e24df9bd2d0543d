use serde_json::json;

use crate::support::{KIM, LEE, Server, Table, also_on_postgres};

also_on_postgres!(
    a_player_goes_offline_and_comes_back_at_the_same_version,
    a_seat_is_online_until_its_last_tab_closes,
    a_spectator_arrives_unnoticed,
);

#[tokio::test]
async fn a_player_goes_offline_and_comes_back_at_the_same_version() {
    let Table {
        server,
        room,
        mut sam,
        kim,
    } = Table::new().await;
    let before = sam.latest.clone();
    drop(kim);
    assert_eq!(sam.state().await["seats"]["blue"]["online"], false);
    let kim = server.enter(&room, KIM).await;
    assert_eq!(kim.latest["you"], "blue");
    assert_eq!(sam.state().await, before);
}

#[tokio::test]
async fn a_seat_is_online_until_its_last_tab_closes() {
    let Table {
        server,
        room,
        mut sam,
        mut kim,
    } = Table::new().await;
    let mut second_tab = server.enter(&room, KIM).await;
    // The server ends the visit before it sends a close code, so the code proves that it has.
    second_tab.send(json!("x".repeat(5000))).await;
    second_tab.close_code().await;
    sam.assert_quiet().await;
    kim.assert_quiet().await;
    assert_eq!(server.state(&room).await["seats"]["blue"]["online"], true);
    drop(kim);
    assert_eq!(sam.state().await["seats"]["blue"]["online"], false);
}

#[tokio::test]
async fn a_spectator_arrives_unnoticed() {
    let mut table = Table::new().await;
    let _lee = table.server.enter(&table.room, LEE).await;
    table.sam.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_player_who_stops_answering_pings_goes_offline() {
    let mut table = Table::on(Server::start_inside(&[]).await).await;
    // A client answers pings only while it reads, and only Sam reads.
    assert_eq!(table.sam.state().await["seats"]["blue"]["online"], false);
    table.sam.assert_quiet().await;
}
