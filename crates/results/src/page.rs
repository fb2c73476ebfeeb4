//! The other answers of the routes. `docs/routes.md` describes them.

use serde::Serialize;

use crate::{
    game::{Frame, Game},
    metrics::Generation,
    outcome::GameResult,
    side::{Both, Side},
    study::NotedGame,
};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct About {
    pub version: &'static str,
    /// Whether there is a run to show.
    pub training: bool,
    /// The most bytes of a game file.
    pub max_file_bytes: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opponent {
    pub id: String,
    pub name: String,
    pub about: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub summary: Option<&'static str>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opponents {
    pub levels: Vec<Opponent>,
    /// Above the levels.
    pub full: Opponent,
    pub strategies: Vec<Opponent>,
    pub models: Vec<Opponent>,
    pub engines: Vec<Opponent>,
}

/// A game, and the right to the seats that were just taken in it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seated {
    pub game: Game,
    pub token: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Held {
    pub sides: Vec<Side>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lobby {
    pub open: Vec<Game>,
    pub running: Vec<Game>,
    pub finished: Vec<Game>,
}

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

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Region {
    pub squares: Vec<String>,
    pub odd: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overlays {
    pub stable: Both<Vec<String>>,
    pub mobility: Both<Vec<String>>,
    pub regions: Vec<Region>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameFile {
    pub games: Vec<NotedGame>,
    /// What was left out.
    pub remarks: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opening {
    pub name: &'static str,
    pub moves: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outline {
    pub id: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub opponent: Option<String>,
    /// The numbers of the steps that have a task.
    pub exercises: Vec<u32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    pub text: &'static str,
    pub task: Option<&'static str>,
    pub moves: String,
    pub frame: Frame,
    pub marked: Vec<String>,
    pub hide_legal: bool,
    pub answers: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    #[serde(flatten)]
    pub outline: Outline,
    pub steps: Vec<Step>,
}

/// What an answer to an exercise did.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    pub correct: bool,
    pub text: String,
    pub marked: Vec<String>,
    pub frames: Vec<Frame>,
}

/// How far a run of `learn` has come.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    pub name: Option<String>,
    pub best: Option<u64>,
    pub generations: Vec<Generation>,
    pub trouble: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Run {
    #[serde(flatten)]
    pub progress: Progress,
    /// The generations that can be played.
    pub models: Vec<u64>,
    /// The runs to draw beside it.
    pub others: Vec<Progress>,
    /// The ratings of the levels from 1 on, as far as the fixed scale reaches.
    pub levels: Vec<f64>,
}
