//! A connection to PostgreSQL that goes silent, as one does behind a firewall that has forgotten it.

use std::{future::pending, io};

use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy},
    net::{TcpListener, TcpStream},
    sync::mpsc,
};
use url::Url;

use crate::support::{Database, SAM, Server, in_time};

const CURSED_ROOM: &str = "0123456789abcdef0123456789abcdef";

/// Passes everything on until the cursed room is mentioned, and then tells `hung`.
async fn relay(mut node: TcpStream, port: u16, hung: mpsc::Sender<()>) -> io::Result<()> {
    let mut database = TcpStream::connect(("127.0.0.1", port)).await?;
    let (mut from_node, mut to_node) = node.split();
    let (mut from_database, mut to_database) = database.split();
    let questions = async {
        let mut bytes = vec![0; 65_536];
        while let length @ 1.. = from_node.read(&mut bytes).await? {
            if String::from_utf8_lossy(&bytes[..length]).contains(CURSED_ROOM) {
                hung.send(()).await.unwrap();
                pending::<()>().await;
            }
            to_database.write_all(&bytes[..length]).await?;
        }
        Ok(())
    };
    tokio::try_join!(questions, copy(&mut from_database, &mut to_node)).map(drop)
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_read_that_hangs_does_not_hold_up_other_rooms() {
    let mut database = Database::postgres().await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut url = Url::parse(&database.url).unwrap();
    let port = url.port().unwrap();
    url.set_port(Some(listener.local_addr().unwrap().port()))
        .unwrap();
    database.url = url.into();
    let (hung, mut has_hung) = mpsc::channel(1);
    tokio::spawn(async move {
        while let Ok((node, _)) = listener.accept().await {
            tokio::spawn(relay(node, port, hung.clone()));
        }
    });
    let server = Server::start_on(database, &[]).await;
    let room = server.create(json!({"key": SAM})).await;

    let cursed = format!("/api/rooms/{CURSED_ROOM}");
    let other_room = async {
        in_time(has_hung.recv()).await;
        server.state(&room).await
    };
    tokio::select! {
        biased;
        _ = server.get(&cursed) => panic!("the other room waited for the read that hung"),
        state = other_room => assert_eq!(state["version"], 0),
    }
}
