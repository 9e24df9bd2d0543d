//! Times a move from one player's socket to the other's, on two nodes that share PostgreSQL:
//! `scripts/with-postgres cargo bench --bench crossing`.

#[allow(dead_code, unused_imports)]
#[path = "../tests/server/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use serde_json::json;
use support::{Database, KIM, SAM, Server};

const MOVES: usize = 1000;

#[tokio::main]
async fn main() {
    let first = Server::start_on(Database::postgres().await, &["--no-rate-limits"]).await;
    let second = first.start_another().await;
    let mut times = Vec::new();
    while times.len() < MOVES {
        let key = format!("{SAM}-{}", times.len());
        let room = first.create(json!({"key": key})).await;
        second.join(&room, json!({"key": KIM})).await;
        let mut red = first.enter(&room, &key).await;
        let mut blue = second.enter(&room, KIM).await;
        while let Some(turn) = red.latest["turn"].as_str() {
            let (mover, rival) = match turn {
                "red" => (&mut red, &mut blue),
                _ => (&mut blue, &mut red),
            };
            let (version, sent) = (rival.latest["version"].clone(), Instant::now());
            mover.play_any_pit().await;
            rival.until(|state| state["version"] != version).await;
            times.push(sent.elapsed());
        }
    }
    times.sort();
    let percentile = |percent: usize| -> Duration { times[times.len() * percent / 100] };
    println!("median {:.1?}, p99 {:.1?}", percentile(50), percentile(99));
}
