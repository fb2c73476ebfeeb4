//! Which child a simulation enters, and which move is played.

use crate::{Tuning, node::Node};

/// PUCT among the children of one node that could still raise its mover's proven margin.
///
/// Plain PUCT gives other moves an ever smaller share of the visits, as if a value's error fell
/// as that of a mean does. It falls far more slowly, so a much-visited node keeps up their share.
pub(crate) struct Selection {
    weight: f32,
    /// The exploration that a move gets whatever its prior.
    min: f32,
    floor: i8,
    /// The highest PUCT score so far, and below it the child's index.
    best: u64,
}

impl Selection {
    /// Starts the selection for the next visit to `node`.
    #[inline(always)]
    pub fn new(node: &Node, tuning: &Tuning) -> Self {
        let visits = node.visits() as f32;
        let breadth = tuning.breadth * tuning.broad_visits(visits);
        let weight = tuning.exploration * visits.sqrt() + breadth;
        Self { weight, min: breadth * tuning.broad_prior, floor: -node.bounds().1, best: 0 }
    }

    /// Gives every move a share of the visits that falls only as its loss grows, whatever its
    /// prior, and also if it is proven not to be the best.
    pub fn of_all(visits: u32, tuning: &Tuning) -> Self {
        let min = tuning.multi_pv * (visits as f32 - tuning.multi_pv_from).max(0.0);
        Self { weight: tuning.exploration * (visits as f32).sqrt(), min, floor: i8::MIN, best: 0 }
    }

    /// Considers a child, whose numbers the caller has read.
    #[inline(always)]
    pub fn offer(&mut self, index: usize, value: f32, prior: f32, visits: u32, upper: i8) {
        let puct = value + (self.weight * prior + self.min) / (visits as f32 + 1.0);
        // Positive floats order as their bits do, so one `max` finds the child without a branch.
        let key = u64::from((puct + 128.0).to_bits()) << 8 | index as u64;
        self.best = self.best.max(std::hint::select_unpredictable(upper > self.floor, key, 0));
    }

    /// The index of the child with the highest PUCT score.
    #[inline(always)]
    pub fn index(&self) -> usize {
        self.best as usize & 0xff
    }
}

/// The child that the next visit to `node` enters.
#[inline(always)]
pub(crate) fn explore<'a>(node: &Node, children: &'a [Node], tuning: &Tuning) -> &'a Node {
    let mut selection = Selection::new(node, tuning);
    for (index, child) in children.iter().enumerate() {
        let visits = child.visits();
        selection.offer(index, child.value(), child.prior(), visits, child.bounds().1);
        // Children are sorted by prior, so no later unvisited one has a higher PUCT score.
        if visits == 0 {
            break;
        }
    }
    &children[selection.index()]
}

/// How good a move is to play: its value, less a margin for how little it has been tested.
pub(crate) fn lower_confidence_bound(child: &Node, tuning: &Tuning) -> f32 {
    let (lower, upper) = child.bounds();
    let discount = tuning.caution / (child.visits() as f32 + 0.5).sqrt();
    // Among moves that may be equal, one that is proven to reach the value comes first.
    let certainty = if lower == upper { 1e-3 } else { 0.0 };
    (child.value().min(upper.into()) - discount).max(lower.into()) + certainty
}
