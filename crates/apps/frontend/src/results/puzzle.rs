//! Puzzles. `docs/practice.md` describes their fields.

use serde::Serialize;

use crate::results::{
    score::{Discs, Score},
    side::Side,
};

/// A legal move of a puzzle.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Candidate {
    /// Its square.
    #[serde(rename = "move")]
    pub play: String,
    /// The mover's margin after it.
    pub score: Score,
    /// Whether that is proved.
    pub exact: bool,
    /// The discs that it loses against the best move.
    pub loss: Discs,
    /// The best answer, unless the opponent has no move or the book ends.
    pub reply: Option<String>,
}

/// A position with the score of every move.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Puzzle {
    /// An OBF board and mover.
    pub position: String,
    /// The same for all orientations of the position.
    pub canonical: String,
    /// A best move.
    #[serde(rename = "move")]
    pub best: String,
    /// The mover's margin after that move.
    pub score: Score,
    /// Whether every move's score is proved.
    pub exact: bool,
    /// The moves that count as right.
    pub answers: Vec<String>,
    /// The best first.
    pub moves: Vec<Candidate>,
}

/// A puzzle, and the game that it is from.
#[derive(Debug, Serialize)]
pub struct FoundPuzzle {
    /// The position and its moves.
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// The move of the game.
    pub played: Option<String>,
    /// The discs that it lost.
    pub loss: Option<Discs>,
    /// The position's empty squares.
    pub empties: u32,
    /// The side to move.
    pub side: Side,
    /// That side's name.
    pub player: Option<String>,
    /// The file that has the game.
    pub file: String,
    /// The game's number there.
    pub game: u64,
    /// The move's number.
    pub number: u32,
}
