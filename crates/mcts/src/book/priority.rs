//! Which lines of a book matter most (drop-out expansion).
//!
//! A line costs a little for each move, and more for each move that is not the best. So best play
//! is followed far, down to where the solver can judge it, and errors are followed less far.

use montano_core::Position;

use super::draft::{BookDraft, Node};

/// What every move costs, in discs.
const MOVE_COST: f32 = 0.1;
/// What a move other than the best costs beside its loss, and what each move before it adds to that.
/// Players need more of the early alternatives than of the late ones.
const BRANCH_COST: [f32; 2] = [0.15, 0.015];
/// The cost of a named opening, however it is reached.
const ROOT_COST: f32 = 2.0;

/// The cost that each move of `node` adds to a line.
pub(crate) fn move_costs(node: &Node) -> impl Iterator<Item = f32> {
    let moves = &node.entry.moves;
    let first = moves.iter().max_by(|a, b| {
        let known = a.work.cmp(&b.work).then(a.play.to_byte().cmp(&b.play.to_byte()));
        (a.discs + 0.0).total_cmp(&(b.discs + 0.0)).then(known)
    });
    let first = *first.expect("a node has a move");
    let made = (node.key.mover | node.key.opponent).count_ones().saturating_sub(4);
    let branch = BRANCH_COST[0] + BRANCH_COST[1] * made as f32;
    moves.iter().map(move |each| match each.play == first.play {
        true => MOVE_COST,
        false => MOVE_COST + branch + (first.discs - each.discs),
    })
}

impl BookDraft {
    /// For each node, the cost of its cheapest line from the first of `roots`, or from another.
    pub(crate) fn costs(&self, roots: &[Position]) -> Vec<f32> {
        let mut costs = vec![f32::INFINITY; self.len()];
        for (index, root) in roots.iter().enumerate().rev() {
            if let Some(node) = self.find(root) {
                costs[node as usize] = if index == 0 { 0.0 } else { ROOT_COST };
            }
        }
        for &number in self.layers.iter().rev().flatten() {
            let (node, cost) = (&self.nodes[number as usize], costs[number as usize]);
            for (link, more) in node.links.iter().zip(move_costs(node)) {
                if let Some(child) = link.node() {
                    costs[child] = costs[child].min(cost + more);
                }
            }
        }
        costs
    }

    /// Its `size` positions nearest to best play from the first of `roots`, or else from another.
    /// Every move keeps its score, so the smaller book knows as much about the positions it has.
    #[must_use]
    pub fn cut_to(mut self, size: usize, roots: &[Position]) -> Self {
        self.back_up();
        let mut nodes: Vec<_> = self.costs(roots).into_iter().zip(self.nodes).collect();
        nodes.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.key.cmp(&b.1.key)));
        nodes.into_iter().take(size).map(|(_, node)| (node.position(), node.entry)).collect()
    }
}
