//! The other answers of the routes. `docs/routes.md` describes them.

use montano_messages::Message;
use montano_store::Generation;
use serde::Serialize;

use crate::results::{
    game::{Frame, Game},
    outcome::GameResult,
    side::{Both, Side},
    study::NotedGame,
};

/// What the server offers.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct About {
    /// Montano's version.
    pub version: &'static str,
    /// Whether there is a run to show.
    pub training: bool,
    /// The most bytes of a game file.
    pub max_file_bytes: usize,
}

/// A computer that can be played.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opponent {
    /// Its name in the grammar of players.
    pub id: String,
    /// The name to show.
    pub name: String,
    /// How it plays.
    pub about: String,
    /// The same in a few words.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub summary: Option<String>,
}

/// Every computer that can be played.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opponents {
    /// The ten levels, the weakest first.
    pub levels: Vec<Opponent>,
    /// Above the levels.
    pub full: Opponent,
    /// The rules of thumb.
    pub strategies: Vec<Opponent>,
    /// The models that the host has.
    pub models: Vec<Opponent>,
    /// The engines that the server was started with.
    pub engines: Vec<Opponent>,
}

/// A game, and the right to the seats that were just taken in it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seated {
    /// The game.
    pub game: Game,
    /// The secret that holds those seats.
    pub token: Option<String>,
}

/// The seats that a token holds.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Held {
    /// Their colours.
    pub sides: Vec<Side>,
}

/// The latest public games.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lobby {
    /// Those with a free seat.
    pub open: Vec<Game>,
    /// Those being played.
    pub running: Vec<Game>,
    /// Those that have ended.
    pub finished: Vec<Game>,
}

/// Every position of a game.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Positions {
    /// Those of the game, and then those of its side lines.
    pub frames: Vec<Frame>,
    /// How it ends on the board, if it does.
    pub result: Option<GameResult>,
    /// The result that the request gave, with its score.
    pub recorded: Option<GameResult>,
}

/// Empty squares that touch each other.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Region {
    /// Its squares.
    pub squares: Vec<String>,
    /// Whether their number is odd.
    pub odd: bool,
}

/// What the coach can draw over a board.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overlays {
    /// Each side's stable discs.
    pub stable: Both<Vec<String>>,
    /// Each side's legal squares.
    pub mobility: Both<Vec<String>>,
    /// The empty regions.
    pub regions: Vec<Region>,
}

/// A file that was read.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameFile {
    /// Its games.
    pub games: Vec<NotedGame>,
    /// What was left out.
    pub remarks: Vec<String>,
}

/// A named opening.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opening {
    /// Its name.
    pub name: &'static str,
    /// Its usual moves.
    pub moves: String,
    /// Its name in Japanese.
    pub japanese: &'static str,
}

/// A lesson without its steps.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outline {
    /// Its name in the routes.
    pub id: &'static str,
    /// Its heading.
    pub title: String,
    /// What it teaches.
    pub summary: String,
    /// A computer to practise it against.
    pub opponent: Option<String>,
    /// The numbers of the steps that have a task.
    pub exercises: Vec<u32>,
}

/// One board of a lesson.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    /// The explanation.
    pub text: String,
    /// The exercise, if it has one.
    pub task: Option<String>,
    /// The moves that lead to its position.
    pub moves: String,
    /// That position.
    pub frame: Frame,
    /// The squares to point at.
    pub marked: Vec<String>,
    /// Whether showing the legal moves would give the answer away.
    pub hide_legal: bool,
    /// The squares that solve the exercise.
    pub answers: Vec<String>,
}

/// A whole lesson.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    /// Its heading and summary.
    #[serde(flatten)]
    pub outline: Outline,
    /// Its boards, in order.
    pub steps: Vec<Step>,
}

/// What an answer to an exercise did.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    /// Whether it solves the exercise.
    pub correct: bool,
    /// Why, or why not, in English.
    pub text: String,
    /// Its sentences, for any language.
    #[cfg_attr(test, ts(type = "Message[]"))]
    pub messages: Vec<Message>,
    /// The squares to point at.
    pub marked: Vec<String>,
    /// The positions that follow from it.
    pub frames: Vec<Frame>,
}

/// How far a run of `learn` has come.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    /// Its directory's name.
    pub name: Option<String>,
    /// The generation of its best model.
    pub best: Option<u64>,
    /// The lines of its `metrics.jsonl`.
    #[cfg_attr(test, ts(type = "Array<Generation>"))]
    pub generations: Vec<Generation>,
    /// Why its metrics cannot be read.
    pub trouble: Option<String>,
}

/// The run that a server shows.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Run {
    /// Its generations so far.
    #[serde(flatten)]
    pub progress: Progress,
    /// The generations that can be played.
    pub models: Vec<u64>,
    /// The runs to draw beside it.
    pub others: Vec<Progress>,
    /// The ratings of the levels from 1 on, as far as the fixed scale reaches.
    pub levels: Vec<f64>,
}
