//! PostgreSQL as operators set it up: published, pooled, and shared with other nodes.

use std::{fs, net::TcpListener, process::Stdio};

use serde_json::json;
use sqlx::{Connection, Executor, PgConnection};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};
use url::Url;

use crate::support::{Database, KIM, LEE, SAM, Server, complaint, in_time};

async fn assert_everything_can_be_written(server: &Server) {
    let room = server.create(json!({"key": SAM})).await;
    let mut sam = server.enter(&room, SAM).await;
    sam.play_any_pit().await;
    assert_eq!(server.get("/readyz").await.status, 200);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn every_table_can_be_published() {
    let database = Database::postgres().await;
    database
        .execute("CREATE PUBLICATION everything FOR ALL TABLES")
        .await;
    let server = Server::start_on(database, &[]).await;
    assert_everything_can_be_written(&server).await;
    let keyless = "SELECT tablename::text FROM pg_publication_tables WHERE NOT EXISTS
        (SELECT FROM pg_index WHERE indrelid = to_regclass(tablename::text) AND indisprimary)";
    assert_eq!(server.database.texts(keyless).await, [""; 0]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_slow_commit_on_one_node_holds_up_no_other_and_every_room_is_counted() {
    let server = Server::start_on(Database::postgres().await, &["--max-rooms=3"]).await;
    let mut other_node = PgConnection::connect(&server.database.url).await.unwrap();
    let unfinished = "BEGIN; SELECT add_to_tally(0);
        INSERT INTO rooms SELECT 'id', 0, 'creator', 9e9, '' WHERE (SELECT rooms FROM tally) < 3";
    other_node.execute(unfinished).await.unwrap();
    assert_everything_can_be_written(&server).await;
    other_node.execute("COMMIT").await.unwrap();

    server.create(json!({"key": KIM})).await;
    let refused = server.post("/api/rooms", json!({"key": LEE})).await;
    refused.assert_refused(429, "rate_limited");
    other_node.execute("DELETE FROM rooms").await.unwrap();
    assert_eq!(
        server.database.text("SELECT rooms::text FROM tally").await,
        "0"
    );
}

/// Puts PgBouncer, with its default settings, between `database` and whoever uses it next.
async fn pool(database: &mut Database) -> Child {
    let mut url = Url::parse(&database.url).unwrap();
    let (user, behind) = (url.username(), url.port().unwrap());
    // Below the range that the system hands out, so that no other test's socket takes it first.
    let is_free = |&port: &u16| TcpListener::bind(("127.0.0.1", port)).is_ok();
    let port = (fastrand::u16(10_000..19_000)..20_000)
        .find(is_free)
        .unwrap();
    let mut settings = format!(
        "[databases]\n* = host=127.0.0.1 port={behind} user={user}\n[pgbouncer]\n\
         listen_addr = 127.0.0.1\nlisten_port = {port}\nauth_type = any\nunix_socket_dir =\n"
    );
    // It refuses to run as root.
    if Command::new("id").arg("-u").output().await.unwrap().stdout == b"0\n" {
        settings += "user = postgres\n";
    }
    let file = database.folder.path().join("pgbouncer.ini");
    fs::write(&file, settings).unwrap();
    let mut command = Command::new("pgbouncer");
    let started = command
        .arg(file)
        .stderr(Stdio::piped())
        .kill_on_drop(true)
        .spawn();
    let mut pooler = started.expect("install pgbouncer");
    let mut log = BufReader::new(pooler.stderr.as_mut().unwrap()).lines();
    while !in_time(log.next_line())
        .await
        .unwrap()
        .unwrap()
        .contains("process up")
    {}
    url.set_port(Some(port)).unwrap();
    database.url = url.into();
    pooler
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn nodes_work_through_pgbouncer() {
    let mut database = Database::postgres().await;
    let _pooler = pool(&mut database).await;
    let first = Server::start_on(database, &[]).await;
    let second = first.start_another().await;
    let room = second.create(json!({"key": SAM})).await;
    let mut other_tab = second.enter(&room, SAM).await;
    assert_everything_can_be_written(&first).await;
    other_tab.until(|state| state["moves"] == "1").await;
    let log = first.database.log();
    assert!(!log.contains("ERROR"), "{log}");
}

/// The tests' PostgreSQL has no TLS.
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn protection_that_was_asked_for_is_never_dropped() {
    let url = Database::postgres().await.url;
    for (parameters, cause) in [
        ("ssl=true", "does not support TLS"),
        ("requiressl=1", "does not support TLS"),
        ("sslrootcert=system", "does not support TLS"),
        ("sslmod=require", "sslmod"),
        ("ssl=yes", "ssl"),
        ("pasword=hunter2", "pasword"),
        ("channel_binding=require", "channel_binding"),
        ("gssencmode=require", "gssencmode"),
        ("sslcrl=revoked.pem", "sslcrl"),
        ("password=hunter2#&sslmode=require", "malformed"),
    ] {
        let said = complaint(&["--database", &format!("{url}?{parameters}")], &[]).await;
        assert!(said.contains(cause) && !said.contains("hunter2"), "{said}");
    }
    for (variable, value, cause) in [
        ("PGSSLMODE", "requird", "PGSSLMODE"),
        ("PGSSLMODE", "require\r", "does not support TLS"),
        ("PGCHANNELBINDING", "require", "channel_binding"),
    ] {
        let said = complaint(&["--database", &url], &[(variable, value)]).await;
        assert!(said.contains(cause), "{said}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn parameters_that_ask_for_no_protection_are_accepted() {
    let mut database = Database::postgres().await;
    database.url += "?sslmode=prefer&connect_timeout=10&keepalives=1&channel_binding=prefer\
        &target_session_attrs=read-write&application_name=games&options[work_mem]=8MB&ssl=false";
    assert_everything_can_be_written(&Server::start_on(database, &[]).await).await;
}
