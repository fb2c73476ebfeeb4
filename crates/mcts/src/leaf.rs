//! A node's first visit.

use montano_core::{
    Position,
    kernel::{Kernel, Portable},
};

use crate::{expand::expand, node::Node, walker::Walker, wipe_out};

/// Gives `node` its result if the game is over or nearly so, and else the network's value.
#[inline(always)]
pub(crate) fn evaluate(kernel: impl Kernel, walker: &mut Walker, node: &Node, position: &Position) {
    walker.tree.prefetch(kernel, position);
    let squares = position.legal_squares_with(kernel);
    if position.empties() <= walker.leaf_empties {
        node.prove(-walker.solver.leaf_margin(kernel, position, -node.value()));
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
        let margin = match walker.guest {
            None => walker.model.activate(kernel, board).margin(kernel),
            Some(guest) if squares.is_empty() => {
                guest.predict(board, position.passed().legal_squares()).value
            }
            Some(guest) => guest.predict(board, squares).value,
        };
        let value = if squares.is_empty() { margin } else { -margin };
        node.set_evaluation(value);
        node.set_value(value);
        if walker.guest.is_some() {
            expand_at_once(walker, node, position);
        }
    }
    node.set_visits(1);
}

/// The caller's evaluator gives the policy with the value, and is too slow to be asked twice.
#[cold]
fn expand_at_once(walker: &mut Walker, node: &Node, position: &Position) {
    if let Some(link) = expand(Portable, walker, position, -node.evaluation()) {
        node.set_children(link);
    }
}
