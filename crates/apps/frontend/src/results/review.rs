//! The review of a game. The command gives each reason as its text, and the routes as a [`Reason`].

use std::collections::BTreeMap;

use montano_messages::Value;
use serde::{Deserialize, Serialize};

use crate::results::{
    score::Discs,
    side::{Both, Side},
};

/// What each move of a game was worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(concrete(R = Reason)))]
pub struct Review<R = String> {
    /// Its number in its file.
    pub game: u64,
    /// Black's name.
    pub black: Option<String>,
    /// White's name.
    pub white: Option<String>,
    /// The recorded result.
    pub result: Option<String>,
    /// The opening's name.
    pub opening: Option<String>,
    /// Every move, in order.
    pub moves: Vec<ReviewedMove<R>>,
    /// Each side's totals.
    pub summary: Both<PlayerErrors>,
}

/// A move of a [`Review`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(concrete(R = Reason)))]
pub struct ReviewedMove<R = String> {
    /// The move played.
    #[serde(rename = "move")]
    pub played: String,
    /// The search's choice.
    pub best: String,
    /// The discs lost against that choice.
    pub loss: Discs,
    /// Whether the loss is proved.
    pub exact: bool,
    /// Whether the loss is by the opening book.
    #[serde(default)]
    pub book: bool,
    /// Whether it turns a win into a draw or a loss, or a draw into a loss.
    pub changes_result: bool,
    /// Which of those: `win-draw`, `win-loss` or `draw-loss`.
    #[serde(default)]
    pub change: Option<String>,
    /// Black's margin after the move.
    pub black_score: Discs,
    /// Its number in the kifu. A pass has none, and the routes leave passes out.
    #[cfg_attr(test, ts(as = "u32"))]
    pub number: Option<u32>,
    /// Who played it.
    pub side: Side,
    /// `opening`, `midgame` or `endgame`.
    pub phase: String,
    /// Whether it was given to the player, who is then not blamed for it.
    pub given: bool,
    /// Why it is a mistake.
    pub reason: Option<R>,
    /// The name of that reason's idea.
    pub reason_kind: Option<String>,
    /// With a reason, the best play after the move, as a transcript from the reply on.
    pub refutation: Option<String>,
    /// The same after `best`.
    pub best_line: Option<String>,
}

/// Why a move is a mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reason {
    /// The name of the idea.
    pub kind: String,
    /// The sentence, in English.
    pub text: String,
    /// What fills the gaps of the message `reason-KIND`, which is that sentence in each language.
    #[cfg_attr(test, ts(type = "Values"))]
    pub values: BTreeMap<String, Value>,
    /// The squares that it speaks of.
    pub squares: Vec<String>,
    /// The lesson and the step that teach the idea, as in `edges/3`.
    pub lesson: Option<String>,
}

/// Totals over some moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Errors {
    /// Their number.
    pub moves: u64,
    /// The moves that lost nothing.
    pub best_moves: u64,
    /// The discs that they lost.
    pub loss: Discs,
}

/// One player's errors, by phase and in all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerErrors {
    /// The player's name.
    pub player: String,
    /// The games counted.
    pub games: u64,
    /// The totals in the opening.
    pub opening: Errors,
    /// The totals in the midgame.
    pub midgame: Errors,
    /// The totals in the endgame.
    pub endgame: Errors,
    /// The totals in all phases.
    pub all: Errors,
    /// The same as `all`, where the routes have it.
    #[serde(flatten)]
    pub totals: Errors,
}
