//! A number for every board, with no gaps: its place in the endgame table, and its exact key in
//! the cache and the book.
//!
//! Boards are ordered by their seeds in all, the mover's seeds, the mover's row and the rival's row.

use super::board::{Board, MAX_SEEDS, Row};

/// Every index is below two to this power.
pub const INDEX_BITS: u32 = 47;

const _: () = assert!(boards_below(MAX_SEEDS as u8 + 1) <= 1 << INDEX_BITS);

impl Board {
    #[inline(always)]
    pub fn index(self) -> u64 {
        let first = FIRST[usize::from(self.seeds())][usize::from(self.own.seeds())];
        first + self.own.rank() as u64 * rows(self.rival.seeds()) as u64 + self.rival.rank() as u64
    }
}

impl Row {
    /// Its place among the rows with as many seeds. Moving seeds towards the store lowers it.
    #[inline(always)]
    pub fn rank(self) -> usize {
        let sums = self.running_sums().map(usize::from);
        let ahead: u32 = (1..5).map(|pit| FEWER[pit][sums[pit]]).sum();
        sums[0] + ahead as usize
    }

    /// Every row of `seeds`, in order of rank.
    pub fn all(seeds: u8) -> Vec<Row> {
        let mut all = Vec::with_capacity(rows(seeds));
        spread(seeds, 5, [0; 6], &mut all);
        all
    }
}

/// Adds every way to spread `seeds` over the pits up to `pit`.
fn spread(seeds: u8, pit: usize, mut pits: [u8; 6], all: &mut Vec<Row>) {
    if pit == 0 {
        pits[0] = seeds;
        return all.push(Row::new(pits));
    }
    for earlier in 0..=seeds {
        pits[pit] = seeds - earlier;
        spread(earlier, pit - 1, pits, all);
    }
}

/// How many rows have exactly `seeds`.
#[inline(always)]
pub fn rows(seeds: u8) -> usize {
    FEWER[4][usize::from(seeds) + 1] as usize
}

/// How many boards have fewer than `seeds`.
pub const fn boards_below(seeds: u8) -> u64 {
    ways_below(seeds as usize, 12)
}

/// The ways to put fewer than `seeds` into `pits`.
const fn ways_below(seeds: usize, pits: usize) -> u64 {
    let (mut ways, mut pit) = (1, 0);
    while pit < pits {
        ways = ways * (seeds + pit) as u64 / (pit as u64 + 1);
        pit += 1;
    }
    ways
}

/// `ways_below` by last pit and seeds. It has room for any byte, which spares a bounds check.
static FEWER: [[u32; 257]; 5] = {
    let mut table = [[0; 257]; 5];
    let mut n = 0;
    while n < 5 * (MAX_SEEDS + 2) {
        table[n % 5][n / 5] = ways_below(n / 5, n % 5 + 1) as u32;
        n += 1;
    }
    table
};

/// The index of the first board with so many seeds in all, and so many of them the mover's.
static FIRST: [[u64; MAX_SEEDS + 1]; MAX_SEEDS + 1] = {
    let mut table = [[0; MAX_SEEDS + 1]; MAX_SEEDS + 1];
    let (mut index, mut seeds, mut own) = (0, 0, 0);
    while seeds <= MAX_SEEDS {
        table[seeds][own] = index;
        index += ways_below(own + 1, 5) * ways_below(seeds - own + 1, 5);
        (seeds, own) = if own < seeds {
            (seeds, own + 1)
        } else {
            (seeds + 1, 0)
        };
    }
    table
};
