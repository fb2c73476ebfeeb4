use std::fmt;

use serde::{Deserialize, Serialize};

/// A rule set. All of them flip and score alike; they differ in where a disc may go.
// Shards store the variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rules {
    /// The modern game: four discs start crossed, Black moves first, and every move flips.
    #[default]
    Othello,
    /// Reversi of 1876: the board starts empty, White moves first, the first four discs go on the
    /// centre without flipping, and each side has only its own 32 discs.
    Classic,
    /// The classic rules, where a disc may also go next to any other without a flip.
    ClassicFreePlacement,
}

impl Rules {
    /// Every rule set, in the order of their numbers in shards and datasets.
    pub const ALL: [Self; 3] = [Self::Othello, Self::Classic, Self::ClassicFreePlacement];

    /// Its name in files, in JSON and in Python.
    pub fn name(self) -> &'static str {
        ["othello", "classic", "classic-free-placement"][self as usize]
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Othello => "othello",
            Self::Classic => "classic",
            Self::ClassicFreePlacement => "classic with free placement",
        })
    }
}
