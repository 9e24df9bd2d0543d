use crate::support::{Server, in_time, mancala};

/// What the server says when `arguments` keep it from starting.
async fn complaint(arguments: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut command = mancala();
    command.args(arguments).current_dir(&folder);
    command.env("MANCALA_LISTEN", "127.0.0.1:0");
    let output = in_time(command.output()).await.unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn flags_work_with_and_without_the_serve_command() {
    let flag = "--public-url=http://example.org";
    for arguments in [&[flag][..], &["serve", flag]] {
        let answer = Server::start_with(arguments).await.get("/api/server").await;
        assert_eq!(answer.json()["address"], "http://example.org/");
    }
}

#[tokio::test]
async fn a_port_in_use_is_named() {
    let server = Server::start().await;
    let address = format!("127.0.0.1:{}", server.port);
    let complaint = complaint(&["--listen", &address]).await;
    assert!(complaint.contains(&format!("cannot listen on {address}")));
    assert_eq!(complaint.lines().count(), 1);
}

#[tokio::test]
async fn a_database_that_cannot_be_opened_points_to_its_flag() {
    for url in ["sqlite://no/such/folder/rooms.db", "rooms.db"] {
        assert!(complaint(&["--database", url]).await.contains("--database"));
    }
}

#[tokio::test]
async fn a_public_url_must_be_a_plain_web_address() {
    for url in ["example.org", "ftp://example.org", "https://example.org/?a"] {
        assert!(
            complaint(&["--public-url", url])
                .await
                .contains("--public-url")
        );
    }
}
