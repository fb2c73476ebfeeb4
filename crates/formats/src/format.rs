use std::fmt;

/// A format that games can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A game a line, in lower case and without passes.
    Transcript,
    /// The Generic Game Format.
    Ggf,
    /// Othello PGN.
    Pgn,
    /// The Smart Game Format.
    Sgf,
    /// A `.wtb` file.
    Wthor,
    /// Each game's last position.
    Obf,
    /// JSON Lines, which holds all of a [`Record`].
    Jsonl,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] =
        &[Self::Transcript, Self::Ggf, Self::Pgn, Self::Sgf, Self::Wthor, Self::Obf, Self::Jsonl];

    /// The usual extension of its files.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Transcript => "txt",
            Self::Ggf => "ggf",
            Self::Pgn => "pgn",
            Self::Sgf => "sgf",
            Self::Wthor => "wtb",
            Self::Obf => "obf",
            Self::Jsonl => "jsonl",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Transcript => f.pad("a transcript"),
            Self::Wthor => f.pad("WTHOR"),
            _ => f.pad(&self.extension().to_uppercase()),
        }
    }
}
