//! A node's value from its children's.

use crate::{Tuning, node::Node, select::Selection};

/// Recomputes the value and the bounds of `node`.
///
/// The mean over visits is steady but slow to see a refutation, and the best child is quick but
/// noisy, so the value lies between them, and nearer the best child as visits grow.
///
/// The same pass finds the child that the next visit will enter, unless the bounds have changed.
#[inline(always)]
pub(crate) fn back_up(node: &Node, children: &[Node], tuning: &Tuning) {
    let mut next = Selection::new(node, tuning);
    let (mut sum, mut weight) = (-node.evaluation() * tuning.own_weight, tuning.own_weight);
    let (mut best, mut lower, mut upper) = (f32::MIN, -64, -64);
    for (index, child) in children.iter().enumerate() {
        let (value, visits, bounds) = (child.value(), child.visits(), child.bounds());
        next.offer(index, value, child.prior(), visits, bounds.1);
        sum += value * visits as f32;
        weight += visits as f32;
        best = if value > best { value } else { best };
        (lower, upper) = (lower.max(bounds.0), upper.max(bounds.1));
        // Children are first visited in order, so the rest are guesses below this one.
        if visits == 0 {
            break;
        }
    }
    let mean = sum / weight;
    let growth =
        tuning.minimax_growth * weight + tuning.broad_minimax * tuning.broad_visits(weight);
    let share = tuning.minimax_share + growth / (weight + tuning.minimax_visits);
    let value = mean + share * (best - mean);
    node.set_value(-value.max(lower.into()).min(upper.into()));
    node.set_next((node.bounds() == (-upper, -lower)).then_some(next.index()));
    node.set_bounds(-upper, -lower);
}
