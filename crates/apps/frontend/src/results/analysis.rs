//! What the search and the solver find in a position.

use std::{cmp::Ordering, fmt, time::Duration};

use montano_core::{Margin, Move, Position};
use montano_net::Model;
use serde::{Deserialize, Serialize};

use crate::results::score::Score;

/// A legal move, and the margin of the side that plays it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoredMove {
    /// A square, or `pass`.
    #[serde(rename = "move")]
    pub play: String,
    /// The margin.
    pub score: Score,
    /// Whether that is proved.
    pub exact: bool,
    /// The simulations that went through it.
    pub visits: u32,
    /// For a probable result, how often in percent such a score is exactly right.
    pub confidence: Option<u8>,
    /// How many discs such a score is usually from the truth.
    pub error: f64,
    /// Whether the score is the opening book's.
    #[serde(default)]
    pub book: bool,
    /// The move and the play expected after it, as a transcript.
    pub line: String,
}

/// What the agent found in a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Analysis {
    /// The board and the mover, in OBF.
    pub position: String,
    /// The agent's choice, unless the game is over.
    #[serde(rename = "move")]
    pub best: Option<String>,
    /// The mover's margin.
    pub score: Score,
    /// Whether that is proved.
    pub exact: bool,
    /// For a probable result, how often in percent such a score is exactly right.
    pub confidence: Option<u8>,
    /// How many discs such a score is usually from the truth.
    pub error: f64,
    /// Whether the score is the opening book's.
    #[serde(default)]
    pub book: bool,
    /// The mover's share of the points, from 0 to 1.
    pub win_chance: f64,
    /// The expected play, as a transcript.
    pub line: String,
    /// The simulations run.
    pub sims: u64,
    /// The time that it took.
    pub seconds: f64,
    /// Every legal move: the choice, then the others from best to worst.
    pub moves: Vec<ScoredMove>,
    /// Whether the search has ended. Otherwise this is an update.
    #[serde(rename = "final")]
    pub is_final: bool,
}

impl Analysis {
    /// What an agent with `model` has `found` in `position`.
    pub fn new(
        position: &Position,
        found: &montano_mcts::Analysis,
        model: &Model,
        took: Duration,
    ) -> Self {
        let win_chance = match found.score {
            montano_mcts::Score::Exact(margin) => 0.5 + 0.5 * f64::from(margin.discs().signum()),
            estimate => model
                .for_rules(position.rules())
                .win_chance(estimate.discs(), position.empties())
                .into(),
        };
        let tenths = |discs: f32| (f64::from(discs) * 10.0).round() / 10.0;
        let moves = found.moves.iter().enumerate().map(|(index, each)| ScoredMove {
            play: each.play.to_string(),
            score: each.score.into(),
            exact: each.score.is_exact(),
            visits: each.visits,
            confidence: each.confidence,
            error: tenths(each.error),
            book: each.is_from_book,
            line: Move::transcript(found.lines.get(index).map_or(&[each.play][..], |line| line)),
        });
        Self {
            position: position.to_string(),
            best: found.best().map(|best| best.to_string()),
            score: found.score.into(),
            exact: found.score.is_exact(),
            confidence: found.confidence(),
            error: tenths(found.error()),
            book: found.is_from_book(),
            win_chance: (win_chance * 1000.0).round() / 1000.0,
            line: Move::transcript(&found.line),
            sims: found.sims,
            seconds: took.as_secs_f64(),
            moves: moves.collect(),
            is_final: true,
        }
    }
}

/// Perfect play from a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// The board and the mover, in OBF.
    pub position: String,
    /// A best move, unless the game is over.
    #[serde(rename = "move")]
    pub best: Option<String>,
    /// The mover's final margin.
    pub score: i32,
    /// The play to the end of the game, as a transcript.
    pub line: String,
    /// The positions searched.
    pub nodes: u64,
    /// The time that it took.
    pub seconds: f64,
}

impl Solution {
    /// `position` ends with `margin` for its mover, after `line`.
    pub fn new(
        position: &Position,
        margin: Margin,
        line: &[Move],
        nodes: u64,
        took: Duration,
    ) -> Self {
        Self {
            position: position.to_string(),
            best: line.first().map(Move::to_string),
            score: margin.discs(),
            line: Move::transcript(line),
            nodes,
            seconds: took.as_secs_f64(),
        }
    }
}

/// How a game ends for the mover. As a number it is the margin's sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WinDrawLoss {
    /// The mover wins.
    Win = 1,
    /// The game is drawn.
    Draw = 0,
    /// The mover loses.
    Loss = -1,
}

impl fmt::Display for WinDrawLoss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        })
    }
}

/// Who wins a position with perfect play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolvedOutcome {
    /// The board and the mover, in OBF.
    pub position: String,
    /// A move that keeps the outcome, unless the game is over.
    #[serde(rename = "move")]
    pub best: Option<String>,
    /// The outcome for the mover.
    pub outcome: WinDrawLoss,
    /// The positions searched.
    pub nodes: u64,
    /// The time that it took.
    pub seconds: f64,
}

impl SolvedOutcome {
    /// The mover's margin in `position` compares with zero as `sign` says.
    pub fn new(
        position: &Position,
        sign: Ordering,
        best: Option<Move>,
        nodes: u64,
        took: Duration,
    ) -> Self {
        Self {
            position: position.to_string(),
            best: best.map(|best| best.to_string()),
            outcome: match sign {
                Ordering::Greater => WinDrawLoss::Win,
                Ordering::Equal => WinDrawLoss::Draw,
                Ordering::Less => WinDrawLoss::Loss,
            },
            nodes,
            seconds: took.as_secs_f64(),
        }
    }
}
