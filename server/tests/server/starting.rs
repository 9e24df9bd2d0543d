use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};

use crate::support::{Server, in_time, mancala};

/// The one line that the server says when `arguments` keep it from starting.
async fn complaint(arguments: &[&str]) -> String {
    complaint_with(arguments, &[]).await
}

async fn complaint_with(arguments: &[&str], variables: &[(&str, &str)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut command = mancala();
    command.args(arguments).current_dir(&folder);
    command.env("MANCALA_LISTEN", "127.0.0.1:0");
    command.envs(variables.iter().copied());
    let output = in_time(command.output()).await.unwrap();
    assert!(!output.status.success());
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(complaint.lines().count(), 1, "{complaint}");
    complaint
}

#[tokio::test]
async fn a_bad_setting_is_named_with_its_remedy_as_a_flag_or_a_variable() {
    for (setting, value, remedy) in [
        ("listen", "8080", "an IP address and a port"),
        ("metrics-listen", "here", "an IP address and a port"),
        ("max-sockets", "0", "a whole number from 1"),
        ("trusted-proxies", "10.0.0.0/33", "like 127.0.0.1"),
        ("log-format", "xml", "text, json"),
        ("log-level", "loud", "debug"),
    ] {
        let flag = format!("--{setting}");
        let said = complaint(&[&flag, value]).await;
        assert!(said.contains(&flag) && said.contains(remedy), "{said}");
        let variable = format!("MANCALA_{}", setting.to_uppercase().replace('-', "_"));
        let said = complaint_with(&["serve"], &[(&variable, value)]).await;
        assert!(said.contains(&variable) && said.contains(remedy), "{said}");
    }
    assert!(complaint(&["--lisen"]).await.contains("'--listen'"));
    let said = complaint_with(&[], &[("MANCALA_NO_RATE_LIMITS", "maybe")]).await;
    assert!(
        said.contains("MANCALA_NO_RATE_LIMITS") && said.contains("yes"),
        "{said}"
    );
}

#[tokio::test]
async fn a_complaint_does_not_repeat_a_password() {
    let url = "postgres://sam:hunter2@localhost/games";
    for arguments in [&[url][..], &["--public-url", url]] {
        assert!(!complaint(arguments).await.contains("hunter2"));
    }
}

#[tokio::test]
async fn a_switch_takes_the_usual_words_and_an_empty_variable_is_unset() {
    for word in ["1", "0", "true", "false", "YES", "no", ""] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = mancala();
        command
            .current_dir(&folder)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        command.args(["serve", "--listen=127.0.0.1:0"]);
        command.env("MANCALA_NO_RATE_LIMITS", word);
        for name in ["DATABASE", "PUBLIC_URL", "TRUSTED_PROXIES", "MAX_SOCKETS"] {
            command.env(format!("MANCALA_{name}"), "");
        }
        let mut server = command.spawn().unwrap();
        let mut lines = BufReader::new(server.stdout.take().unwrap()).lines();
        let line = in_time(lines.next_line()).await.unwrap();
        assert!(line.is_some_and(|line| line.contains("ready")), "{word}");
    }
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
    for flag in ["--listen", "--metrics-listen"] {
        let said = complaint(&[flag, &address]).await;
        assert!(said.contains(&format!("cannot listen on {address}")));
        assert!(said.contains(&format!("choose another with {flag}")));
    }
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
