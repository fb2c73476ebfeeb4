//! The review of a game. The command gives each reason as its text, and the routes as a [`Reason`].

use serde::{Deserialize, Serialize};

use crate::{
    score::Discs,
    side::{Both, Side},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(concrete(R = Reason)))]
pub struct Review<R = String> {
    /// Its number in its file.
    pub game: u64,
    pub black: Option<String>,
    pub white: Option<String>,
    pub result: Option<String>,
    pub opening: Option<String>,
    pub moves: Vec<ReviewedMove<R>>,
    pub summary: Both<PlayerErrors>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(concrete(R = Reason)))]
pub struct ReviewedMove<R = String> {
    #[serde(rename = "move")]
    pub played: String,
    pub best: String,
    pub loss: Discs,
    /// Whether the loss is proved.
    pub exact: bool,
    /// Black's margin after the move.
    pub black_score: Discs,
    /// Its number in the kifu. A pass has none, and the routes leave passes out.
    #[cfg_attr(test, ts(as = "u32"))]
    pub number: Option<u32>,
    pub side: Side,
    pub phase: String,
    /// Whether it was given to the player, who is then not blamed for it.
    pub given: bool,
    pub reason: Option<R>,
    pub reason_kind: Option<String>,
    /// With a reason, the best play after the move, as a transcript from the reply on.
    pub refutation: Option<String>,
    /// The same after `best`.
    pub best_line: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reason {
    pub kind: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Errors {
    pub moves: u64,
    /// The moves that lost nothing.
    pub best_moves: u64,
    pub loss: Discs,
}

/// One player's errors, by phase and in all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerErrors {
    pub player: String,
    pub games: u64,
    pub opening: Errors,
    pub midgame: Errors,
    pub endgame: Errors,
    pub all: Errors,
    /// The same as `all`, where the routes have it.
    #[serde(flatten)]
    pub totals: Errors,
}
