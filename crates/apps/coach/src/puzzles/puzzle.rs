//! What each move of a position is worth, and which of them count as right.

use montano_core::{Move, Position, Rules, Square, kernel::Portable};
use montano_mcts::{Agent, BATCH_SIMS, Book, Budget, INTERACTIVE_SIMS, Score, Settings};
use montano_solve::{Limit, Solver};

/// Estimates that differ by less than this many discs do not tell two moves apart.
const TOLERANCE: f32 = 2.0;
/// The most empty squares of a puzzle that a search solves.
const SOLVED: u32 = 20;
/// The same with free placement, where nearly every empty square is a move.
const SOLVED_WITH_FREE_PLACEMENT: u32 = 12;

/// A move of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    /// The square played.
    pub play: Square,
    /// The margin of the side that plays it.
    pub score: Score,
    /// The best answer, unless the opponent has no move or the book ends here.
    pub reply: Option<Square>,
}

fn after(position: &Position, play: Square) -> Position {
    position.play_unchecked(Portable, play.into())
}

impl Candidate {
    /// The settings of an agent for [`searched`](Self::searched).
    pub fn settings(rules: Rules) -> Settings {
        let is_free = rules == Rules::ClassicFreePlacement;
        let mut settings = Settings::new(Budget::Sims(BATCH_SIMS));
        settings.exact = Some(if is_free { SOLVED_WITH_FREE_PLACEMENT } else { SOLVED } - 1);
        settings
    }

    /// A legal move by a search of its own, so that all moves are compared at like effort.
    pub fn searched(position: &Position, play: Square, agent: &mut Agent) -> Self {
        let found = agent.assess(&after(position, play));
        Self { play, score: -found.score, reply: found.best().and_then(Move::square) }
    }

    fn solved(position: &Position, play: Square, solver: &Solver) -> Self {
        let proof = solver.prove(&after(position, play), 0.0, &Limit::NONE);
        Self { play, score: Score::Exact(-proof.lower), reply: proof.best.and_then(Move::square) }
    }
}

/// A position in which the mover has a square, with its moves' scores.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    position: Position,
    /// The best first. There is at least one.
    moves: Vec<Candidate>,
    /// The most discs that a right move loses, among estimates.
    tolerance: f32,
}

impl Puzzle {
    /// The puzzle of these moves, if there are any.
    pub fn new(position: &Position, mut moves: Vec<Candidate>) -> Option<Self> {
        moves.sort_by(|a, b| b.score.discs().total_cmp(&a.score.discs()));
        (!moves.is_empty()).then_some(Self {
            position: *position,
            moves,
            tolerance: TOLERANCE.next_down(),
        })
    }

    /// Solves every move, however long that takes. There is no puzzle if the mover has no square.
    pub fn solved(position: &Position, solver: &Solver) -> Option<Self> {
        let squares = position.legal_squares().into_iter();
        Self::new(position, squares.map(|play| Candidate::solved(position, play, solver)).collect())
    }

    /// The position as `book` scores it, if the book knows it well. A move is right if it loses at
    /// most `tolerance` discs.
    pub fn booked(position: &Position, book: &Book, tolerance: f32) -> Option<Self> {
        let known = |position: &Position| book.entry_beside(position, INTERACTIVE_SIMS as f64);
        let moves = known(position)?.moves.into_iter().filter_map(|each| {
            let play = each.play.square()?;
            let reply = known(&after(position, play)).and_then(|next| next.moves[0].play.square());
            Some(Candidate { play, score: Score::Estimate(each.discs), reply })
        });
        Some(Self { tolerance, ..Self::new(position, moves.collect())? })
    }

    /// The position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves, the best first.
    pub fn moves(&self) -> &[Candidate] {
        &self.moves
    }

    /// A move that no other beats.
    pub fn best(&self) -> Candidate {
        self.moves[0]
    }

    /// Whether every score is proved.
    pub fn is_exact(&self) -> bool {
        self.moves.iter().all(|each| each.score.is_exact())
    }

    /// The discs that `play` gives away, if it is one of the moves.
    pub fn loss(&self, play: Square) -> Option<f32> {
        let candidate = self.moves.iter().find(|each| each.play == play)?;
        Some(self.best().score.discs() - candidate.score.discs())
    }

    /// Whether `play` is as good as the best: exactly, or among estimates within its tolerance.
    pub fn is_right(&self, play: Square) -> bool {
        self.loss(play)
            .is_some_and(|loss| loss == 0.0 || (!self.is_exact() && loss <= self.tolerance))
    }

    /// The moves that are right.
    pub fn answers(&self) -> impl Iterator<Item = Square> {
        self.moves.iter().map(|each| each.play).filter(|&play| self.is_right(play))
    }

    /// Whether any move is wrong.
    pub fn has_wrong_move(&self) -> bool {
        self.answers().count() < self.moves.len()
    }
}
