//! What the analysis desk sends and gets, besides analyses and reviews.

use serde::{Deserialize, Serialize};

use crate::results::{
    analysis::Analysis,
    game::GameRecord,
    review::{Reason, Review},
};

/// A side line. Positions are numbered from 0 along the game, and on through the side lines.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Variation {
    /// The position that it starts from.
    pub from: usize,
    /// A transcript.
    pub moves: String,
}

/// A note on a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Note"))]
pub struct Comment {
    /// The position that it is on.
    pub at: usize,
    /// What it says.
    pub text: String,
}

/// A game with its side lines and comments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NotedGame {
    /// The main line.
    #[serde(flatten)]
    pub game: GameRecord,
    /// Its side lines.
    #[serde(default)]
    pub variations: Vec<Variation>,
    /// Its notes.
    #[serde(default)]
    pub comments: Vec<Comment>,
}

/// An analysis so far. Its simulations and seconds are those of all its steps.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Deepened {
    /// The best analysis so far.
    #[serde(flatten)]
    pub analysis: Analysis,
    /// The positions that the solver has visited.
    pub nodes: u64,
    /// Whether the next step goes on from here. If not, the host has no room to keep this search.
    pub kept: bool,
}

/// A review so far.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewStep {
    /// Until it is final, a first look at the moves that have been searched, without reasons.
    pub review: Review<Reason>,
    /// Whether the review is complete.
    #[serde(rename = "final")]
    pub is_final: bool,
    /// From 0. The first searches every position, and later ones check the mistakes.
    pub round: usize,
    /// The round's searches that are done, and all of them.
    pub done: usize,
    /// The searches of this round.
    pub searches: usize,
}
