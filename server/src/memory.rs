//! Where the server's memory comes from.
//!
//! With thousands of sockets, much of a move's time goes to looking up pages of memory. mimalloc
//! asks Linux for huge ones, which saves that, but they would add about 6 MiB to a quiet server.
//! So they are held back until a crowd comes.

use std::sync::atomic::{AtomicBool, Ordering};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// So many connections take about one huge page.
const CROWD_OF_CONNECTIONS: usize = 256;

/// Stays unset if huge pages were already off, so that they are left off.
static HELD_BACK: AtomicBool = AtomicBool::new(false);

pub fn hold_back_huge_pages() {
    HELD_BACK.store(switch_huge_pages(false), Ordering::Relaxed);
}

pub fn allow_huge_pages_if_crowded(connections: usize) {
    if connections >= CROWD_OF_CONNECTIONS && HELD_BACK.swap(false, Ordering::Relaxed) {
        switch_huge_pages(true);
    }
}

/// Says whether that changed anything.
#[cfg(target_os = "linux")]
fn switch_huge_pages(on: bool) -> bool {
    use rustix::thread::{disable_transparent_huge_pages, transparent_huge_pages_are_disabled};

    transparent_huge_pages_are_disabled() == Ok(on) && disable_transparent_huge_pages(!on).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn switch_huge_pages(_on: bool) -> bool {
    false
}
