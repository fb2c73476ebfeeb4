//! What a person can type.

use std::path::PathBuf;

use montano_core::{Color, Move, ParseSquareError};
use montano_formats::fold;

pub const HELP: &str = "
  f5          put a disc on a square; + marks the legal ones
  hint        show each move's expected lead
  stable      show the discs that can never be flipped
  mobility    show where each side can play
  parity      show the empty regions, odd and even
  undo, redo  take your last move back, or play it again
  moves       list the moves
  kifu        draw the game as numbered discs
  board       draw the board again
  review      find the worst mistakes so far
  try N       play again from move N
  save FILE   save the game: .jsonl, .pgn, .sgf, .ggf, .txt, .svg or .png
  pause       stop the clock until you press Enter
  resign      give up the game; with a friend, resign black or resign white
  quit        leave";

pub enum Request {
    Nothing,
    Play(Move),
    Hint,
    Stable,
    Mobility,
    Parity,
    Undo,
    Redo,
    Moves,
    Kifu,
    Board,
    Review,
    Try(usize),
    Save(PathBuf),
    Pause,
    Resign(Option<Color>),
    Help,
    Quit,
}

/// A line that is no request.
#[derive(Debug, thiserror::Error)]
pub enum Misread {
    #[error("Give a file, as in: save game.pgn")]
    NoFile,
    #[error("Give a move's number, as in: try 12")]
    NoNumber,
    #[error("{0} or a command")]
    Unknown(#[from] ParseSquareError),
}

impl Request {
    pub fn parse(typed: &str) -> Result<Self, Misread> {
        let (first, rest) = typed.trim().split_once(char::is_whitespace).unwrap_or((typed, ""));
        let plain = |text| fold(text).to_lowercase().replace(char::is_whitespace, "");
        match (plain(first).as_str(), rest.trim()) {
            ("save", "") => return Err(Misread::NoFile),
            ("save", file) => return Ok(Self::Save(file.trim_matches(['"', '\'']).into())),
            ("try", number) => {
                return plain(number).parse().map(Self::Try).or(Err(Misread::NoNumber));
            }
            _ => {}
        }
        Ok(match plain(typed).as_str() {
            "" => Self::Nothing,
            "hint" | "hints" => Self::Hint,
            "stable" => Self::Stable,
            "mobility" => Self::Mobility,
            "parity" | "regions" => Self::Parity,
            "undo" | "u" => Self::Undo,
            "redo" | "r" => Self::Redo,
            "moves" | "list" => Self::Moves,
            "kifu" => Self::Kifu,
            "board" => Self::Board,
            "review" => Self::Review,
            "pause" => Self::Pause,
            "resign" => Self::Resign(None),
            "resignblack" => Self::Resign(Some(Color::Black)),
            "resignwhite" => Self::Resign(Some(Color::White)),
            "help" | "?" => Self::Help,
            "quit" | "exit" | "q" => Self::Quit,
            word => Self::Play(word.parse()?),
        })
    }
}
