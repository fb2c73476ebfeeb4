//! Games and positions. Forced passes are left out, so here a *ply* is a disc placed.

use std::fmt;

use montano_core::Rules;
use serde::{Deserialize, Serialize};

use crate::{
    outcome::GameResult,
    side::{Both, Side},
};

/// A position with all that the page shows of it. The page knows no rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    #[cfg_attr(test, ts(type = "Rules"))]
    pub rules: Rules,
    /// `X`, `O` or `-` for each square, from a1 to h8.
    pub board: String,
    /// None when neither side can move.
    pub turn: Option<Side>,
    pub legal: Vec<String>,
    /// The last disc placed.
    pub last: Option<String>,
    /// The side that has just had to pass.
    pub passed: Option<Side>,
    pub discs: Both<u32>,
    pub in_hand: Option<Both<u8>>,
    pub phase: String,
    pub opening: Option<String>,
    /// How it has ended on the board, if it has.
    pub result: Option<GameResult>,
}

/// Moves from the usual start, or from a position that was set up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Line {
    #[cfg_attr(test, ts(type = "Rules"))]
    pub rules: Rules,
    /// An OBF board and mover.
    pub start: Option<String>,
    /// A transcript.
    pub moves: String,
}

/// A game as a file has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameRecord {
    #[serde(flatten)]
    pub line: Line,
    /// The first plies, which the players did not choose.
    #[serde(default)]
    pub given: usize,
    pub black: Option<String>,
    pub white: Option<String>,
    pub event: Option<String>,
    pub date: Option<String>,
    pub result: Option<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// A seat is free.
    Open,
    Running,
    Finished,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Player {
    #[serde(rename = "type")]
    pub role: Role,
    pub name: Option<String>,
    /// A computer's name in the grammar of players.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub id: Option<String>,
}

/// Who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Person,
    Computer,
    /// Nobody yet.
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimeControl {
    /// Each side's time for the game.
    pub seconds: u32,
    /// The seconds added after each move.
    #[serde(default)]
    pub increment: u32,
}

impl fmt::Display for TimeControl {
    /// As GGF writes it: `05:00/00:03`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seconds, increment } = self;
        write!(f, "{:02}:{:02}", seconds / 60, seconds % 60)?;
        if *increment > 0 {
            write!(f, "/{:02}:{:02}", increment / 60, increment % 60)?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clock {
    #[serde(flatten)]
    pub control: TimeControl,
    /// Each side's milliseconds.
    pub left: Both<i64>,
    pub running: Option<Side>,
    /// Whether it waits for a player who has not come.
    pub waiting: bool,
    pub paused: bool,
}

/// What one player of an online game can propose to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Proposal {
    Draw,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub kind: Proposal,
    pub by: Side,
    pub declined: bool,
}

/// A stored game as anyone may see it: without its tokens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Game {
    pub id: String,
    /// Grows with each change.
    pub version: u64,
    pub status: Status,
    #[serde(flatten)]
    pub line: Line,
    /// `X` or `O` for each ply.
    pub movers: String,
    /// The first plies, which the players did not choose.
    pub given: usize,
    pub frame: Frame,
    pub players: Both<Player>,
    pub clock: Option<Clock>,
    pub result: Option<GameResult>,
    /// Whether two people play from different screens.
    pub online: bool,
    pub public: bool,
    /// The tournament that arranged it.
    pub event: Option<String>,
    /// The least milliseconds that a computer takes over a move.
    pub pace: u32,
    pub coached: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Why the computer cannot move.
    pub trouble: Option<String>,
    /// Whether a lot gave the colours.
    pub lot: bool,
    /// Those who have not yet opened the game, or have left it while its clock waits.
    pub absent: Vec<Side>,
    /// Whether one of its two players has deleted it.
    pub given_up: bool,
    pub offer: Option<Offer>,
    /// Why it was called off, or has a result that it was not played to.
    pub remark: Option<String>,
    /// The game that follows it between the same players, with the same tokens.
    pub next: Option<String>,
}
