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
    /// What is wrong, in words.
    pub cause: String,
    /// What is wrong, for a program.
    pub kind: ErrorKind,
}

impl ReadError {
    /// Whether only one game is at fault, so that reading can go on with the next.
    pub fn is_one_game(&self) -> bool {
        self.place.is_some()
    }
}

/// What kind of thing keeps a game or a file from being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// It is damaged, cut short or mistyped, or holds no game.
    Malformed,
    /// A move breaks the rules.
    IllegalMove,
    /// It is of another game, board size or kind of file, or from a newer release.
    Unsupported,
    /// Its text is not in the encoding that it was read in.
    Encoding,
    /// It is past a limit.
    TooLarge,
    /// The source failed.
    Io(io::ErrorKind),
}

/// A [`ReadError`], before the reader ties it to a game.
#[derive(Debug)]
pub(crate) struct Fault {
    kind: ErrorKind,
    cause: String,
    /// The line, if it is not the game's first.
    line: Option<u64>,
    /// Whether nothing more can be read.
    ends_file: bool,
}

impl Fault {
    /// The fault of one game.
    pub fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        Self { kind, cause: cause.into(), line: None, ends_file: false }
    }

    pub fn at<T: Into<Self>>(line: u64) -> impl Fn(T) -> Self {
        move |fault| Self { line: Some(line), ..fault.into() }
    }

    pub fn of_file(self) -> Self {
        Self { ends_file: true, ..self }
    }

    pub fn reworded(self, reword: impl FnOnce(String) -> String) -> Self {
        Self { cause: reword(self.cause), ..self }
    }

    /// The error, met while the game at `place` was read.
    pub fn in_game(self, place: Place) -> ReadError {
        let place = Place { line: self.line.or(place.line), ..place };
        ReadError { place: (!self.ends_file).then_some(place), kind: self.kind, cause: self.cause }
    }
}

impl From<String> for Fault {
    fn from(cause: String) -> Self {
        Self::new(ErrorKind::Malformed, cause)
    }
}

impl From<&str> for Fault {
    fn from(cause: &str) -> Self {
        Self::new(ErrorKind::Malformed, cause)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Io(error.kind()), error.to_string()).of_file()
    }
}

/// A game that was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format has no way to hold the game. Writing can go on with the next.
    #[error("{0} cannot hold {1}")]
    CannotHold(crate::Format, &'static str),
    /// The game's notes do not fit it.
    #[error(transparent)]
    Notes(#[from] crate::NotesError),
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The start of a user's text, quoted for a message.
pub(crate) fn quoted(text: &str) -> String {
    const MAX_CHARS: usize = 24;
    let start: String = text.chars().take(MAX_CHARS).collect();
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}

/// The fault of a board that is not 8×8.
pub(crate) fn other_size(size: &str) -> Fault {
    let cause = match size.trim().parse::<u32>() {
        Ok(88) => "this game is on an octagonal board, and Montano plays only 8×8".to_owned(),
        Ok(side) => format!("this game is on a {side}×{side} board, and Montano plays only 8×8"),
        Err(_) => {
            format!("this game's board has size {}, and Montano plays only 8×8", quoted(size))
        }
    };
    Fault::new(ErrorKind::Unsupported, cause)
}

/// The fault of a game that is not Reversi.
pub(crate) fn other_game(name: &str) -> Fault {
    let cause = format!("this is a game of {name}, which Montano does not play");
    Fault::new(ErrorKind::Unsupported, cause)
}

/// The fault of a board under classic rules.
pub(crate) fn classic_board() -> Fault {
    let cause = "a board does not say how many discs each side has left, \
        so give a classic position as a transcript";
    Fault::new(ErrorKind::Unsupported, cause)
}

/// The fault of a file that goes past a limit on this line.
pub(crate) fn too_large(line: u64, cause: &str) -> Fault {
    Fault::new(ErrorKind::TooLarge, format!("line {line}: {cause}")).of_file()
}
