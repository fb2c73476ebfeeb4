//! From a game, or a labelled position, to the targets of training.

use arrayvec::ArrayVec;
use montano_core::{Board, Move, Square, SquareSet, Symmetry};

use crate::{Label, LabelledPosition, Ply, TrainingGame, recipe::Targets};

/// A position with more legal squares than this trains the value alone.
pub const MAX_MOVES: usize = 35;
/// A move whose target would be this far below the best's, as a power of e, gets none.
const HOPELESS: f32 = 21.0;

/// A position and what the network should say of it.
#[derive(Clone, Copy)]
pub struct Sample {
    /// The discs, as the mover sees them.
    pub board: Board,
    /// The legal squares.
    pub legal: SquareSet,
    /// The mover's margin in discs.
    pub value: f32,
    /// For each legal square, the half discs that it loses against the best.
    pub gaps: [u8; MAX_MOVES],
    /// How the position is turned before the network sees it.
    pub symmetry: Symmetry,
}

impl Sample {
    /// The number of empty squares.
    pub fn empties(&self) -> u32 {
        self.board.empty_squares().len()
    }
}

/// The policy's target: a softmax of the moves' scores.
pub struct PolicyTarget {
    /// A move's share, relative to the best one's, by the half discs that it loses.
    shares: [f32; 256],
}

impl PolicyTarget {
    /// The softmax at the recipe's temperature.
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
pub(super) fn lone_sample(labelled: &LabelledPosition) -> Sample {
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
pub(super) fn samples<'a>(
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

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use montano_core::{Game, Rules};
    use montano_net::Model;

    use super::*;
    use crate::{Importer, Shard, shard_paths};

    #[test]
    fn targets_take_the_movers_side_through_passes_and_draws() {
        let drawn = "d3c5f6f5f4c3c4d2e2b4d1f3b5e3f2f1a4d6e6e7f7b6e8c6b3a5d7a3e1a6g1a2c2c7b8d8c8g8g6h6g5h5g4h4h3g7h8f8h7a8a7b7a1b2g3g2h2h1c1b1";
        let mut with_pass = Game::from_transcript(Rules::Othello, "d3c3b3b2f5a3a1c1e3").unwrap();
        while let Some(next) = with_pass.position().legal_moves().next() {
            with_pass.play(next).unwrap();
        }
        assert_ne!(with_pass.position().board().final_margin().discs(), 0);
        for game in [Game::from_transcript(Rules::Othello, drawn).unwrap(), with_pass] {
            let directory = tempfile::tempdir().unwrap();
            let mut importer =
                Importer::new(directory.path(), Arc::new(Model::untrained()), None, 0).unwrap();
            importer.add(game.clone(), 0).unwrap();
            importer.finish().unwrap();
            let shard = Shard::load(&shard_paths(directory.path()).unwrap()[0]).unwrap();
            let mut count = 0;
            samples(&shard.games()[0], 0.7, &mut Vec::new(), |sample, _| {
                let mover = game
                    .positions()
                    .find(|position| position.board() == sample.board)
                    .unwrap()
                    .to_move();
                assert_eq!(sample.value, f32::from(game.position().result_for(mover).unwrap()));
                count += 1;
            });
            assert_eq!(count, game.transcript().len() / 2);
        }
    }
}
