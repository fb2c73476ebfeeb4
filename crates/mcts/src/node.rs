//! A node of the tree.
//!
//! Threads read and write nodes without locks. A race can lose a visit or leave a value stale
//! until the next backup recomputes it; bounds are only ever replaced by other true bounds.

use std::sync::atomic::{
    AtomicI8, AtomicI16, AtomicU8, AtomicU32,
    Ordering::{Acquire, Relaxed, Release},
};

use bytemuck::Zeroable;
use montano_core::{Margin, Move};

use crate::Score;

/// Values are stored in these parts of a disc.
const PARTS: f32 = 256.0;
/// The bits of a node's memo that hold a child's index. All set, they name no child.
const NEXT: i16 = 63;

/// A run of siblings in the arena, the likeliest move first. The zero link is no run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Link(pub u32);

impl Link {
    pub const NONE: Self = Self(0);
    /// No run yet, below a leaf that waits in a batch.
    pub const WAITING: Self = Self(63 << 6);
    /// The most nodes that links can reach.
    pub const REACH: usize = 1 << 26;

    #[inline(always)]
    pub fn new(start: usize, len: usize) -> Self {
        Self((start << 6 | len) as u32)
    }

    /// No run, below a node that the solver has valued at this many selectivity levels.
    pub fn solved(levels: usize) -> Self {
        Self::new(levels, 0)
    }

    /// That number of levels, or 0 for any other link.
    #[inline(always)]
    pub fn solved_levels(self) -> usize {
        if self.range().is_empty() { self.range().start } else { 0 }
    }

    #[inline(always)]
    pub fn range(self) -> std::ops::Range<usize> {
        let start = self.0 as usize >> 6;
        start..start + (self.0 as usize & 63)
    }
}

/// A move and the position that it leads to. All scores are those of the side that made the move.
#[derive(Zeroable)]
pub(crate) struct Node {
    visits: AtomicU32,
    children: AtomicU32,
    /// The current estimate; before the first visit, the parent's guess.
    value: AtomicI16,
    /// The network's value of the position itself, in eighths of a disc, and below it the child
    /// that the next visit enters.
    memo: AtomicI16,
    play: AtomicU8,
    /// The square root of the prior, in 255ths.
    prior: AtomicU8,
    lower: AtomicI8,
    upper: AtomicI8,
}

const _: () = assert!(size_of::<Node>() == 16);

impl Node {
    #[inline(always)]
    pub fn reset(&self, play: Move, prior: f32, guess: f32) {
        self.visits.store(0, Relaxed);
        self.children.store(Link::NONE.0, Relaxed);
        self.set_value(guess.clamp(-64.0, 64.0));
        self.play.store(play.to_byte(), Relaxed);
        self.prior.store(((prior.sqrt() * 255.0) as u8).max(2), Relaxed);
        self.set_bounds(-64, 64);
    }

    /// Becomes `other`, without its visits and children. Its value stands in for all that they held.
    pub fn copy_from(&self, other: &Self) {
        self.reset(other.play(), 0.0, other.value());
        self.prior.store(other.prior.load(Relaxed), Relaxed);
        self.set_evaluation(other.value());
        let (lower, upper) = other.bounds();
        self.set_bounds(lower, upper);
    }

    #[inline(always)]
    pub fn play(&self) -> Move {
        Move::from_byte(self.play.load(Relaxed)).unwrap_or(Move::Pass)
    }

    #[inline(always)]
    pub fn prior(&self) -> f32 {
        let root = u32::from(self.prior.load(Relaxed));
        (root * root) as f32 * (1.0 / (255.0 * 255.0))
    }

    #[inline(always)]
    pub fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    #[inline(always)]
    pub fn set_visits(&self, visits: u32) {
        self.visits.store(visits, Relaxed);
    }

    #[inline(always)]
    pub fn children(&self) -> Link {
        Link(self.children.load(Acquire))
    }

    #[inline(always)]
    pub fn set_children(&self, link: Link) {
        self.children.store(link.0, Release);
    }

    #[inline(always)]
    pub fn value(&self) -> f32 {
        f32::from(self.value.load(Relaxed)) * (1.0 / PARTS)
    }

    #[inline(always)]
    pub fn set_value(&self, discs: f32) {
        self.value.store((discs * PARTS) as i16, Relaxed);
    }

    #[inline(always)]
    pub fn evaluation(&self) -> f32 {
        f32::from(self.memo.load(Relaxed) & !NEXT) * (1.0 / (2.0 * PARTS))
    }

    /// Also forgets the next child.
    #[inline(always)]
    pub fn set_evaluation(&self, discs: f32) {
        self.memo.store((discs * (2.0 * PARTS) + 32.0) as i16 | NEXT, Relaxed);
    }

    /// The index of the child that the next visit enters, or one past all children if that is not
    /// known.
    #[inline(always)]
    pub fn next(&self) -> usize {
        (self.memo.load(Relaxed) & NEXT) as usize
    }

    #[inline(always)]
    pub fn set_next(&self, index: Option<usize>) {
        let next = index.map_or(NEXT, |index| index as i16 & NEXT);
        self.memo.store(self.memo.load(Relaxed) & !NEXT | next, Relaxed);
    }

    /// Proven lower and upper bounds on the final margin.
    #[inline(always)]
    pub fn bounds(&self) -> (i8, i8) {
        (self.lower.load(Relaxed), self.upper.load(Relaxed))
    }

    #[inline(always)]
    pub fn set_bounds(&self, lower: i8, upper: i8) {
        self.lower.store(lower, Relaxed);
        self.upper.store(upper, Relaxed);
    }

    #[inline(always)]
    pub fn is_proven(&self) -> bool {
        let (lower, upper) = self.bounds();
        lower == upper
    }

    #[inline(always)]
    pub fn prove(&self, margin: Margin) {
        self.set_value(margin.into());
        self.set_bounds(margin.discs() as i8, margin.discs() as i8);
    }

    pub fn score(&self) -> Score {
        match self.bounds() {
            (lower, upper) if lower == upper => Score::Exact(Margin::new(lower.into())),
            (lower, upper) => Score::Estimate(self.value().max(lower.into()).min(upper.into())),
        }
    }
}
