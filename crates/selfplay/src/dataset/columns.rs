//! The columns of a dataset, which every format is written from.

use std::fmt::Write;

use montano_core::{Move, Position, Rules, Square};

use crate::{LabelledPosition, dataset::sequence::Sequence};

pub(crate) const POSITION: &str = "position";
pub(crate) const EMPTIES: &str = "empties";
pub(crate) const SCORE: &str = "score";
pub(crate) const EXACT: &str = "exact";
pub(crate) const MOVE: &str = "move";
pub(crate) const GAME: &str = "game";
pub(crate) const RESULT: &str = "result";
pub(crate) const BEST: &str = "best";
pub(crate) const MOVE_SCORES: &str = "move_scores";
pub(crate) const RULES: &str = "rules";
pub(crate) const IN_HAND: &str = "in_hand";
/// The arrays that stand for [`POSITION`] in NPZ.
pub(crate) const BOARDS: &str = "boards";
pub(crate) const LEGAL: &str = "legal";
pub(crate) const PLAYER: &str = "player";

/// The 64 squares, and the pass.
pub(crate) const ACTIONS: usize = 65;

/// A column's name, and its values in some rows.
pub(crate) type Column<'a> = (&'static str, Values<'a>);

pub(crate) enum Values<'a> {
    Positions(Vec<Position>),
    Rules(Vec<Rules>),
    Moves(Vec<Option<Move>>),
    MoveScores(Vec<&'a [(Square, f32)]>),
    Scores(Vec<Option<f32>>),
    Flags(Vec<bool>),
    /// Numbers up to 64.
    Counts(Vec<u8>),
    Numbers(Vec<u64>),
    /// Lists of squares, and the most that one can have.
    Lists(Vec<Vec<u8>>, usize),
}

pub(crate) fn of_positions(rows: &[LabelledPosition]) -> Vec<Column<'_>> {
    let each = || rows.iter();
    let best = |row: &LabelledPosition| row.best().map(|(square, _)| square.into());
    let in_hand =
        |row: &LabelledPosition| row.position.discs_in_hand(row.position.to_move()).unwrap_or(0);
    vec![
        (POSITION, Values::Positions(each().map(|row| row.position).collect())),
        (EMPTIES, Values::Counts(each().map(|row| row.position.empties() as u8).collect())),
        (SCORE, Values::Scores(each().map(|row| row.score).collect())),
        (EXACT, Values::Flags(each().map(|row| row.exact).collect())),
        (MOVE, Values::Moves(each().map(|row| row.played.or_else(|| best(row))).collect())),
        (GAME, Values::Numbers(each().map(|row| row.game).collect())),
        (RESULT, Values::Scores(each().map(|row| row.result.map(f32::from)).collect())),
        (BEST, Values::Moves(each().map(best).collect())),
        (MOVE_SCORES, Values::MoveScores(each().map(|row| &row.move_scores[..]).collect())),
        (RULES, Values::Rules(each().map(|row| row.position.rules()).collect())),
        (IN_HAND, Values::Counts(each().map(in_hand).collect())),
    ]
}

pub(crate) fn of_sequences(rows: &[Sequence], longest: usize) -> Vec<Column<'static>> {
    let each = || rows.iter();
    vec![
        ("moves", Values::Lists(each().map(Sequence::indices).collect(), longest)),
        ("length", Values::Counts(each().map(|row| row.squares.len() as u8).collect())),
        ("black_margin", Values::Scores(each().map(|row| row.result.map(f32::from)).collect())),
        (GAME, Values::Numbers(each().map(|row| row.game).collect())),
    ]
}

impl Values<'_> {
    pub fn len(&self) -> usize {
        match self {
            Self::Positions(values) => values.len(),
            Self::Rules(values) => values.len(),
            Self::Moves(values) => values.len(),
            Self::MoveScores(values) => values.len(),
            Self::Scores(values) => values.len(),
            Self::Flags(values) => values.len(),
            Self::Counts(values) => values.len(),
            Self::Numbers(values) => values.len(),
            Self::Lists(values, _) => values.len(),
        }
    }

    /// A row's value as text, which is empty if there is none.
    pub fn text(&self, row: usize) -> String {
        let mut text = String::new();
        let written = match self {
            Self::Positions(values) => write!(text, "{}", values[row]),
            Self::Rules(values) => write!(text, "{}", values[row]),
            Self::Moves(values) => values[row].iter().try_for_each(|play| write!(text, "{play}")),
            Self::MoveScores(values) => {
                values[row].iter().try_for_each(|(at, score)| write!(text, "{at}:{score} "))
            }
            // With a decimal point always: Polars takes a column's type from its first rows.
            Self::Scores(values) => values[row].iter().try_for_each(|at| write!(text, "{at:?}")),
            Self::Flags(values) => write!(text, "{}", values[row]),
            Self::Counts(values) => write!(text, "{}", values[row]),
            Self::Numbers(values) => write!(text, "{}", values[row]),
            Self::Lists(values, _) => values[row].iter().try_for_each(|at| write!(text, "{at} ")),
        };
        written.expect("a string takes any text");
        text.truncate(text.trim_end().len());
        text
    }
}
