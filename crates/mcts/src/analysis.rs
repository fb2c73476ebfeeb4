use std::{fmt, ops::Neg};

use montano_core::{Margin, Move, Symmetry};

/// The mover's final margin, as far as it is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    /// Proved.
    Exact(Margin),
    /// Expected, in discs.
    Estimate(f32),
}

impl Score {
    /// The margin as a number.
    pub fn discs(self) -> f32 {
        match self {
            Self::Exact(margin) => margin.into(),
            Self::Estimate(discs) => discs,
        }
    }

    /// Whether it is proved.
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exact(_))
    }
}

impl Neg for Score {
    type Output = Self;

    /// The other side's margin.
    fn neg(self) -> Self {
        match self {
            Self::Exact(margin) => Self::Exact(-margin),
            Self::Estimate(discs) => Self::Estimate(-discs),
        }
    }
}

impl fmt::Display for Score {
    /// A proved margin has no decimals.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(margin) => margin.fmt(f),
            Self::Estimate(discs) if discs.abs() < 0.05 => f.pad("+0.0"),
            Self::Estimate(discs) => f.pad(&format!("{discs:+.1}")),
        }
    }
}

/// A legal move, and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ScoredMove {
    /// The move.
    pub play: Move,
    /// The margin of the side that plays it.
    pub score: Score,
    /// The simulations that have gone through it, earlier searches' included.
    pub visits: u32,
    /// For an estimate from a selective solve, how often in percent such a score is exactly right, as
    /// measured in hard positions. A proof is [exact](Score::Exact) instead.
    pub confidence: Option<u8>,
    /// How many discs such a score is usually from the truth, in hard positions. A proof has 0.
    pub error: f32,
    /// Whether the score is the [book's](crate::Book::judge).
    pub is_from_book: bool,
}

/// What the agent found in a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The mover's margin.
    pub score: Score,
    /// Every legal move: the agent's choice, then the others from best to worst.
    pub moves: Vec<ScoredMove>,
    /// The play that the agent expects, passes included.
    pub line: Vec<Move>,
    /// For each of `moves`, that move and the play expected after it. Empty when `line` is.
    pub lines: Vec<Vec<Move>>,
    /// The simulations run, each one descent from the root.
    pub sims: u64,
}

impl Analysis {
    /// The agent's choice, unless the game is over.
    pub fn best(&self) -> Option<Move> {
        self.moves.first().map(|scored| scored.play)
    }

    /// The [confidence](ScoredMove::confidence) of the position's score.
    pub fn confidence(&self) -> Option<u8> {
        self.moves.first()?.confidence
    }

    /// Whether the position's score is the [book's](ScoredMove::is_from_book).
    pub fn is_from_book(&self) -> bool {
        self.moves.first().is_some_and(|best| best.is_from_book)
    }

    /// The usual [error](ScoredMove::error) of the position's score.
    pub fn error(&self) -> f32 {
        let mut errors = self.moves.iter().map(|scored| scored.error);
        // The best move may be proved while another might still be better.
        if self.score.is_exact() { 0.0 } else { errors.find(|&error| error > 0.0).unwrap_or(0.0) }
    }

    /// That of the position turned by `symmetry`.
    pub(crate) fn transformed(mut self, symmetry: Symmetry) -> Self {
        let moves = self.moves.iter_mut().map(|scored| &mut scored.play);
        for play in moves.chain(&mut self.line).chain(self.lines.iter_mut().flatten()) {
            *play = play.transformed(symmetry);
        }
        self
    }
}
