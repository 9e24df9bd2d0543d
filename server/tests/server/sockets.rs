use serde_json::json;
use tokio::io::AsyncReadExt;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{SAM, Table, in_time};

#[tokio::test]
async fn hello_comes_first() {
    let table = Table::new().await;
    let mut socket = table.server.connect(&table.room).await;
    let error = socket.ask(json!({"type": "resign", "game": 1})).await;
    assert_eq!(error["code"], "bad_message");
    let state = socket.ask(json!({"type": "hello", "key": SAM})).await;
    assert_eq!(state, table.sam.latest);
}

#[tokio::test]
async fn what_is_not_json_text_is_refused_and_the_socket_stays_open() {
    let mut table = Table::new().await;
    for frame in [
        Message::text("{"),
        Message::text("[".repeat(4000)),
        Message::binary(&br#"{"type":"ping"}"#[..]),
    ] {
        table.sam.send_frame(frame).await;
        assert_eq!(table.sam.receive().await["code"], "bad_message");
    }
    table.sam.assert_quiet().await;
}

#[tokio::test]
async fn a_message_may_be_4_kib_and_no_more() {
    let mut table = Table::new().await;
    let ping = r#"{"type":"ping"}"#;
    table.sam.send_frame(format!("{ping:4096}").into()).await;
    assert_eq!(table.sam.receive().await, json!({"type": "pong"}));
    table.sam.send_frame(format!("{ping:4097}").into()).await;
    assert_eq!(table.sam.close_code().await, 1009);
}

#[tokio::test]
async fn the_socket_route_needs_an_upgrade() {
    let table = Table::new().await;
    let path = format!("/api/rooms/{}/socket", table.room);
    table
        .server
        .get(&path)
        .await
        .assert_refused(400, "bad_message");
}

/// One test for all three, since each takes its full ten seconds.
#[tokio::test]
async fn headers_a_body_and_hello_that_never_come_are_given_up_on() {
    let table = Table::new().await;
    let stall_after = async |start: &str| {
        let mut stream = table.server.send_raw(start).await;
        let mut answer = String::new();
        in_time(stream.read_to_string(&mut answer)).await.unwrap();
        answer
    };
    let mut no_hello = table.server.connect(&table.room).await;
    let (no_headers, no_body, code) = tokio::join!(
        stall_after("GET / HTTP/1.1\r\n"),
        stall_after("POST /api/rooms HTTP/1.1\r\nhost: localhost\r\ncontent-length: 9\r\n\r\n"),
        no_hello.close_code(),
    );
    assert_eq!(no_headers, "");
    assert!(no_body.contains("bad_message"), "{no_body}");
    assert_eq!(code, 4408);
}
