//! From a game, or a labelled position, to the targets of training.

use arrayvec::ArrayVec;
use montano_core::{Board, Move, Square, SquareSet, Symmetry};
use montano_recipe::Targets;
use montano_selfplay::{Label, LabelledPosition, Ply, TrainingGame};

/// A position with more legal squares than this trains the value alone.
pub(crate) const MAX_MOVES: usize = 35;
/// A move whose target would be this far below the best's, as a power of e, gets none.
const HOPELESS: f32 = 21.0;

/// A position and what the network should say of it.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub board: Board,
    pub legal: SquareSet,
    /// The mover's margin in discs.
    pub value: f32,
    /// For each legal square, the half discs that it loses against the best.
    pub gaps: [u8; MAX_MOVES],
    /// How the position is turned before the network sees it.
    pub symmetry: Symmetry,
}

impl Sample {
    pub fn empties(&self) -> u32 {
        self.board.empty_squares().len()
    }
}

/// The policy's target: a softmax of the moves' scores.
pub(crate) struct PolicyTarget {
    /// A move's share, relative to the best one's, by the half discs that it loses.
    shares: [f32; 256],
}

impl PolicyTarget {
    pub fn new(targets: &Targets) -> Self {
        let share = |gap: usize| {
            let exponent = 0.5 * gap as f32 / targets.policy_temperature as f32;
            // The largest gap marks a move of which nothing is known.
            if exponent <= HOPELESS && gap < u8::MAX.into() { (-exponent).exp() } else { 0.0 }
        };
        Self { shares: std::array::from_fn(share) }
    }

    /// Each legal square as the network sees it, with its probability.
    #[inline(always)]
    pub fn of(&self, sample: &Sample) -> ArrayVec<(Square, f32), MAX_MOVES> {
        let count = sample.legal.len() as usize;
        // With one legal square, the policy has nothing to get wrong.
        let gaps = if count <= MAX_MOVES { &sample.gaps[..count] } else { &[0] };
        let scale = 1.0 / gaps.iter().map(|&gap| self.shares[usize::from(gap)]).sum::<f32>();
        let mut target = ArrayVec::new();
        for (square, &gap) in sample.legal.into_iter().zip(gaps) {
            target.push((sample.symmetry.square(square), self.shares[usize::from(gap)] * scale));
        }
        target
    }
}

/// The value learns the score. The policy learns the moves' scores, or else the move played.
pub(crate) fn lone_sample(labelled: &LabelledPosition) -> Sample {
    let (mut legal, mut gaps) = (labelled.position.legal_squares(), [u8::MAX; MAX_MOVES]);
    let played = labelled.played.and_then(Move::square);
    match (labelled.best(), played) {
        (Some((_, best)), _) => {
            for &(square, score) in &labelled.move_scores {
                gaps[rank(legal, square).min(MAX_MOVES - 1)] = (2.0 * (best - score)) as u8;
            }
        }
        (None, Some(square)) => gaps[rank(legal, square).min(MAX_MOVES - 1)] = 0,
        // With one legal square, the policy has nothing to get wrong.
        (None, None) => (legal, gaps[0]) = (legal.into_iter().take(1).collect(), 0),
    }
    let (board, value) = (labelled.position.board(), labelled.score.unwrap_or_default());
    Sample { board, legal, value, gaps, symmetry: Symmetry::IDENTITY }
}

/// How many of the legal squares come before `square`.
fn rank(legal: SquareSet, square: Square) -> usize {
    (legal.0 & ((1 << square.index()) - 1)).count_ones() as usize
}

/// The samples of a game, last first, each with the mover's final margin.
///
/// A solved position gets its exact margin. An earlier one gets its search's value, corrected by
/// a share `lambda` of how much better or worse the move played turned out than that search thought. So
/// the result flows back as in TD(λ), but a move that was played to explore is not held against
/// the position.
pub(crate) fn samples<'a>(
    game: &'a TrainingGame,
    lambda: f32,
    plies: &mut Vec<Ply<'a>>,
    mut each: impl FnMut(Sample, f32),
) {
    let mut result = f32::from(game.replay(plies).board().final_margin());
    let mut value = result;
    for ply in plies.iter().rev() {
        // Every ply, a pass too, changes the point of view.
        (value, result) = (-value, -result);
        let Move::Place(square) = ply.played else { continue };
        let played = rank(ply.legal, square);
        let mut gaps = [u8::MAX; MAX_MOVES];
        match ply.label {
            Label::Searched | Label::Solved => {
                let best = ply.scores().fold(f32::MIN, f32::max);
                let surprise = value - ply.scores().nth(played).unwrap_or(best);
                let trust = if ply.label == Label::Solved { 0.0 } else { lambda };
                value = (best + trust * surprise).clamp(-64.0, 64.0);
                for (gap, score) in gaps.iter_mut().zip(ply.scores()) {
                    *gap = (2.0 * (best - score)) as u8;
                }
            }
            Label::Played => gaps[played.min(MAX_MOVES - 1)] = 0,
            _ => continue,
        }
        let (board, legal) = (ply.position.board(), ply.legal);
        each(Sample { board, legal, value, gaps, symmetry: Symmetry::IDENTITY }, result);
    }
}
