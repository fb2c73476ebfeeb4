//! A node's value from its children's.

use crate::{Tuning, node::Node};

/// Recomputes the value and the bounds of `node`.
///
/// The mean over visits is steady but slow to see a refutation, and the best child is quick but
/// noisy, so the value lies between them, and nearer the best child as visits grow.
#[inline(always)]
pub(crate) fn back_up(node: &Node, children: &[Node], tuning: &Tuning) {
    let (mut sum, mut weight) = (-node.evaluation() * tuning.own_weight, tuning.own_weight);
    let (mut best, mut lower, mut upper) = (f32::MIN, -64, -64);
    for child in children {
        let (value, visits, bounds) = (child.value(), child.visits(), child.bounds());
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
    let share =
        tuning.minimax_share + tuning.minimax_growth * weight / (weight + tuning.minimax_visits);
    let value = mean + share * (best - mean);
    node.set_value(-value.max(lower.into()).min(upper.into()));
    node.set_bounds(-upper, -lower);
}
