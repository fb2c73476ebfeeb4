use montano_net::Model;
use montano_solve::Solver;

use crate::{
    Tuning,
    evaluator::ExternalEvaluator,
    tree::{Chunk, Tree},
};

/// What one thread searches with.
pub(crate) struct Worker<'a> {
    pub tree: &'a Tree,
    pub chunk: Chunk,
    pub model: &'a Model,
    /// The caller's evaluator, which is asked in place of the model.
    pub external: Option<&'a ExternalEvaluator>,
    pub solver: &'a Solver,
    pub tuning: Tuning,
    /// Leaves with at most this many empty squares are solved.
    pub leaf_empties: u32,
    /// Whether other threads are in the tree.
    pub shared: bool,
}
