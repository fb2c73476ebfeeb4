use std::{fmt, str::FromStr};

use montano_core::{Square, SquareSet};
use serde::{Deserialize, Serialize};

/// Squares whose contents pick a row of the embedding, written as in `a1 b1 a2`. The first square, in
/// reading order, is the lowest digit of the row's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pattern(SquareSet);

/// Text that is not a [`Pattern`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a pattern is different squares with spaces between them")]
pub struct ParsePatternError;

impl Pattern {
    /// Its squares, of which there is at least one.
    pub fn squares(self) -> SquareSet {
        self.0
    }
}

impl FromStr for Pattern {
    type Err = ParsePatternError;

    fn from_str(text: &str) -> Result<Self, ParsePatternError> {
        let named: Result<Vec<Square>, _> = text.split_whitespace().map(str::parse).collect();
        let named = named.map_err(|_| ParsePatternError)?;
        let squares: SquareSet = named.iter().copied().collect();
        let sound = !squares.is_empty() && squares.len() as usize == named.len();
        sound.then_some(Self(squares)).ok_or(ParsePatternError)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for Pattern {
    type Error = ParsePatternError;

    fn try_from(text: String) -> Result<Self, ParsePatternError> {
        text.parse()
    }
}

impl From<Pattern> for String {
    fn from(pattern: Pattern) -> Self {
        pattern.to_string()
    }
}
