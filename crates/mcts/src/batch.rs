//! The leaves of one tree that wait for the evaluator.
//!
//! A waiting leaf counts as visited, with a value a little below its parent's guess (a *virtual
//! loss*), so the next simulations go elsewhere. A backup recomputes a node from its children. So
//! once the answer is there, one more backup along the leaf's path leaves no trace of the guess.

use std::ops::Range;

use montano_core::{Board, Position, SquareSet};
use smallvec::SmallVec;

use crate::node::{Link, Node};

/// Among thousands of searches, each comes back to a cold cache for its one leaf. So that leaf is
/// stored inline, beside the rest of the search.
#[derive(Default)]
pub(crate) struct Batch<'a> {
    pub leaves: SmallVec<[Leaf<'a>; 1]>,
    pub boards: SmallVec<[Board; 1]>,
    pub legal: SmallVec<[SquareSet; 1]>,
    /// The nodes above each leaf, the lowest first, one path after another.
    pub above: SmallVec<[&'a Node; 8]>,
    pub paths: SmallVec<[Range<usize>; 1]>,
    /// The paths of simulations that have met a waiting leaf, each from that leaf up.
    pub collisions: Vec<Range<usize>>,
    /// Where the simulation under way has ended.
    end: End,
}

pub(crate) struct Leaf<'a> {
    pub node: &'a Node,
    pub position: Position,
    /// Otherwise it has a value, and needs only its children.
    pub needs_value: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum End {
    #[default]
    Known,
    Waiting,
    Collision,
}

impl<'a> Batch<'a> {
    /// Has `node` wait for its children, and perhaps for its value.
    pub fn push(&mut self, node: &'a Node, position: &Position, needs_value: bool) {
        // The network sees only positions with a move.
        let faced = if position.must_pass() { position.passed() } else { *position };
        node.set_children(Link::WAITING);
        self.leaves.push(Leaf { node, position: *position, needs_value });
        self.boards.push(faced.board());
        self.legal.push(faced.legal_squares());
        self.end = End::Waiting;
    }

    /// Notes that the simulation has ended at `leaf`, which was waiting already.
    pub fn collide(&mut self, leaf: &'a Node) {
        self.end = End::Collision;
        self.above.push(leaf);
    }

    /// Notes a node on the simulation's way back up.
    pub fn pass(&mut self, node: &'a Node) {
        if self.end != End::Known {
            self.above.push(node);
        }
    }

    /// Ends a simulation, and says whether it counts.
    pub fn end_simulation(&mut self) -> bool {
        let ends = [&self.paths[..], &self.collisions]
            .map(|paths| paths.last().map_or(0, |path| path.end));
        let path = ends[0].max(ends[1])..self.above.len();
        let end = std::mem::take(&mut self.end);
        match end {
            End::Known => {}
            End::Waiting => self.paths.push(path),
            End::Collision => self.collisions.push(path),
        }
        end != End::Collision
    }

    /// Whether it has `size` leaves, or the tree seems to have no more to offer.
    pub fn is_full(&self, size: usize) -> bool {
        self.leaves.len() >= size || self.collisions.len() >= size
    }
}
