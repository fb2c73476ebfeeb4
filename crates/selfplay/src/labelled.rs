//! A position that stands alone, with what is known about it.

use montano_core::{Color, Margin, Move, Position, Rules, Square, SquareSet, derive_seed};
use serde::{Deserialize, Serialize};

/// A position with its labels: a row of a dataset. Every margin is the mover's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LabelledPosition {
    /// The position.
    pub position: Position,
    /// The number of its game, from 1. Training holds positions out by game.
    pub game: u64,
    /// What the position is worth, in discs.
    pub score: Option<f32>,
    /// Whether `score` and `move_scores` are proved.
    pub exact: bool,
    /// The margins after some or all of the legal squares, from a1 to h8.
    pub move_scores: Vec<(Square, f32)>,
    /// The move that was played.
    pub played: Option<Move>,
    /// How the game ended.
    pub result: Option<Margin>,
}

/// A label that cannot belong to its position.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum LabelError {
    /// A margin that no game can end with.
    #[error("the score {0} is not from -64 to 64")]
    Range(f32),
    /// A move that was played or scored.
    #[error(transparent)]
    Illegal(#[from] montano_core::IllegalMove),
    /// A square with two scores.
    #[error("{0} has more than one score")]
    Repeated(Square),
}

impl LabelledPosition {
    /// A position of which nothing is known yet.
    pub fn new(position: Position, game: u64) -> Self {
        let move_scores = Vec::new();
        Self { position, game, score: None, exact: false, move_scores, played: None, result: None }
    }

    /// The first of the squares with the highest score.
    pub fn best(&self) -> Option<(Square, f32)> {
        self.move_scores.iter().copied().reduce(|a, b| if b.1 > a.1 { b } else { a })
    }

    /// Puts `move_scores` in order, and holds the labels to the position.
    ///
    /// # Errors
    /// At the first label that cannot be right.
    pub fn checked(mut self) -> Result<Self, LabelError> {
        self.move_scores.sort_by_key(|(square, _)| square.index());
        let mut scores = self.move_scores.iter().map(|&(_, score)| score).chain(self.score);
        if let Some(score) = scores.find(|score| !(-64.0..=64.0).contains(score)) {
            return Err(LabelError::Range(score));
        }
        if let Some(pair) = self.move_scores.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(LabelError::Repeated(pair[0].0));
        }
        for play in self.move_scores.iter().map(|&(square, _)| square.into()).chain(self.played) {
            self.position.play(play)?;
        }
        Ok(self)
    }

    /// As the network can learn it: with a score, under Othello's rules, and with a square for the
    /// mover, after a forced pass if need be.
    pub(crate) fn teachable(self) -> Option<Self> {
        let score = self.score.filter(|_| self.position.rules() == Rules::Othello)?;
        if self.position.must_pass() {
            let (position, result) = (self.position.passed(), self.result.map(|margin| -margin));
            return Some(Self { position, score: Some(-score), played: None, result, ..self });
        }
        (!self.position.is_over()).then_some(self)
    }
}

/// A [teachable](LabelledPosition::teachable) position in a shard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StoredPosition {
    game: u64,
    /// Black's discs, White's, and whether Black moves.
    setup: (u64, u64, bool),
    score: Discs,
    exact: bool,
    move_scores: Vec<(u8, Discs)>,
    played: Option<u8>,
    result: Option<i8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Discs(f32);

// Only checked labels are stored, and none of those is NaN.
impl Eq for Discs {}

impl StoredPosition {
    pub fn new(labelled: &LabelledPosition) -> Self {
        let (position, scores) = (labelled.position, labelled.move_scores.iter());
        let [black, white] = [Color::Black, Color::White].map(|side| position.discs(side).0);
        Self {
            game: labelled.game,
            setup: (black, white, position.to_move() == Color::Black),
            score: Discs(labelled.score.unwrap_or_default()),
            exact: labelled.exact,
            move_scores: scores.map(|&(at, score)| (at.index() as u8, Discs(score))).collect(),
            played: labelled.played.map(Move::to_byte),
            result: labelled.result.map(|margin| margin.discs() as i8),
        }
    }

    /// The position, unless it or a label is not one that could have been stored.
    pub fn unpack(&self) -> Option<LabelledPosition> {
        let (black, white, black_moves) = self.setup;
        let mover = if black_moves { Color::Black } else { Color::White };
        let position = Position::from_discs(SquareSet(black), SquareSet(white), mover).ok()?;
        let scores = self.move_scores.iter().map(|&(at, score)| Some((Square::new(at)?, score.0)));
        let labelled = LabelledPosition {
            position,
            game: self.game,
            score: Some(self.score.0),
            exact: self.exact,
            move_scores: scores.collect::<Option<_>>()?,
            played: self.played.map_or(Some(None), |byte| Move::from_byte(byte).map(Some))?,
            result: self.result.map(|discs| Margin::new(discs.into())),
        };
        labelled.checked().ok().filter(|_| !position.legal_squares().is_empty())
    }

    /// A hash of the position and its labels, whatever game it is from.
    pub fn hash(&self) -> u64 {
        self.parts().skip(1).fold(0, derive_seed)
    }

    /// Numbers that tell it from any other.
    pub fn parts(&self) -> impl Iterator<Item = u64> {
        let (black, white, black_moves) = self.setup;
        let [played, result] = [self.played, self.result.map(i8::cast_unsigned)]
            .map(|byte| byte.map_or(u64::MAX, u64::from));
        let scores = self.move_scores.iter().flat_map(|&(at, score)| [at.into(), score.bits()]);
        [self.game, black, white, black_moves.into(), self.score.bits(), self.exact.into()]
            .into_iter()
            .chain([played, result])
            .chain(scores)
    }
}

impl Discs {
    fn bits(self) -> u64 {
        self.0.to_bits().into()
    }
}
