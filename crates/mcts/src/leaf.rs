//! A node's first visit.

use montano_core::{Position, SquareSet, kernel::Kernel};

use crate::{network::Network, node::Node, wipe_out, worker::Worker};

/// Gives `node` its result if the game is over or nearly so, and else the network's value.
#[inline(always)]
pub(crate) fn evaluate<'a>(
    kernel: impl Kernel,
    worker: &mut Worker<'a, impl Network>,
    node: &'a Node,
    position: &Position,
) {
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
    } else if ask(kernel, worker.network, node, position, squares).is_none() {
        node.set_value(node.value() - worker.tuning.batch_loss);
        worker.batch.push(node, position, true);
    }
    node.set_visits(1);
}

/// Gives `node` the network's value, unless that must wait. `squares` are the mover's.
#[inline(always)]
pub(crate) fn ask(
    kernel: impl Kernel,
    network: impl Network,
    node: &Node,
    position: &Position,
    squares: SquareSet,
) -> Option<()> {
    // The network sees only positions with a move, so after a forced pass it is asked for the other side.
    let board = if squares.is_empty() { position.board().passed() } else { position.board() };
    let margin = network.value(kernel, board)?;
    let value = if squares.is_empty() { margin } else { -margin };
    node.set_evaluation(value);
    node.set_value(value);
    Some(())
}
