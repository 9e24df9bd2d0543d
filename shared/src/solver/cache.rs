//! What searches have proved about boards, in a fixed amount of memory.
//!
//! An entry is one word with the whole key in it, so threads share the cache without locks and no
//! board is ever taken for another.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::index::INDEX_BITS;
use super::memory::{large_vec, prefetch};

/// Bounds on what the mover collects.
#[derive(Clone, Copy)]
pub struct Entry {
    pub least: u8,
    pub most: u8,
    /// The pit that proved `least`.
    pub pit: u8,
    /// The logarithm of the boards that were searched. The cheapest entry in a bucket gives way.
    pub cost: u8,
}

impl Entry {
    pub const NO_PIT: u8 = 7;

    /// From the low end: 7 bits of `least`, 7 of `most`, 3 of `pit`, the tag, and 5 of `cost`.
    /// Some are inverted, so that an empty word says nothing.
    const fn pack(self, tag: u64) -> u64 {
        let bounds = self.least as u64 | (!self.most as u64 & 127) << 7;
        bounds | (!self.pit as u64 & 7) << 14 | tag | (self.cost as u64) << COST_SHIFT
    }

    const fn unpack(word: u64) -> Entry {
        Entry {
            least: word as u8 & 127,
            most: !(word >> 7) as u8 & 127,
            pit: !(word >> 14) as u8 & 7,
            cost: (word >> COST_SHIFT) as u8,
        }
    }
}

const TAG_SHIFT: u32 = 17;
const COST_SHIFT: u32 = 59;
const TAG: u64 = (1 << COST_SHIFT) - (1 << TAG_SHIFT);

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub struct Cache {
    buckets: Vec<Bucket>,
    /// The bits of a key that do not choose its bucket.
    tag_bits: u32,
}

/// Where one board's entry is or would be.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    bucket: &'a Bucket,
    tag: u64,
}

impl Cache {
    /// A cache of two to the power of `bits` bytes.
    pub fn new(bits: u32) -> Cache {
        let bucket_bits = bits - size_of::<Bucket>().ilog2();
        let tag_bits = INDEX_BITS - bucket_bits;
        assert!(tag_bits <= TAG.count_ones(), "a key would not fit");
        let mut buckets = large_vec(1 << bucket_bits);
        buckets.resize_with(1 << bucket_bits, Bucket::default);
        Cache { buckets, tag_bits }
    }

    /// Finds a board's slot, and starts to fetch it.
    #[inline(always)]
    pub fn slot(&self, index: u64) -> Slot<'_> {
        // Multiplying by an odd number scatters the indexes and never makes two the same.
        let key = index.wrapping_mul(0x4f1b_bcdc_bfa5) & ((1 << INDEX_BITS) - 1);
        let bucket = &self.buckets[(key >> self.tag_bits) as usize];
        prefetch(bucket);
        Slot {
            bucket,
            tag: (key << TAG_SHIFT) & TAG,
        }
    }
}

impl Slot<'_> {
    #[inline(always)]
    pub fn read(self) -> Entry {
        let mut found = 0;
        for word in &self.bucket.0 {
            let word = word.load(Relaxed);
            found = std::hint::select_unpredictable(word & TAG == self.tag, word, found);
        }
        Entry::unpack(found)
    }

    #[inline(always)]
    pub fn write(self, entry: Entry) {
        // The board's own entry if it has one, or else the cheapest.
        let mut least = u64::MAX;
        for (place, word) in (0..).zip(&self.bucket.0) {
            let word = word.load(Relaxed);
            let worth = u64::from(word & TAG != self.tag) * (1 + (word >> COST_SHIFT));
            least = least.min(worth << 2 | place);
        }
        self.bucket.0[least as usize & 3].store(entry.pack(self.tag), Relaxed);
    }
}
