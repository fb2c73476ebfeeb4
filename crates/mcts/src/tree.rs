//! The arena of nodes, and the index that finds a position's children in it.
//!
//! Move orders that reach one position share its children, so the tree is really a graph. The
//! same index finds the new root after a move, which is how work carries over.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use montano_core::{Position, kernel::Kernel};
use montano_solve::slot::{Era, Slot, place};

use crate::node::{Link, Node};

/// The nodes in the arena for each slot in the index.
const NODES_PER_SLOT: usize = 6;

pub(crate) struct Tree {
    nodes: Box<[Node]>,
    used: AtomicUsize,
    index: Box<[Slot]>,
    era: Era,
}

impl Tree {
    /// The bytes that each node costs, with its share of the index.
    pub const BYTES_PER_NODE: usize = size_of::<Node>() + size_of::<Slot>() / NODES_PER_SLOT;

    pub fn new(capacity: usize) -> Self {
        let capacity = capacity.min(Link::REACH);
        Self {
            nodes: bytemuck::zeroed_slice_box(capacity),
            used: AtomicUsize::new(0),
            index: bytemuck::zeroed_slice_box(capacity.div_ceil(NODES_PER_SLOT)),
            era: Era::FIRST,
        }
    }

    pub fn clear(&mut self) {
        match self.era.next() {
            Some(era) => (self.era, *self.used.get_mut()) = (era, 0),
            None => *self = Self::new(self.capacity()),
        }
    }

    pub fn capacity(&self) -> usize {
        self.nodes.len()
    }

    pub fn used(&self) -> usize {
        self.used.load(Relaxed)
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
        let start = self.used.fetch_add(len, Relaxed);
        (start + len <= self.capacity()).then(|| Link::new(start, len))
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
        self.slot(position).get(self.era, position.board(), position.table_tag()).map(Link)
    }

    #[inline(always)]
    pub fn insert(&self, position: &Position, children: Link) {
        self.slot(position).set(self.era, position.board(), position.table_tag(), children.0);
    }
}
