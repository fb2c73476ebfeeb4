//! The answers of the routes behind the game library. `docs/formats.md` describes a volume.

use montano_core::Rules;
use serde::Serialize;

use crate::results::{outcome::GameResult, score::Discs, side::Side};

/// A position, as a library is searched for it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Spot {
    /// Its empty squares.
    pub empties: u32,
    /// Its hash, which is the same in every orientation.
    pub key: u32,
    /// The keys of the positions that its moves lead to.
    pub next: Vec<u32>,
}

/// The position that has an opening's name.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedSpot {
    /// The opening's name.
    pub name: &'static str,
    /// Its usual moves.
    pub moves: String,
    /// The position after them.
    pub spot: Spot,
}

/// A move in the explorer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Continuation {
    /// More than one on a symmetric board, where they lead to the same position.
    pub squares: Vec<String>,
    /// That of the position after it.
    pub key: u32,
    /// The opening that it makes.
    pub name: Option<&'static str>,
    /// Without a name, the nearest openings that it is on the way to.
    pub toward: Vec<&'static str>,
    /// The mover's margin after it, by the book.
    pub value: Option<Discs>,
    /// The lines that the mover must learn to hold that value, if the book goes on.
    pub lines: Option<u64>,
}

/// What the explorer knows of a position without a library.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Exploration {
    /// The position.
    pub spot: Spot,
    /// The side to move, unless the game is over.
    pub turn: Option<Side>,
    /// The last named opening on the way here.
    pub opening: Option<&'static str>,
    /// Its distinct moves.
    pub moves: Vec<Continuation>,
    /// If the book holds the position drawn, some lines that keep the draw.
    pub drawing_lines: Vec<DrawingLine>,
}

/// A line in which both sides keep the draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrawingLine {
    /// Its moves from the position on, as a transcript.
    pub moves: String,
    /// The last named opening that it passes through.
    pub opening: Option<&'static str>,
}

/// A sound reply to which a repertoire has no move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gap {
    /// The moves from the start, with that reply.
    pub moves: String,
    /// The last named opening on the way.
    pub opening: Option<&'static str>,
    /// The discs that the reply loses by the book.
    pub loss: Discs,
    /// The position before the reply.
    pub before: Spot,
    /// The key of the position after it.
    pub key: u32,
}

/// The moves that a player has prepared with one colour.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Repertoire {
    /// Transcripts from the start, each ending in a move of the player's.
    pub lines: Vec<String>,
    /// Each of the player's moves, as the keys of the positions before and after it.
    pub marks: Vec<[u32; 2]>,
    /// The earliest first.
    pub gaps: Vec<Gap>,
}

/// A date as its file has it, and as much of `YYYY-MM-DD` as that gives.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dated {
    /// As the file has it.
    pub text: String,
    /// For sorting and searching.
    pub iso: String,
}

/// Where games start.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Start {
    /// Their rules.
    #[cfg_attr(test, ts(type = "Rules"))]
    pub rules: Rules,
    /// An OBF board and mover, unless it is the usual start.
    pub start: Option<String>,
    /// The empty squares at the start.
    pub empties: u32,
}

/// Some games of one file, as a library keeps them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Volume {
    /// The name and version of this layout.
    pub format: &'static str,
    /// The names that games refer to by number.
    pub players: Vec<String>,
    /// The events, likewise.
    pub events: Vec<String>,
    /// The dates, likewise.
    pub dates: Vec<Dated>,
    /// The results, likewise.
    pub results: Vec<Option<GameResult>>,
    /// The starting positions, likewise.
    pub starts: Vec<Start>,
    /// Base64, as are the other two.
    pub games: String,
    /// The squares played.
    pub moves: String,
    /// The hash of each position.
    pub keys: String,
}

/// How to make the next piece of a file, and what to send with it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rest {
    /// It starts with so many of this piece's first bytes,
    pub head: usize,
    /// and goes on from the byte that is here in this piece.
    pub from: usize,
    /// The games before it.
    pub games: u64,
    /// The lines before it.
    pub lines: u64,
}

/// What a piece of a file holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    /// Its games.
    pub volume: Volume,
    /// Whether players and events are numbers, such as `#311`, which WTHOR's files of names explain.
    pub numbered: bool,
    /// The games that were left out, and the first of them by place and cause.
    pub damaged: u64,
    /// The first few causes.
    pub faults: Vec<String>,
    /// Why the file cannot be read any further.
    pub stop: Option<String>,
    /// Warnings on how it was read.
    pub remarks: Vec<String>,
    /// Where the next piece starts, if the file goes on.
    pub rest: Option<Rest>,
}
