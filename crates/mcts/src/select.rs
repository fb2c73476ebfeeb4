//! Which child a simulation enters, and which move is played.

use crate::{Tuning, node::Node};

/// PUCT among the children that could still raise the mover's proven margin, `floor`.
#[inline(always)]
pub(crate) fn explore<'a>(
    children: &'a [Node],
    visits: u32,
    floor: i8,
    tuning: &Tuning,
) -> &'a Node {
    let weight = tuning.exploration * (visits as f32).sqrt();
    let mut best = 0;
    for (index, child) in children.iter().enumerate() {
        let visits = child.visits();
        let urgency = child.value() + weight * child.prior() / (visits as f32 + 1.0);
        // Positive floats order as their bits do, so one `max` finds the child without a branch.
        let key = u64::from((urgency + 128.0).to_bits()) << 8 | index as u64;
        best = best.max(std::hint::select_unpredictable(child.bounds().1 > floor, key, 0));
        // Children are sorted by prior, so no later unvisited one is more urgent.
        if visits == 0 {
            break;
        }
    }
    &children[best as usize & 0xff]
}

/// How good a move is to play: its value, less a margin for how little it has been tested.
pub(crate) fn merit(child: &Node, tuning: &Tuning) -> f32 {
    let (lower, upper) = child.bounds();
    let doubt = tuning.caution / (child.visits() as f32 + 0.5).sqrt();
    // Among moves that may be equal, one that is proven to reach the value comes first.
    let certainty = if lower == upper { 1e-3 } else { 0.0 };
    (child.value().min(upper.into()) - doubt).max(lower.into()) + certainty
}
