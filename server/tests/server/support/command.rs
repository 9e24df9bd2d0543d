//! The real binary as a command.

use tokio::process::Command;

use super::in_time;

/// With none of the developer's own settings.
pub fn mancala() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala"));
    for (name, _) in std::env::vars_os() {
        if name.to_string_lossy().starts_with("MANCALA_") {
            command.env_remove(name);
        }
    }
    command.kill_on_drop(true);
    command
}

/// What the command prints when it succeeds.
pub async fn run(arguments: &[&str]) -> String {
    let output = in_time(mancala().args(arguments).output()).await.unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// What the command says as it fails in an empty folder: one line, or clap's advice on its usage.
pub async fn complaint(arguments: &[&str], variables: &[(&str, &str)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut command = mancala();
    command.args(arguments).current_dir(&folder);
    command.env("MANCALA_LISTEN", "127.0.0.1:0");
    command.envs(variables.iter().copied());
    let output = in_time(command.output()).await.unwrap();
    assert!(!output.status.success());
    let complaint = String::from_utf8(output.stderr).unwrap();
    let is_usage = complaint.ends_with("try '--help'.\n");
    assert!(is_usage || complaint.lines().count() == 1, "{complaint}");
    complaint
}
