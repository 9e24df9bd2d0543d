//! `mancala backup` and `mancala copy`.

use std::fs;

use serde_json::json;

use crate::support::{Database, SAM, Server, complaint, in_time, mancala};

/// A running server on SQLite, and a room in which Sam has sown pit 3.
async fn a_game_in_sqlite() -> (Server, String) {
    let server = Server::start_on(Database::sqlite(), &[]).await;
    let room = server.create(json!({"key": SAM, "name": "سام"})).await;
    let mut sam = server.enter(&room, SAM).await;
    sam.ask(json!({"type": "move", "version": 0, "pit": 3}))
        .await;
    (server, room)
}

async fn assert_the_game_carries_on(database: Database, room: &str) {
    let server = Server::start_on(database, &[]).await;
    assert_eq!(server.create(json!({"key": SAM})).await, room);
    let mut sam = server.enter(room, SAM).await;
    assert_eq!(sam.latest["seats"]["red"]["name"], "سام");
    sam.play_any_pit().await;
    assert_eq!(sam.latest["moves"], "31");
}

async fn run(arguments: &[&str]) -> String {
    let output = in_time(mancala().args(arguments).output()).await.unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
async fn a_backup_taken_while_moves_are_stored_can_be_restored() {
    let (server, room) = a_game_in_sqlite().await;
    let restored = Database::sqlite();
    let file = restored.url.strip_prefix("sqlite://").unwrap();
    let keep_writing = async {
        loop {
            assert_eq!(server.get("/readyz").await.status, 200);
        }
    };
    let backup = ["backup", "--database", &server.database.url, file];
    tokio::select! {
        _ = run(&backup) => {}
        () = keep_writing => {}
    }
    assert_the_game_carries_on(restored, &room).await;
}

#[tokio::test]
async fn a_backup_overwrites_nothing_and_needs_a_database() {
    let (server, _) = a_game_in_sqlite().await;
    let file = server.database.folder.path().join("notes");
    fs::write(&file, "mine").unwrap();
    let name = file.to_str().unwrap();
    let said = complaint(&["backup", "--database", &server.database.url, name], &[]).await;
    assert!(said.contains("Name a new file"), "{said}");
    assert_eq!(fs::read_to_string(file).unwrap(), "mine");
    let said = complaint(&["backup", "copy.db"], &[]).await;
    assert!(said.contains("no database at mancala.db"), "{said}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn rooms_are_copied_to_an_empty_postgres_only() {
    let (server, room) = a_game_in_sqlite().await;
    let more_than_one_statement = "WITH RECURSIVE n (i) AS
        (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2500)
        INSERT INTO rooms SELECT i, 0, i, touched_at, state FROM n, (SELECT * FROM rooms LIMIT 1)";
    server.database.execute(more_than_one_statement).await;
    let target = Database::postgres().await;
    let copy = ["copy", "--from", &server.database.url, "--to", &target.url];
    assert_eq!(run(&copy).await, "Rooms copied: 2501\n");
    assert!(complaint(&copy, &[]).await.contains("already has rooms"));
    assert_the_game_carries_on(target, &room).await;
}
