//! Making room: copying the part of a tree that is worth keeping into an empty one.

use montano_core::{Position, kernel::Portable};

use crate::{clock::Deadline, node::Link, tree::Tree};

/// Copies the children of `position`, and below them every node with at least `min_visits`,
/// until `to` is half full or `deadline` has come. The likeliest moves go first. All visits are
/// shifted right by `shift` bits.
pub(crate) fn copy(
    from: &Tree,
    to: &Tree,
    position: &Position,
    link: Link,
    (min_visits, shift): (u32, u32),
    deadline: Deadline,
) -> Link {
    if link.solved_levels() > 0 {
        return link;
    }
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
        node.set_visits(original.visits().div_ceil(1 << shift));
        if original.visits() >= min_visits && !deadline.has_come() {
            let next = position.play_unchecked(Portable, original.play());
            node.set_children(copy(
                from,
                to,
                &next,
                original.children(),
                (min_visits, shift),
                deadline,
            ));
        }
        if node.children() != Link::NONE {
            node.set_evaluation(original.evaluation());
        }
    }
    to.insert(position, copied);
    copied
}
