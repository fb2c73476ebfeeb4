//! One simulation: down from the root to a leaf, and back up.

use arrayvec::ArrayVec;
use montano_core::{Position, kernel::Kernel};
use montano_net::Model;
use montano_solve::Solver;

use crate::{
    Tuning,
    backup::back_up,
    expand::expand,
    leaf::evaluate,
    node::{Link, Node},
    select,
    tree::Tree,
};

/// What all simulations of a search share.
pub(crate) struct Context<'a> {
    pub tree: &'a Tree,
    pub model: &'a Model,
    pub solver: &'a Solver,
    pub tuning: Tuning,
    /// Leaves with at most this many empty squares are solved.
    pub leaf_empties: u32,
    /// Whether other threads are in the tree.
    pub shared: bool,
}

/// A game has at most 64 discs, with a pass before each.
const LONGEST_PATH: usize = 2 * 64 + 1;

/// A node gets its value on its first visit, and its children on its second.
#[inline(always)]
pub(crate) fn simulate(
    kernel: impl Kernel,
    context: &Context,
    root: &Node,
    mut position: Position,
) {
    let mut path = ArrayVec::<(&Node, &[Node]), LONGEST_PATH>::new();
    let mut node = root;
    loop {
        let visits = node.visits();
        if visits == 0 {
            evaluate(kernel, context, node, &position);
            break;
        }
        node.set_visits(visits.saturating_add(1));
        if node.is_proven() {
            break;
        }
        let mut link = node.children();
        if link == Link::NONE {
            let Some(new) = expand(kernel, context, &position, -node.evaluation()) else { break };
            node.set_children(new);
            link = new;
        }
        if context.shared {
            // Steers the other threads elsewhere, until the backup recomputes the value.
            node.set_value(node.value() - context.tuning.virtual_loss / (visits as f32).sqrt());
        }
        let children = context.tree.siblings(link);
        path.push((node, children));
        node = select::explore(children, visits, -node.bounds().1, &context.tuning);
        position = position.play_unchecked(kernel, node.play());
    }
    for &(node, children) in path.iter().rev() {
        back_up(node, children, &context.tuning);
    }
}
