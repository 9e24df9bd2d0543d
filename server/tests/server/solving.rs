use std::process::Stdio;

use tokio::io::AsyncWriteExt;

use crate::support::{complaint, in_time, mancala};

const START: &str = "4,4,4,4,4,4,0/4,4,4,4,4,4,0/r";
const SMALL: &str = "0,0,6,0,1,0,22/0,1,1,0,0,0,17/r";

/// Whether it succeeded, what it printed, and what it complained of.
async fn solve(arguments: &[&str], input: &[u8]) -> (bool, String, String) {
    let mut command = mancala();
    command.arg("solve").args(arguments).stdin(Stdio::piped());
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).await.unwrap();
    let output = in_time(child.wait_with_output()).await.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.success(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[tokio::test]
async fn json_has_a_line_for_each_position() {
    let lines = format!(
        "{{\"position\":\"{START}\",\"margin\":8,\"pits\":[-14,-10,8,-2,-8,4]}}\n\
         {{\"position\":\"{SMALL}\",\"margin\":4,\"pits\":[null,null,4,null,-2,null]}}\n"
    );
    let answer = solve(&["--json", "--each-pit", START, SMALL], b"").await;
    assert_eq!(answer, (true, lines, String::new()));
}

#[tokio::test]
async fn people_get_a_board_and_a_table() {
    let expected = "\
0,0,6,0,1,0,22/0,1,1,0,0,0,17/r

Blue [17]    0    0    0    1    1    0
Red          0    0    6    0    1    0  [22]

Pit          1    2    3    4    5    6
Margin                +4        -2

With perfect play, Red sows pit 3 and wins by 4.

";
    assert_eq!(
        solve(&["--each-pit", "--no-book", SMALL], b"").await.1,
        expected
    );
}

#[tokio::test]
async fn the_capture_rule_is_heeded() {
    let position = "1,0,1,0,0,0,24/1,0,0,1,4,1,15/b";
    let (_, line, _) = solve(
        &["--json", "--each-pit", "--capture", "empty", position],
        b"",
    )
    .await;
    assert!(line.contains("[-12,null,null,-14,-10,-8]"), "{line}");
    assert!(
        complaint(&["solve", "--capture", "all"], &[])
            .await
            .contains("standard, empty")
    );
}

#[tokio::test]
async fn positions_are_read_as_people_type_them() {
    let line = format!("{{\"position\":\"{SMALL}\",\"margin\":4}}\n");
    let typed =
        "\u{feff}0,0,6,0,1,0,22/0,1,1,0,0,0,17/R\r\n\r\n 0, 0, 6, 0, 1, 0, 22 / 0,1,1,0,0,0,17 / r";
    assert_eq!(solve(&["--json"], typed.as_bytes()).await.1, line.repeat(2));
    let cr_only = format!("{SMALL}\r{SMALL}\r");
    assert_eq!(
        solve(&["--json"], cr_only.as_bytes()).await.1,
        line.repeat(2)
    );
    assert_eq!(solve(&["--json", &format!("`{SMALL}`")], b"").await.1, line);
    let unquoted = ["--json", "0,0,6,0,1,0,22", "/", "0,1,1,0,0,0,17", "/", "r"];
    assert_eq!(solve(&unquoted, b"").await.1, line);
}

#[tokio::test]
async fn a_bad_line_is_named_and_costs_no_other() {
    let input = [
        b"\n\x1b[2J\xff\n0,0,0,0,0,0,24/0,0,0,0,0,0,24/-\n",
        SMALL.as_bytes(),
    ]
    .concat();
    let (succeeded, answers, complaints) = solve(&["--json"], &input).await;
    assert!(!succeeded);
    assert_eq!(answers.lines().count(), 1);
    assert!(complaints.contains("line 2, \"\\u{1b}[2J"), "{complaints}");
    assert!(complaints.contains("line 3") && complaints.contains("game is over"));
}
