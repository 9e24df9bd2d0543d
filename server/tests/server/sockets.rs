use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::tungstenite::{
    Message,
    protocol::frame::{
        Frame,
        coding::{Data, OpCode},
    },
};

use crate::support::{SAM, Server, Table, in_time};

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
    assert_eq!(table.sam.receive().await["type"], "pong");
    table.sam.send_frame(format!("{ping:4097}").into()).await;
    assert_eq!(table.sam.close_code().await, 1009);
}

#[tokio::test]
async fn a_frame_that_breaks_the_protocol_gets_a_close_code() {
    let table = Table::new().await;
    let data = |kind, bytes: &'static [u8]| Frame::message(bytes, OpCode::Data(kind), true);
    let mut compressed = data(Data::Text, b"{}");
    compressed.header_mut().rsv1 = true;
    for (frame, code) in [
        (data(Data::Text, b"\"caf\xE9\""), 1007),
        (data(Data::Continue, b"{}"), 1002),
        (data(Data::Reserved(3), b""), 1002),
        (Frame::ping(vec![0; 126]), 1002),
        (compressed, 1002),
    ] {
        let mut socket = table.server.connect(&table.room).await;
        socket.send_frame(Message::Frame(frame)).await;
        assert_eq!(socket.close_code().await, code);
    }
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

#[tokio::test(start_paused = true)]
async fn headers_a_body_and_hello_are_given_up_on_but_not_a_connection_at_rest() {
    let table = Table::on(Server::start_inside(&[]).await).await;
    let mut resting = table.server.send_raw("GET /healthz HTTP/1.1\r\n\r\n").await;
    in_time(resting.read_u8()).await.unwrap();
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

    let again = b"GET /api/server HTTP/1.1\r\nconnection: close\r\n\r\n";
    resting.write_all(again).await.unwrap();
    let mut answers = String::new();
    in_time(resting.read_to_string(&mut answers)).await.unwrap();
    assert!(answers.contains(r#"{"address":null,"#), "{answers}");
}
