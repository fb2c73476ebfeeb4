use montano_net::Model;
use montano_solve::Solver;

use crate::{
    Tuning,
    evaluator::Guest,
    tree::{Chunk, Tree},
};

/// One thread's means of searching.
pub(crate) struct Walker<'a> {
    pub tree: &'a Tree,
    pub chunk: Chunk,
    pub model: &'a Model,
    /// The caller's evaluator, which is asked in place of the model.
    pub guest: Option<&'a Guest>,
    pub solver: &'a Solver,
    pub tuning: Tuning,
    /// Leaves with at most this many empty squares are solved.
    pub leaf_empties: u32,
    /// Whether other threads are in the tree.
    pub shared: bool,
}
