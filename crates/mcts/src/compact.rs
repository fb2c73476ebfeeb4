//! Making room: copying the part of a tree that is worth keeping into an empty one.

use montano_core::{Position, kernel::Portable};
use montano_solve::Limit;

use crate::{node::Link, tree::Tree};

/// Copies the children of `position`, and below them every node with at least `least_visits`,
/// until `to` is half full or `limit` is reached. The likeliest moves go first.
pub(crate) fn copy(
    from: &Tree,
    to: &Tree,
    position: &Position,
    link: Link,
    least_visits: u32,
    limit: Limit,
) -> Link {
    if let Some(copied) = to.find(position) {
        return copied;
    }
    let originals = from.siblings(link);
    if originals.is_empty() || to.used() > to.capacity() / 2 {
        return Link::NONE;
    }
    let Some(copied) = to.allocate(originals.len()) else { return Link::NONE };
    for (node, original) in to.siblings(copied).iter().zip(originals) {
        node.copy_from(original);
        if original.visits() >= least_visits && !limit.is_reached() {
            let next = position.play_unchecked(Portable, original.play());
            node.set_children(copy(from, to, &next, original.children(), least_visits, limit));
        }
        if node.children() != Link::NONE {
            node.set_evaluation(original.evaluation());
        }
    }
    to.insert(position, copied);
    copied
}
