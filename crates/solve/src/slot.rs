//! An entry of a hash table of boards that threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering};

use bytemuck::Zeroable;
use montano_core::Board;

/// Which filling of a table an entry belongs to. Moving to the next age empties the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Age(u32);

impl Age {
    /// The age of a new table. A zeroed slot belongs to none.
    pub const FIRST: Self = Self(1);

    /// The next age, or none when they have run out and the table must be zeroed.
    pub fn next(self) -> Option<Self> {
        (self.0 + 1 < 1 << 24).then_some(Self(self.0 + 1))
    }

    #[inline(always)]
    fn label(self, tag: u8) -> u32 {
        self.0 << 8 | u32::from(tag)
    }
}

/// A whole board, a tag, and 32 bits of data.
///
/// The board's words are stored XORed with the data's, so an entry torn by two writers matches
/// neither board.
#[derive(Zeroable)]
pub struct Slot {
    mover: AtomicU64,
    opponent: AtomicU64,
    word: AtomicU64,
}

impl Slot {
    /// Empties the slot, by a write to its memory.
    pub fn wipe(&self) {
        self.word.store(0, Ordering::Relaxed);
    }

    /// The data, if the slot holds this board and tag.
    #[inline(always)]
    pub fn get(&self, age: Age, board: Board, tag: u8) -> Option<u32> {
        let word = self.word.load(Ordering::Acquire);
        let differences = (self.mover.load(Ordering::Relaxed) ^ word ^ board.mover.0)
            | (self.opponent.load(Ordering::Relaxed) ^ word ^ board.opponent.0)
            | (word >> 32 ^ u64::from(age.label(tag)));
        (differences == 0).then_some(word as u32)
    }

    /// The data of whatever board the slot holds.
    #[inline(always)]
    pub fn occupant(&self, age: Age) -> Option<u32> {
        let word = self.word.load(Ordering::Relaxed);
        (word >> 40 == u64::from(age.0)).then_some(word as u32)
    }

    /// Replaces the entry.
    #[inline(always)]
    pub fn set(&self, age: Age, board: Board, tag: u8, data: u32) {
        let word = u64::from(age.label(tag)) << 32 | u64::from(data);
        self.mover.store(board.mover.0 ^ word, Ordering::Relaxed);
        self.opponent.store(board.opponent.0 ^ word, Ordering::Relaxed);
        self.word.store(word, Ordering::Release);
    }
}

/// The place of `board` in a table of `len` places.
#[inline(always)]
pub fn place(board: Board, len: usize) -> usize {
    ((u128::from(board.table_hash()) * len as u128) >> 64) as usize
}
