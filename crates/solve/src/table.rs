//! The transposition table. It holds only proven bounds, so nothing in it can change a score.

use bytemuck::Zeroable;
use montano_core::{Square, kernel::Kernel};

use crate::{
    node::Node,
    slot::{Era, Slot, place},
};

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub lower: i8,
    pub upper: i8,
    /// The move that proved `lower`, or else the most promising one.
    pub best: u8,
    pub empties: u8,
}

impl Entry {
    #[inline(always)]
    fn unpack(data: u32) -> Self {
        let [lower, upper, best, empties] = data.to_le_bytes();
        Self { lower: lower as i8, upper: upper as i8, best, empties }
    }

    #[inline(always)]
    fn pack(self) -> u32 {
        u32::from_le_bytes([self.lower as u8, self.upper as u8, self.best, self.empties])
    }

    /// A bound on the same side of `threshold` as the true score, if one is known.
    #[inline(always)]
    pub fn decide(self, threshold: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        if lower > threshold { Some(lower) } else { (upper < threshold).then_some(upper) }
    }
}

/// The first slot keeps the larger problem, and the second the latest.
#[derive(Zeroable)]
#[repr(align(64))]
struct Bucket([Slot; 2]);

pub(crate) struct Table {
    buckets: Box<[Bucket]>,
    era: Era,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let buckets = bytemuck::zeroed_slice_box((bytes / size_of::<Bucket>()).max(1));
        Self { buckets, era: Era::FIRST }
    }

    pub fn clear(&mut self) {
        match self.era.next() {
            Some(era) => self.era = era,
            None => *self = Self::new(size_of_val(&*self.buckets)),
        }
    }

    #[inline(always)]
    fn bucket(&self, node: impl Node) -> &[Slot; 2] {
        &self.buckets[place(node.board(), self.buckets.len())].0
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, node: impl Node) {
        kernel.prefetch(self.bucket(node));
    }

    #[inline(always)]
    pub fn get(&self, node: impl Node) -> Option<Entry> {
        let [first, second] = self.bucket(node);
        let (board, tag) = (node.board(), node.tag());
        first.get(self.era, board, tag).or(second.get(self.era, board, tag)).map(Entry::unpack)
    }

    /// Records that a search of `node` around `threshold` gave the bound `score`.
    #[inline(always)]
    pub fn record(&self, node: impl Node, threshold: i32, score: i32, best: Square) {
        let [first, second] = self.bucket(node);
        let (board, tag) = (node.board(), node.tag());
        let (best, empties) = (best.index() as u8, board.empty_squares().len() as u8);
        let (slot, known) = match first.get(self.era, board, tag) {
            Some(data) => (first, Some(data)),
            None => {
                let known = second.get(self.era, board, tag);
                let larger = first
                    .occupant(self.era)
                    .is_some_and(|data| Entry::unpack(data).empties > empties);
                (if larger || known.is_some() { second } else { first }, known)
            }
        };
        let mut entry = known.map_or(Entry { lower: -64, upper: 64, best, empties }, Entry::unpack);
        if score > threshold {
            entry.lower = entry.lower.max(score as i8);
            entry.best = best;
        } else {
            entry.upper = entry.upper.min(score as i8);
        }
        slot.set(self.era, board, tag, entry.pack());
    }
}
