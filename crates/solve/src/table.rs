//! The transposition table. A proof takes only proven bounds from it, so nothing in it can change
//! a score.

use std::cmp::Ordering;

use bytemuck::Zeroable;
use montano_core::{Square, kernel::Kernel};
use montano_net::pages::zeroed_table;

use crate::{
    node::Node,
    selectivity::Selectivity,
    slot::{Age, Slot, place},
};

/// The fewest empty squares of a node in the thread-local table, and in the main one.
const LOCAL_FROM: u32 = 7;
pub(crate) const MAIN_FROM: u32 = 10;
/// The size of a thread-local table, which should stay in the processor's cache.
pub(crate) const LOCAL_BYTES: usize = 128 << 10;

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    lower: i8,
    upper: i8,
    /// The move that proved `lower`, or else the most promising one.
    pub best: u8,
    /// That of the search that found the bounds.
    selectivity: Selectivity,
    empties: u8,
}

impl Entry {
    #[inline(always)]
    fn unpack(data: u32) -> Self {
        let (best, selectivity) = ((data >> 16 & 63) as u8, Selectivity((data >> 22 & 7) as u8));
        Self {
            lower: data as i8,
            upper: (data >> 8) as i8,
            best,
            selectivity,
            empties: (data >> 25) as u8,
        }
    }

    #[inline(always)]
    fn pack(self) -> u32 {
        u32::from_le_bytes([self.lower as u8, self.upper as u8, self.best, self.empties << 1])
            | u32::from(self.selectivity.0) << 22
    }

    /// A bound on the same side of `threshold` as the score, if a search no more selective found one.
    #[inline(always)]
    pub fn cutoff(self, threshold: i32, selectivity: Selectivity) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        let bound =
            if lower > threshold { Some(lower) } else { (upper < threshold).then_some(upper) };
        bound.filter(|_| self.selectivity >= selectivity)
    }
}

/// The first slot keeps the larger problem, and the second the latest.
#[derive(Zeroable)]
#[repr(align(64))]
struct Bucket([Slot; 2]);

/// The tables of one thread.
#[derive(Clone, Copy)]
pub(crate) struct Tables<'a> {
    /// For large problems, and shared by all threads.
    pub main: &'a Table,
    /// For problems too small to be worth a miss in the processor's cache.
    pub local: &'a Table,
}

impl Tables<'_> {
    /// The table for nodes with this many empty squares, if they are worth keeping.
    #[inline(always)]
    pub fn of(&self, empties: u32) -> Option<&Table> {
        let table = if empties >= MAIN_FROM { self.main } else { self.local };
        (empties >= LOCAL_FROM).then_some(table)
    }
}

pub(crate) struct Table {
    buckets: Box<[Bucket]>,
    age: Age,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        Self::try_new(bytes).expect("the system has the memory for the solver's table")
    }

    /// None if the system cannot supply the memory.
    pub fn try_new(bytes: usize) -> Option<Self> {
        let buckets = zeroed_table((bytes / size_of::<Bucket>()).max(1))?;
        Some(Self { buckets, age: Age::FIRST })
    }

    pub fn clear(&mut self) {
        match self.age.next() {
            Some(age) => self.age = age,
            None => *self = Self::new(self.bytes()),
        }
    }

    pub fn touch(&mut self) {
        self.buckets.iter().flat_map(|bucket| &bucket.0).for_each(Slot::wipe);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.buckets)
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
        first.get(self.age, board, tag).or(second.get(self.age, board, tag)).map(Entry::unpack)
    }

    /// Records that a search of `node` around `threshold` gave the bound `score`.
    #[inline(always)]
    pub fn record(
        &self,
        node: impl Node,
        selectivity: Selectivity,
        threshold: i32,
        (score, best): (i32, Square),
    ) {
        let [first, second] = self.bucket(node);
        let (board, tag) = (node.board(), node.tag());
        let (best, empties) = (best.index() as u8, board.empty_squares().len() as u8);
        let (slot, known) = match first.get(self.age, board, tag) {
            Some(data) => (first, Some(data)),
            None => {
                let known = second.get(self.age, board, tag);
                let larger = first
                    .occupant(self.age)
                    .is_some_and(|data| Entry::unpack(data).empties > empties);
                (if larger || known.is_some() { second } else { first }, known)
            }
        };
        let blank = Entry { lower: -64, upper: 64, best, selectivity, empties };
        let mut entry = known.map_or(blank, Entry::unpack);
        match entry.selectivity.cmp(&selectivity) {
            Ordering::Less => entry = Entry { best: entry.best, ..blank },
            Ordering::Equal => {}
            Ordering::Greater => return,
        }
        if score > threshold {
            entry.lower = entry.lower.max(score as i8);
            entry.best = best;
        } else {
            entry.upper = entry.upper.min(score as i8);
        }
        slot.set(self.age, board, tag, entry.pack());
    }
}
