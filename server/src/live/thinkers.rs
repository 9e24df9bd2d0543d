//! The threads that search for the CPU's moves, out of the way of people's moves.

use std::{sync::LazyLock, thread};

use metrics::gauge;
use tokio::{
    runtime::{Builder, Runtime},
    sync::{Semaphore, SemaphorePermit},
};

/// Only its blocking pool is used. The main one's threads also serve SQLite, and a thread cannot
/// get its priority back.
static POOL: LazyLock<Runtime> = LazyLock::new(|| {
    let mut builder = Builder::new_current_thread();
    let pool = builder.on_thread_start(lower_priority).build();
    pool.expect("without I/O or timers there is nothing to fail")
});

/// Limits how many searches run at once, leaving a core free.
pub struct Thinkers(pub(super) Semaphore);

/// The right to run one search.
pub struct Thinker<'a> {
    _permit: SemaphorePermit<'a>,
}

impl Thinkers {
    pub fn new() -> Thinkers {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Thinkers(Semaphore::new((cores - 1).max(1)))
    }

    pub async fn next_free(&self) -> Option<Thinker<'_>> {
        gauge!("mancala_cpu_queue").increment(1);
        let permit = self.0.acquire().await;
        gauge!("mancala_cpu_queue").decrement(1);
        permit.ok().map(|_permit| Thinker { _permit })
    }
}

impl Thinker<'_> {
    pub async fn run<T: Send + 'static>(
        self,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        POOL.spawn_blocking(search).await.ok()
    }
}

/// On other systems this would lower the whole process, and not just the thread.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
