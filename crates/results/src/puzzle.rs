//! Puzzles. `docs/practice.md` describes their fields.

use serde::Serialize;

use crate::{
    score::{Discs, Score},
    side::Side,
};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Candidate {
    #[serde(rename = "move")]
    pub play: String,
    pub score: Score,
    pub exact: bool,
    pub loss: Discs,
    /// The best answer, unless the opponent has no move or the book ends.
    pub reply: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Puzzle {
    pub position: String,
    /// The same for all orientations of the position.
    pub canonical: String,
    #[serde(rename = "move")]
    pub best: String,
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
    #[serde(flatten)]
    pub puzzle: Puzzle,
    pub played: Option<String>,
    pub loss: Option<Discs>,
    pub empties: u32,
    pub side: Side,
    pub player: Option<String>,
    pub file: String,
    pub game: u64,
    pub number: u32,
}
