//! A node's first visit.

use montano_core::{
    Position,
    kernel::{Kernel, Portable},
};

use crate::{expand::expand, node::Node, wipe_out, worker::Worker};

/// Gives `node` its result if the game is over or nearly so, and else the network's value.
#[inline(always)]
pub(crate) fn evaluate(kernel: impl Kernel, worker: &mut Worker, node: &Node, position: &Position) {
    worker.tree.prefetch(kernel, position);
    let squares = position.legal_squares_with(kernel);
    if position.empties() <= worker.leaf_empties {
        node.prove(-worker.solver.leaf_margin(kernel, position, -node.value()));
    } else if squares.is_empty() && position.passed().legal_squares_with(kernel).is_empty() {
        node.prove(-position.board().final_margin());
    } else if let Some(margin) = wipe_out::margin(kernel, position, squares) {
        node.set_evaluation((-margin).into());
        node.set_value((-margin).into());
        if wipe_out::is_whole(margin) {
            node.prove(-margin);
        }
    } else {
        // The network sees only positions with a move, so after a forced pass it is asked for
        // the other side.
        let board = if squares.is_empty() { position.board().passed() } else { position.board() };
        let margin = match worker.external {
            None => worker.model.activate(kernel, board).margin(kernel),
            Some(external) if squares.is_empty() => {
                external.predict(board, position.passed().legal_squares()).value
            }
            Some(external) => external.predict(board, squares).value,
        };
        let value = if squares.is_empty() { margin } else { -margin };
        node.set_evaluation(value);
        node.set_value(value);
        if worker.external.is_some() {
            expand_at_once(worker, node, position);
        }
    }
    node.set_visits(1);
}

/// The caller's evaluator gives the policy with the value, and is too slow to be asked twice.
#[cold]
fn expand_at_once(worker: &mut Worker, node: &Node, position: &Position) {
    if let Some(link) = expand(Portable, worker, position, -node.evaluation()) {
        node.set_children(link);
    }
}
