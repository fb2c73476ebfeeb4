//! The arena of nodes, and the index that finds a position's children in it.
//!
//! Move orders that reach one position share its children, so the tree is really a graph. Its
//! work carries over to a later root (tree reuse).

use std::{
    ops::Range,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use montano_core::{
    Position,
    kernel::{Kernel, Portable},
};
use montano_net::pages::zeroed_table;
use montano_solve::slot::{Age, Slot, place};

use crate::node::{Link, Node};

/// The nodes in the arena for each slot in the index.
const NODES_PER_SLOT: usize = 6;

const MAX_MOVES_BETWEEN_ROOTS: u32 = 4;

/// The nodes that a thread reserves at a time when others are in the tree.
const SHARED_CHUNK: usize = 256;

/// A value that is written often, in a cache line of its own.
#[repr(align(128))]
struct CachePadded<T>(T);

/// Nodes that one thread has reserved, so that what it adds lies together.
pub(crate) struct Chunk {
    free: Range<usize>,
    min: usize,
}

impl Chunk {
    pub fn new(shared: bool) -> Self {
        Self { free: 0..0, min: if shared { SHARED_CHUNK } else { 0 } }
    }

    /// As [`Tree::allocate`].
    #[inline(always)]
    pub fn allocate(&mut self, tree: &Tree, len: usize) -> Option<Link> {
        if self.free.len() < len {
            let start = tree.reserve(len.max(self.min))?;
            self.free = start..start + len.max(self.min);
        }
        self.free.start += len;
        Some(Link::new(self.free.start - len, len))
    }
}

pub(crate) struct Tree {
    nodes: Box<[Node]>,
    used: CachePadded<AtomicUsize>,
    index: Box<[Slot]>,
    age: Age,
}

impl Tree {
    /// The bytes that each node costs, with its share of the index.
    pub const BYTES_PER_NODE: usize = size_of::<Node>() + size_of::<Slot>() / NODES_PER_SLOT;

    /// None if the system cannot supply the memory.
    pub fn new(capacity: usize) -> Option<Self> {
        let capacity = capacity.min(Link::REACH);
        Some(Self {
            nodes: zeroed_table(capacity)?,
            used: CachePadded(AtomicUsize::new(0)),
            index: zeroed_table(capacity.div_ceil(NODES_PER_SLOT))?,
            age: Age::FIRST,
        })
    }

    pub fn clear(&mut self) {
        *self.used.0.get_mut() = 0;
        self.age = self.age.next().unwrap_or_else(|| {
            self.touch();
            Age::FIRST
        });
    }

    /// Empties the index slot by slot, so that the system supplies its memory now.
    pub fn touch(&self) {
        self.index.iter().for_each(Slot::wipe);
    }

    pub fn capacity(&self) -> usize {
        self.nodes.len()
    }

    pub fn used(&self) -> usize {
        self.used.0.load(Relaxed)
    }

    /// Whether some position's children might not fit.
    pub fn is_full(&self) -> bool {
        self.used() + 64 > self.capacity()
    }

    #[inline(always)]
    pub fn siblings(&self, link: Link) -> &[Node] {
        &self.nodes[link.range()]
    }

    /// Reserves `len` nodes, which hold leftovers until they are reset.
    #[inline(always)]
    pub fn allocate(&self, len: usize) -> Option<Link> {
        self.reserve(len).map(|start| Link::new(start, len))
    }

    #[inline(always)]
    fn reserve(&self, len: usize) -> Option<usize> {
        Some(self.used.0.fetch_add(len, Relaxed)).filter(|start| start + len <= self.capacity())
    }

    #[inline(always)]
    fn slot(&self, position: &Position) -> &Slot {
        &self.index[place(position.board(), self.index.len())]
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, position: &Position) {
        kernel.prefetch(self.slot(position));
    }

    #[inline(always)]
    pub fn find(&self, position: &Position) -> Option<Link> {
        self.slot(position).get(self.age, position.board(), position.table_tag()).map(Link)
    }

    /// The children of `to`, if a few moves lead to it from `from`, whose children are given.
    pub fn reach(&self, from: &Position, children: Link, to: &Position) -> Option<Link> {
        let played = from.board().empty_squares() & !to.board().empty_squares();
        if children.range().is_empty() || played.len() > MAX_MOVES_BETWEEN_ROOTS {
            return None;
        }
        if from == to {
            return Some(children);
        }
        let leads = |child: &&Node| child.play().square().is_none_or(|at| played.contains(at));
        self.siblings(children).iter().filter(leads).find_map(|child| {
            self.reach(&from.play_unchecked(Portable, child.play()), child.children(), to)
        })
    }

    #[inline(always)]
    pub fn insert(&self, position: &Position, children: Link) {
        self.slot(position).set(self.age, position.board(), position.table_tag(), children.0);
    }
}
