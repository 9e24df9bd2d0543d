//! Exact values and best pits for the opening with standard capture, worked out in advance.
//! `generate/book.rs` says which boards are in it.
//!
//! The file lists boards by rising index. Each is a LEB128 number, the rise in index times 8 plus
//! the best pit, and then a byte with the seeds that the mover collects.

use std::sync::LazyLock;

use super::board::Board;
use crate::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub index: u64,
    pub pit: u8,
    pub value: u8,
}

static BOOK: LazyLock<Vec<Entry>> = LazyLock::new(|| decode(include_bytes!("../../data/book.bin")));

pub fn look_up(board: Board, variant: Variant) -> Option<Entry> {
    let entries = (variant == Variant::STANDARD).then(|| &*BOOK)?;
    let place = entries.binary_search_by_key(&board.index(), |entry| entry.index);
    Some(entries[place.ok()?])
}

fn decode(bytes: &[u8]) -> Vec<Entry> {
    let mut entries = Vec::new();
    let (mut index, mut rest) = (0, bytes);
    while let Some(last) = rest.iter().position(|&byte| byte < 128) {
        let digits = rest[..=last].iter().rev();
        let number = digits.fold(0, |number, &byte| number << 7 | u64::from(byte & 127));
        index += number / 8;
        entries.push(Entry {
            index,
            pit: number as u8 % 8,
            value: rest[last + 1],
        });
        rest = &rest[last + 2..];
    }
    entries
}

#[cfg(feature = "generate")]
pub fn encode(mut entries: Vec<Entry>) -> Vec<u8> {
    entries.sort_by_key(|entry| entry.index);
    let (mut bytes, mut index) = (Vec::new(), 0);
    for entry in entries {
        let mut number = (entry.index - index) * 8 + u64::from(entry.pit);
        while number >= 128 {
            bytes.push(number as u8 | 128);
            number >>= 7;
        }
        bytes.extend([number as u8, entry.value]);
        index = entry.index;
    }
    bytes
}
