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

/// A node that a simulation went through.
pub(crate) struct Step<'a> {
    node: &'a Node,
    position: Position,
    children: &'a [Node],
    /// The child that the next visit enters, as found by the backup.
    next: Option<&'a Node>,
}

/// A thread's last descent. A game has at most 64 discs, with a pass before each.
pub(crate) type Path<'a> = ArrayVec<Step<'a>, { 2 * 64 + 1 }>;

/// A node gets its value on its first visit, and its children on its second.
#[inline(always)]
pub(crate) fn simulate<'a>(
    kernel: impl Kernel,
    context: &Context<'a>,
    (root, start): (&'a Node, Position),
    path: &mut Path<'a>,
) {
    let mut node = retrace(root, path);
    let mut position = match path.last() {
        Some(step) => step.position.play_unchecked(kernel, node.play()),
        None => start,
    };
    loop {
        let visits = node.visits();
        if visits == 0 {
            evaluate(kernel, context, node, &position);
            break;
        }
        let mut link = node.children();
        if link == Link::NONE && !node.is_proven() {
            // With the arena full, the node stays a leaf.
            let Some(new) = expand(kernel, context, &position, -node.evaluation()) else { break };
            node.set_children(new);
            link = new;
        }
        if node.is_proven() {
            node.set_visits(visits.saturating_add(1));
            break;
        }
        let children = context.tree.siblings(link);
        let child = select::explore(node, children, &context.tuning);
        node.set_visits(visits.saturating_add(1));
        if context.shared {
            // Steers the other threads elsewhere, until the backup recomputes the value.
            node.set_value(node.value() - context.tuning.virtual_loss / (visits as f32).sqrt());
        }
        path.push(Step { node, position, children, next: None });
        (node, position) = (child, position.play_unchecked(kernel, child.play()));
    }
    for step in path.iter_mut().rev() {
        // Another thread may change the children before the next visit.
        step.next = back_up(step.node, step.children, &context.tuning).filter(|_| !context.shared);
    }
}

/// Descends for as long as the way is that of the last descent, whose choices and positions are
/// known. Returns the node reached, with `path` cut to the nodes above it.
#[inline(always)]
fn retrace<'a>(root: &'a Node, path: &mut Path<'a>) -> &'a Node {
    let (mut node, mut depth) = (root, 0);
    while let Some(step) = path.get(depth)
        && let Some(next) = step.next.filter(|_| std::ptr::eq(step.node, node))
    {
        node.set_visits(node.visits().saturating_add(1));
        (node, depth) = (next, depth + 1);
    }
    path.truncate(depth);
    node
}
