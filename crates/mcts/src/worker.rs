use montano_solve::Solver;

use crate::{
    Tuning,
    batch::Batch,
    tree::{Chunk, Tree},
};

/// What one thread searches with.
pub(crate) struct Worker<'a, N> {
    pub tree: &'a Tree,
    pub chunk: Chunk,
    pub network: N,
    /// The leaves that wait for the network.
    pub batch: Batch<'a>,
    pub solver: &'a Solver,
    pub tuning: Tuning,
    /// Leaves with at most this many empty squares are solved.
    pub leaf_empties: u32,
    /// Whether other threads are in the tree.
    pub shared: bool,
}
