//! Games and positions. Forced passes are left out, so here a *ply* is a disc placed.

use std::fmt;

use montano_core::Rules;
use serde::{Deserialize, Serialize};

use crate::results::{
    outcome::GameResult,
    side::{Both, Side},
};

/// A position with all that the page shows of it. The page knows no rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    /// The rules of the game.
    #[cfg_attr(test, ts(type = "Rules"))]
    pub rules: Rules,
    /// `X`, `O` or `-` for each square, from a1 to h8.
    pub board: String,
    /// None when neither side can move.
    pub turn: Option<Side>,
    /// The squares that the side to move can play.
    pub legal: Vec<String>,
    /// The last disc placed.
    pub last: Option<String>,
    /// The side that has just had to pass.
    pub passed: Option<Side>,
    /// Each side's discs on the board.
    pub discs: Both<u32>,
    /// Under the classic rules, the discs that each side has left.
    pub in_hand: Option<Both<u8>>,
    /// `opening`, `midgame` or `endgame`.
    pub phase: String,
    /// The last named opening on the way here.
    pub opening: Option<String>,
    /// How it has ended on the board, if it has.
    pub result: Option<GameResult>,
}

/// Moves from the usual start, or from a position that was set up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Line {
    /// The rules of the game.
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
    /// Its start and its moves.
    #[serde(flatten)]
    pub line: Line,
    /// The first plies, which the players did not choose.
    #[serde(default)]
    pub given: usize,
    /// Black's name.
    pub black: Option<String>,
    /// White's name.
    pub white: Option<String>,
    /// The event's name.
    pub event: Option<String>,
    /// The date, as its file gives it.
    pub date: Option<String>,
    /// The recorded result.
    pub result: Option<GameResult>,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// A seat is free.
    Open,
    /// Both seats are taken, and there is no result yet.
    Running,
    /// It has a result.
    Finished,
    /// It was called off.
    Cancelled,
}

/// Who sits on one side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Player {
    /// A person, a computer or nobody yet.
    #[serde(rename = "type")]
    pub role: Role,
    /// The name to show.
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
    /// A human player.
    Person,
    /// A level, a strategy, a model or an engine.
    Computer,
    /// Nobody yet.
    Open,
}

/// The time that each side has for a game.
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

/// A game's clock at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clock {
    /// What it was set to.
    #[serde(flatten)]
    pub control: TimeControl,
    /// Each side's milliseconds.
    pub left: Both<i64>,
    /// The side whose time runs.
    pub running: Option<Side>,
    /// Whether it waits for a player who has not come.
    pub waiting: bool,
    /// Whether a player has stopped it.
    pub paused: bool,
}

/// What one player of an online game can propose to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Proposal {
    /// To end the game as a draw.
    Draw,
    /// To play again.
    Rematch,
}

/// What one player has proposed to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    /// What is proposed.
    pub kind: Proposal,
    /// Who proposed it.
    pub by: Side,
    /// Whether the other side has declined.
    pub declined: bool,
}

/// A stored game as anyone may see it: without its tokens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Game {
    /// Its name in the routes.
    pub id: String,
    /// Grows with each change.
    pub version: u64,
    /// How far it has come.
    pub status: Status,
    /// Its start and its moves so far.
    #[serde(flatten)]
    pub line: Line,
    /// `X` or `O` for each ply.
    pub movers: String,
    /// The first plies, which the players did not choose.
    pub given: usize,
    /// Its present position.
    pub frame: Frame,
    /// Who has each side.
    pub players: Both<Player>,
    /// Its clock, if it is timed.
    pub clock: Option<Clock>,
    /// Its result, once it is finished.
    pub result: Option<GameResult>,
    /// Whether two people play from different screens.
    pub online: bool,
    /// Whether the lobby lists it.
    pub public: bool,
    /// The tournament that arranged it.
    pub event: Option<String>,
    /// The least milliseconds that a computer takes over a move.
    pub pace: u32,
    /// Whether the coach may help now.
    pub coached: bool,
    /// Whether a move can be taken back now.
    pub can_undo: bool,
    /// Whether one can be played again now.
    pub can_redo: bool,
    /// Why the computer cannot move.
    pub trouble: Option<String>,
    /// Whether a lot gave the colours.
    pub lot: bool,
    /// Those who have not yet opened the game, or have left it while its clock waits.
    pub absent: Vec<Side>,
    /// Whether one of its two players has deleted it.
    pub given_up: bool,
    /// A standing or declined offer.
    pub offer: Option<Offer>,
    /// Why it was called off, or has a result that it was not played to.
    pub remark: Option<String>,
    /// The same for any language.
    #[cfg_attr(test, ts(type = "Message | null"))]
    pub remark_message: Option<montano_messages::Message>,
    /// When it was made, in milliseconds since 1970.
    pub created: i64,
    /// The game that follows it between the same players, with the same tokens.
    pub next: Option<String>,
}
