//! How a move gets its score from the position that it leads to.
//!
//! Every estimate may be wrong, so a player with two moves at 0 is better off than a player with
//! one: either may turn out to win. Minimax overlooks that, so the builder uses a *soft maximum*
//! (log-sum-exp) of the scores. Among proved scores, the soft maximum is the maximum.

use super::{
    BookMove,
    draft::{BookDraft, Link, Node},
    entry::Work,
};

/// The temperature of the soft maximum, in discs.
const TEMPERATURE: f32 = 0.6;
/// Scores are rounded to this many discs. A smaller difference is noise.
const RESOLUTION: f32 = 0.5;

pub(crate) fn rounded(discs: f32) -> f32 {
    (discs / RESOLUTION).round() * RESOLUTION
}

/// What the moves of a position say about it.
#[derive(Clone, Copy)]
struct Summary {
    max: f32,
    soft_max: f32,
    work: Work,
}

impl Summary {
    fn of(node: &Node) -> Self {
        let (max, moves) = (node.best_score(), &node.entry.moves);
        let weight = |each: &BookMove| libm::expf((each.discs - max) / TEMPERATURE);
        let estimates: f32 = moves.iter().filter(|each| each.work < Work::PROOF).map(weight).sum();
        // Of the proved moves, only the best can matter.
        let proofs = moves.iter().filter(|each| each.work == Work::PROOF).map(weight);
        let gain = TEMPERATURE * libm::logf(estimates + proofs.fold(0.0, f32::max));
        Self { max, soft_max: (max + rounded(gain)).min(64.0), work: node.entry.work() }
    }
}

impl BookDraft {
    /// Makes each move that stays in the book agree with the position that it leads to.
    /// A book that agrees with itself does not change, whether minimax or the builder made it.
    pub fn back_up(&mut self) {
        self.back_up_by(|discs, next| discs.max(-next.soft_max).min(-next.max));
    }

    /// Scores each move that stays in the book by the soft maximum of the position that it leads to.
    pub(crate) fn back_up_softly(&mut self) {
        self.back_up_by(|_, next| -next.soft_max);
    }

    /// `rescore` gets a move's old score and the position after it.
    fn back_up_by(&mut self, rescore: impl Fn(f32, Summary) -> f32) {
        self.link();
        let mut summaries = vec![None; self.len()];
        for &number in self.layers.iter().flatten() {
            let node = &mut self.nodes[number as usize];
            for (scored, link) in node.entry.moves.iter_mut().zip(&mut node.links) {
                let Some(child) = link.node() else { continue };
                let next: Summary = summaries[child].expect("a move leads to an earlier layer");
                if matches!(link, Link::Follows(_)) || next.work >= scored.work {
                    (scored.discs, scored.work) = (rescore(scored.discs, next), next.work);
                    *link = Link::Follows(child as u32);
                }
            }
            summaries[number as usize] = Some(Summary::of(node));
        }
    }
}
