//! The shapes that have names.

use std::{fmt, str::FromStr};

use crate::shape::{Pattern, Shape};

/// Each view turns the board, so one edge stands for all four.
const PATTERNS: [&str; 16] = [
    "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "f1 g1 h1 f2 g2 h2 f3 g3 h3",
    "a1 b1 c1 d1 a2 b2 c2 a3 a4",
    "b2 c2 d2 b3 c3 d3 b4 c4 d4",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b1 c1 d1 a2 b2 c2 d2",
    "e1 f1 g1 h1 e2 f2 g2 h2",
    "c1 d1 e1 f1 c2 d2 e2 f2",
    "c2 d2 e2 f2 c3 d3 e3 f3",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "a1 f1 e2 d3 c4 b5 a6",
    "a1 e1 d2 c3 b4 a5",
];

/// What a long run adds to them: a longer corner, and a block beside the corner.
const MORE_PATTERNS: [&str; 2] = ["a1 b1 c1 d1 e1 a2 b2 c2 d2 e2", "b1 c1 d1 b2 c2 d2 b3 c3 d3"];

/// In four views these cover every square that can be empty.
const MOVE_PATTERNS: [&str; 4] =
    ["a1 b1 a2 b2 c3", "g1 h1 g2 h2 f3", "c1 d1 e1 f1 d3", "c2 d2 e2 f2 e3"];

/// A size of network.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// The quickest to learn and to play.
    Small,
    /// For runs of minutes to hours.
    #[default]
    Standard,
    /// For long runs. It can grow from either of the others, and from the built-in model.
    Large,
}

/// Text that names no [`Preset`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the networks are small, standard and large")]
pub struct ParsePresetError;

impl Preset {
    /// All, the smallest first.
    pub const ALL: &[Self] = &[Self::Small, Self::Standard, Self::Large];

    /// Its shape.
    pub fn shape(self) -> Shape {
        let base = Shape { disc_counts: true, ..Shape::of_version_1() };
        match self {
            Self::Small => Shape { width: 32, ..base },
            Self::Standard => base,
            Self::Large => Shape {
                views: 8,
                width: 128,
                layers: vec![64, 32],
                buckets: 12,
                patterns: patterns(&[&PATTERNS[..], &MORE_PATTERNS].concat()),
                ..base
            },
        }
    }
}

impl Shape {
    /// The shape of every model and checkpoint of version 1, which do not state it.
    pub fn of_version_1() -> Self {
        Self {
            views: 4,
            width: 64,
            layers: vec![32, 32],
            buckets: 6,
            patterns: patterns(&PATTERNS),
            move_patterns: patterns(&MOVE_PATTERNS),
            disc_counts: false,
        }
    }
}

impl Default for Shape {
    fn default() -> Self {
        Preset::default().shape()
    }
}

fn patterns(texts: &[&str]) -> Vec<Pattern> {
    texts.iter().map(|text| text.parse().expect("the presets' patterns are sound")).collect()
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Small => "small",
            Self::Standard => "standard",
            Self::Large => "large",
        })
    }
}

impl FromStr for Preset {
    type Err = ParsePresetError;

    fn from_str(text: &str) -> Result<Self, ParsePresetError> {
        let is_named = |preset: &&Self| text.trim().eq_ignore_ascii_case(&preset.to_string());
        Self::ALL.iter().find(is_named).copied().ok_or(ParsePresetError)
    }
}
