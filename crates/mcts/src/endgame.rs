//! Replacing the tree's estimates with the solver's proofs.

use montano_core::{Margin, Position, kernel::Portable};
use montano_solve::{Limit, Proof, Solver};

use crate::{Analysis, Score};

/// Puts the solver's move first, if it has proved enough about it.
pub(crate) fn adopt(analysis: &mut Analysis, proof: &Proof) {
    let Some(at) = analysis.moves.iter().position(|scored| Some(scored.play) == proof.best) else {
        return;
    };
    // Short of an exact score, a move is better than the tree's if it is sure to win, or sure to
    // get what the tree only hopes for.
    let assured = f32::from(proof.lower);
    let convincing = proof.lower > Margin::DRAW || assured >= analysis.score.discs();
    if proof.exact().is_none() && (analysis.score.is_exact() || !convincing) {
        return;
    }
    analysis.moves[..=at].rotate_right(1);
    let best = &mut analysis.moves[0];
    let estimate = Score::Estimate(best.score.discs().clamp(assured, proof.upper.into()));
    best.score = proof.exact().map_or(estimate, Score::Exact);
    analysis.score = best.score;
    analysis.cap_other_estimates(proof.upper.into());
}

/// Solves each move that is still an estimate, until `limit`.
pub(crate) fn solve_others(
    analysis: &mut Analysis,
    solver: &Solver,
    position: &Position,
    limit: Limit,
) {
    for scored in analysis.moves.iter_mut().filter(|scored| !scored.score.is_exact()) {
        let next = position.play_unchecked(Portable, scored.play);
        let Some(margin) = solver.prove(&next, -scored.score.discs(), limit).exact() else {
            return;
        };
        scored.score = Score::Exact(-margin);
    }
}
