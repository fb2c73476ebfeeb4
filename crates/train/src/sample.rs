//! From a game to the targets of its positions.

use montano_core::{Board, Move, SquareSet, Symmetry};
use montano_recipe::Targets;
use montano_selfplay::{Label, Ply, TrainingGame};

/// A position with more legal squares than this trains the value alone.
pub(crate) const MOST_MOVES: usize = 35;

/// A position and what the network should say of it.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub board: Board,
    pub legal: SquareSet,
    /// The mover's margin in discs.
    pub value: f32,
    /// For each legal square, the half discs that it loses against the best.
    pub gaps: [u8; MOST_MOVES],
    /// How the position is turned before the network sees it.
    pub symmetry: Symmetry,
}

impl Sample {
    pub fn empties(&self) -> u32 {
        self.board.empty_squares().len()
    }
}

/// Whether a game is kept out of training, to measure the loss on. The second game is, so that
/// any two have one.
pub(crate) fn is_held_out(game: &TrainingGame) -> bool {
    game.number() % 32 == 1
}

/// The samples of a game, last first, each with the mover's final margin.
///
/// A solved position gets its exact margin. An earlier one gets its search's value, corrected by
/// a share of how much better or worse the move played turned out than that search thought. So
/// the result flows back as in TD(λ), but a move that was played to explore is not held against
/// the position.
pub(crate) fn samples<'a>(
    game: &'a TrainingGame,
    targets: &Targets,
    plies: &mut Vec<Ply<'a>>,
    mut each: impl FnMut(Sample, f32),
) {
    let mut result = f32::from(game.replay(plies).board().final_margin());
    let mut value = result;
    for ply in plies.iter().rev() {
        // Every ply, a pass too, changes the point of view.
        (value, result) = (-value, -result);
        let Move::Place(square) = ply.played else { continue };
        let played = (ply.legal.0 & ((1 << square.index()) - 1)).count_ones() as usize;
        let mut gaps = [u8::MAX; MOST_MOVES];
        match ply.label {
            Label::Searched | Label::Solved => {
                let best = ply.scores().fold(f32::MIN, f32::max);
                let surprise = value - ply.scores().nth(played).unwrap_or(best);
                let trust = if ply.label == Label::Solved { 0.0 } else { targets.lambda as f32 };
                value = (best + trust * surprise).clamp(-64.0, 64.0);
                for (gap, score) in gaps.iter_mut().zip(ply.scores()) {
                    *gap = (2.0 * (best - score)) as u8;
                }
            }
            Label::Played => gaps[played.min(MOST_MOVES - 1)] = 0,
            _ => continue,
        }
        let (board, legal) = (ply.position.board(), ply.legal);
        each(Sample { board, legal, value, gaps, symmetry: Symmetry::IDENTITY }, result);
    }
}
