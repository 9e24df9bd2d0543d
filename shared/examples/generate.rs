//! Remakes a file in `shared/data/`. `docs/solver.md` says how long each takes.
//!
//! ```sh
//! cargo run --release -p kalah --features generate --example generate -- book 10000   # MiB to use
//! cargo run --release -p kalah --features generate --example generate -- order
//! ```

use std::{env, error::Error, fs, time::Instant};

use kalah::generate;

fn main() -> Result<(), Box<dyn Error>> {
    let started = Instant::now();
    let report = |done| eprintln!("{:5} s: {done}", started.elapsed().as_secs());
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (name, bytes) = match arguments.as_slice() {
        [name, mebibytes] if name == "book" => (name, generate::book(mebibytes.parse()?, report)),
        [name] if name == "order" => (name, generate::network(report)),
        _ => return Err("say `book MEBIBYTES` or `order`".into()),
    };
    Ok(fs::write(
        format!("{}/data/{name}.bin", env!("CARGO_MANIFEST_DIR")),
        bytes,
    )?)
}
