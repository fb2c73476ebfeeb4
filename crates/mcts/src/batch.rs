//! The leaves of one tree that wait for the evaluator.
//!
//! A waiting leaf counts as visited, with a value a little below its parent's guess (a *virtual
//! loss*), so the next simulations go elsewhere. A backup recomputes a node from its children. So
//! once the answer is there, one more backup along the leaf's path leaves no trace of the guess.

use std::{future::poll_fn, ops::Range};

use montano_core::{Board, Position, SquareSet, kernel::Kernel, with_kernel};
use smallvec::{SmallVec, smallvec};

use crate::{
    Prediction,
    backup::back_up,
    expand::expand,
    leaf::{ask, facing},
    network::Network,
    node::{Link, Node},
    worker::Worker,
};

/// Among thousands of searches, each comes back to a cold cache for its one leaf. So that leaf is
/// stored inline, beside the rest of the search.
#[derive(Default)]
pub(crate) struct Batch<'a> {
    leaves: SmallVec<[Leaf<'a>; 1]>,
    boards: SmallVec<[Board; 1]>,
    legal: SmallVec<[SquareSet; 1]>,
    /// The nodes above each leaf, the lowest first, one path after another.
    above: SmallVec<[&'a Node; 8]>,
    paths: SmallVec<[Range<usize>; 1]>,
    /// The paths of simulations that have met a waiting leaf, each from that leaf up.
    collisions: Vec<Range<usize>>,
    /// Where the simulation under way has ended.
    end: End,
}

struct Leaf<'a> {
    node: &'a Node,
    position: Position,
    /// Otherwise it has a value, and needs only its children.
    needs_value: bool,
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
        let faced = facing(position);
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

impl<'a, N: Network> Worker<'a, N> {
    /// Has the waiting leaves evaluated, and backs them up.
    pub async fn flush(&mut self) {
        if !N::IS_BATCHED || self.batch.leaves.is_empty() {
            return;
        }
        let (network, Batch { boards, legal, .. }) = (self.network, &self.batch);
        let predictions = poll_fn(|_| {
            let mut out: SmallVec<[_; 1]> = smallvec![Prediction::default(); boards.len()];
            network.poll_batch(boards, legal, &mut out).map(|()| out)
        });
        let predictions = predictions.await;
        let batch = std::mem::take(&mut self.batch);
        with_kernel!(|kernel| self.take_answers(kernel, batch, &predictions));
    }

    #[inline(always)]
    fn take_answers(&mut self, kernel: impl Kernel, batch: Batch<'a>, predictions: &[Prediction]) {
        let Batch { leaves, above, mut paths, collisions, .. } = batch;
        for Leaf { node, position, .. } in &leaves {
            self.tree.prefetch(kernel, position);
            kernel.prefetch(*node);
        }
        for node in &above {
            self.tree
                .siblings(node.children())
                .iter()
                .step_by(4)
                .for_each(|child| kernel.prefetch(child));
        }
        for (Leaf { node, position, needs_value }, answer) in leaves.into_iter().zip(predictions) {
            if needs_value {
                ask(kernel, answer, node, &position, position.legal_squares_with(kernel));
            }
            // The policy comes with the value, and the evaluator is too slow to be asked twice.
            let children = expand(kernel, self, answer, node, &position, -node.evaluation());
            node.set_children(children.unwrap_or(Link::NONE));
        }
        for path in collisions {
            above[path.clone()].iter().for_each(|node| node.set_visits(node.visits() - 1));
            paths.push(path.start + 1..path.end);
        }
        for node in paths.into_iter().flat_map(|path| &above[path]) {
            back_up(node, self.tree.siblings(node.children()), &self.tuning);
        }
    }
}
