use std::{fmt, io};

/// Where a game is in its file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The game's number, from 1.
    pub game: u64,
    /// The line, from 1, if the file is text.
    pub line: Option<u64>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}, ")?;
        }
        write!(f, "game {}", self.game)
    }
}

/// A game, or a file, that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", place.map(|place| format!("{place}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct ReadError {
    /// The game, unless the fault is the whole file's.
    pub place: Option<Place>,
    /// What is wrong.
    pub cause: String,
}

impl ReadError {
    /// Whether only one game is at fault, so that reading can go on with the next.
    pub fn is_one_game(&self) -> bool {
        self.place.is_some()
    }
}

/// A fault, before the reader ties it to a game.
#[derive(Debug)]
pub(crate) enum Fault {
    /// One game is bad. The line is given if it is not the game's first.
    Game(Option<u64>, String),
    /// Nothing more can be read.
    File(String),
}

impl Fault {
    pub fn at(line: u64) -> impl Fn(String) -> Self {
        move |cause| Self::Game(Some(line), cause)
    }
}

impl From<String> for Fault {
    fn from(cause: String) -> Self {
        Self::Game(None, cause)
    }
}

impl From<&str> for Fault {
    fn from(cause: &str) -> Self {
        cause.to_owned().into()
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::File(error.to_string())
    }
}

/// A game that was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format has no way to hold the game. Writing can go on with the next.
    #[error("{0} cannot hold {1}")]
    CannotHold(crate::Format, &'static str),
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The start of a user's text, quoted for a message.
pub(crate) fn quoted(text: &str) -> String {
    const MOST: usize = 24;
    let start: String = text.chars().take(MOST).collect();
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}

/// The fault of a board that is not 8×8.
pub(crate) fn other_size(size: &str) -> String {
    match size.trim().parse::<u32>() {
        Ok(88) => "this game is on an octagonal board, and Montano plays only 8×8".to_owned(),
        Ok(side) => format!("this game is on a {side}×{side} board, and Montano plays only 8×8"),
        Err(_) => {
            format!("this game's board has size {}, and Montano plays only 8×8", quoted(size))
        }
    }
}

/// The fault of a game that is not Reversi.
pub(crate) fn other_game(name: &str) -> String {
    format!("this is a game of {name}, which Montano does not play")
}
