//! What is known about the moves of the root, from the tree and then from the solver.

use montano_core::{Margin, Move, Position, Symmetry};
use montano_solve::Proof;
use rand::{Rng, RngExt};

use crate::{
    Analysis, Score, ScoredMove, Tuning,
    multi_pv::originals,
    search::{Context, Search},
    select::lower_confidence_bound,
};

/// Moves whose values differ by less than this many discs are chosen between at random.
const NEAR_TIE: f32 = 0.05;

#[derive(Clone)]
pub(crate) struct RootMove {
    pub scored: ScoredMove,
    /// The move and the play expected after it, if lines are wanted.
    pub line: Vec<Move>,
    /// The mirror image of the move that stands for it, and the symmetry that takes that to it.
    original: (Move, Symmetry),
}

impl RootMove {
    pub fn is_original(&self) -> bool {
        self.original.0 == self.scored.play
    }
}

#[derive(Clone)]
pub(crate) struct RootMoves {
    /// The choice first.
    pub moves: Vec<RootMove>,
    /// Whether no move is better than the choice's exact score.
    pub is_proven: bool,
}

impl RootMoves {
    /// The tree's view of the root.
    pub fn of_tree(search: &Search, context: Context, rng: &mut impl Rng) -> Self {
        let (children, tuning) = (search.moves(), &context.settings.tuning);
        let is_proven = search.root().is_proven();
        let root_move = |(index, (original, turn)): (usize, (usize, Symmetry))| {
            let (play, visits) = (children[index].play(), children[index].visits());
            let original = &children[original];
            let error =
                if original.is_proven() { 0.0 } else { usual_error(original.visits(), context) };
            RootMove {
                scored: ScoredMove {
                    play,
                    score: original.score(),
                    visits,
                    confidence: None,
                    error,
                    is_from_book: false,
                },
                line: if context.is_multi_pv { search.line(original, context) } else { Vec::new() },
                original: (original.play(), turn),
            }
        };
        let originals = originals(context.position, children).into_iter();
        let mut moves: Vec<_> = originals.enumerate().map(root_move).collect();
        let choice = choose(search, &moves, tuning, rng);
        moves[..=choice].rotate_right(1);
        Self { moves, is_proven }
    }

    /// The mover's margin. One move's proof says nothing of it while another might be better.
    pub fn score(&self) -> Score {
        let best = self.moves[0].scored.score;
        if self.is_proven { best } else { Score::Estimate(best.discs()) }
    }

    /// Makes `play`, or the mirror image that stands for it, the choice.
    pub fn prefer(&mut self, play: Move) -> &mut RootMove {
        let index = |play| self.moves.iter().position(|each| each.scored.play == play);
        let original = index(play).and_then(|at| index(self.moves[at].original.0));
        self.moves[..=original.expect("the move is legal")].rotate_right(1);
        &mut self.moves[0]
    }

    /// Makes the solver's move the choice, if it has proved enough about it.
    pub fn adopt(&mut self, proof: &Proof) {
        let (Some(best), score) = (proof.best, self.score()) else { return };
        // Short of an exact score, a move is better than the tree's if it is sure to win, or sure
        // to get what the tree only hopes for.
        let assured = f32::from(proof.lower);
        let convincing = proof.lower > Margin::DRAW || assured >= score.discs();
        if proof.exact().is_none() && (score.is_exact() || !convincing) {
            return;
        }
        let best = &mut self.prefer(best).scored;
        let estimate = Score::Estimate(best.score.discs().clamp(assured, proof.upper.into()));
        (best.score, best.confidence) = (proof.exact().map_or(estimate, Score::Exact), None);
        best.error = proof.exact().map_or(best.error, |_| 0.0);
        self.is_proven = proof.exact().is_some();
        self.cap_other_estimates(proof.upper.into());
    }

    /// Lowers the estimates of the moves not chosen to at most `ceiling`.
    pub fn cap_other_estimates(&mut self, ceiling: f32) {
        for other in &mut self.moves[1..] {
            if let Score::Estimate(discs) = &mut other.scored.score {
                *discs = discs.min(ceiling);
            }
        }
    }

    /// Sets the line of the move at `index` from a line of `position` that starts with it or with
    /// a mirror image of it.
    pub fn set_line(&mut self, index: usize, position: &Position, line: &[Move]) {
        let root_move = &mut self.moves[index];
        let is_fit = |turn: &Symmetry| {
            line.first().is_some_and(|first| first.transformed(*turn) == root_move.scored.play)
                && position.transformed(*turn) == *position
        };
        if let Some(turn) = Symmetry::ALL.into_iter().find(is_fit) {
            root_move.line = line.iter().map(|play| play.transformed(turn)).collect();
        }
    }

    /// The choice, and then the other moves from best to worst.
    pub fn analysis(&self, sims: u64) -> Analysis {
        let whole = |root_move: &RootMove| {
            let (play, turn) = root_move.original;
            let original = self.moves.iter().find(|each| each.scored.play == play);
            let RootMove { scored, line, .. } = original.expect("the move is legal");
            let scored = ScoredMove { play: root_move.scored.play, ..*scored };
            (scored, line.iter().map(|play| play.transformed(turn)).collect::<Vec<_>>())
        };
        let mut moves: Vec<_> = self.moves.iter().map(whole).collect();
        moves[1..].sort_by(|a, b| b.0.score.discs().total_cmp(&a.0.score.discs()));
        let (moves, mut lines): (Vec<_>, Vec<_>) = moves.into_iter().unzip();
        lines.retain(|line| !line.is_empty());
        let line = lines.first().cloned().unwrap_or_default();
        Analysis { score: self.score(), moves, line, lines, sims }
    }
}

/// The mean error in discs of a move's value after one visit, and what each tenfold of visits adds,
/// as `just calibrate` has measured them of the built-in model.
const TREE_ERROR: [f32; 2] = [3.57, -0.54];
/// That fit is from 22 to 24 empty squares. Further from the end, the error stops falling here.
const MIN_TREE_ERROR: f32 = 1.3;

fn usual_error(visits: u32, context: Context) -> f32 {
    let error = TREE_ERROR[0] + TREE_ERROR[1] * libm::log10f(visits.max(1) as f32);
    error.max(MIN_TREE_ERROR) * context.solver.error_scale()
}

/// The index of the move to play.
fn choose(search: &Search, moves: &[RootMove], tuning: &Tuning, rng: &mut impl Rng) -> usize {
    let (mut choice, mut highest) = (0, f32::MIN);
    for (index, child) in search.moves().iter().enumerate() {
        let noise = if search.root().is_proven() { 0.0 } else { rng.random_range(0.0..NEAR_TIE) };
        let value = lower_confidence_bound(child, tuning) + noise;
        if value > highest && moves[index].is_original() {
            (choice, highest) = (index, value);
        }
    }
    choice
}
