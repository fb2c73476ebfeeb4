//! A network's shape and its limits.

use serde::{Deserialize, Serialize};

pub use crate::{pattern::Pattern, presets::Preset};

/// The outputs of the policy.
pub const SQUARES: usize = 64;
/// The discs that a value output of 1 stands for.
pub const VALUE_UNIT: f32 = 32.0;
/// Rows and hidden layers come in multiples of this, which fill vector registers.
pub const BLOCK: usize = 32;
/// The stages of the game, of ten empty squares each, that have a scale of winning chances.
pub const STAGES: usize = 6;

pub(crate) const MAX_WIDTH: usize = 256;
pub(crate) const MAX_INPUTS: usize = 1024;
pub(crate) const MAX_PATTERNS: usize = 32;
pub(crate) const MAX_MOVE_PATTERNS: usize = 8;
/// The squares of the largest pattern of moves. One of discs may have twice as many.
pub(crate) const DIGITS: usize = 5;
/// Larger numbers of moves or discs count as one less than this.
pub(crate) const COUNTS: u32 = 20;
/// These keep a model and a checkpoint within their files' limits, and learning within 4 GB.
const MAX_WEIGHTS: usize = 64_000_000;
const MAX_DENSE_WEIGHTS: usize = 8_000_000;

/// All that a network is, apart from its weights.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    /// The four quarter turns of the board, or those and their mirror images.
    pub views: usize,
    /// The numbers in a row of the embedding.
    pub width: usize,
    /// The widths of the value's hidden layers.
    pub layers: Vec<usize>,
    /// The sets of dense layers. Each serves an equal part of the game.
    #[serde(rename = "heads")]
    pub buckets: usize,
    /// Squares that pick a row by their discs.
    pub patterns: Vec<Pattern>,
    /// Squares that pick a row by which side can play on them.
    pub move_patterns: Vec<Pattern>,
    /// Whether both sides' numbers of discs pick a row.
    pub disc_counts: bool,
}

/// A shape past its limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// A field, and what it may be.
    #[error("{0} must be {1}")]
    Field(&'static str, &'static str),
    /// What there is too much of, how much, and the limit.
    #[error("the network would have {1} {0}, and at most {2} are allowed")]
    Size(&'static str, usize, usize),
}

impl Shape {
    /// What each field may be, in words.
    pub const ALLOWED: [(&str, &str); 6] = [
        ("views", "4 or 8"),
        ("width", "a multiple of 32 up to 256"),
        ("layers", "a list of 1 to 4 multiples of 32, each up to 256"),
        ("heads", "a whole number from 1 to 60"),
        ("patterns", "a list of 1 to 32 texts like \"a1 b1 a2\", of up to 10 different squares"),
        ("move_patterns", "a list of 0 to 8 texts like \"a1 b1 a2\", of up to 5 different squares"),
    ];

    /// Holds the shape to its limits. Every other method expects that it passes.
    ///
    /// # Errors
    /// The first limit that it is past.
    pub fn check(&self) -> Result<(), ShapeError> {
        let in_blocks = |size: &usize| (1..=MAX_WIDTH).contains(size) && size.is_multiple_of(BLOCK);
        let within = |patterns: &[Pattern], count: usize, squares: usize| {
            patterns.len() <= count
                && patterns.iter().all(|pattern| pattern.squares().len() as usize <= squares)
        };
        let sound = [
            matches!(self.views, 4 | 8),
            in_blocks(&self.width),
            (1..=4).contains(&self.layers.len()) && self.layers.iter().all(in_blocks),
            (1..=60).contains(&self.buckets),
            !self.patterns.is_empty() && within(&self.patterns, MAX_PATTERNS, 2 * DIGITS),
            within(&self.move_patterns, MAX_MOVE_PATTERNS, DIGITS),
        ];
        if let Some(((field, allowed), _)) = Self::ALLOWED.iter().zip(sound).find(|pair| !pair.1) {
            return Err(ShapeError::Field(field, allowed));
        }
        let sizes = [
            ("inputs to a bucket (views times width)", self.inputs(), MAX_INPUTS),
            ("weights in its dense layers", self.dense_weights(), MAX_DENSE_WEIGHTS),
            ("weights", self.weights(), MAX_WEIGHTS),
        ];
        match sizes.into_iter().find(|(_, size, max)| size > max) {
            Some((what, size, max)) => Err(ShapeError::Size(what, size, max)),
            None => Ok(()),
        }
    }

    /// The inputs of a bucket: the sums of all views.
    pub fn inputs(&self) -> usize {
        self.views * self.width
    }

    /// The inputs and outputs of a bucket's layers: the hidden ones, the value, then the policy.
    pub fn layer_sizes(&self) -> Vec<(usize, usize)> {
        let inputs = [self.inputs()].into_iter().chain(self.layers.iter().copied());
        let outputs = self.layers.iter().copied().chain([1]);
        inputs.zip(outputs).chain([(self.inputs(), SQUARES)]).collect()
    }

    /// The rows of each feature: the patterns of discs and of moves, both sides' numbers of moves,
    /// those of discs if they count, and the number of empty squares.
    pub fn feature_rows(&self) -> Vec<usize> {
        let discs = self.patterns.iter().map(|pattern| 3_usize.pow(pattern.squares().len()));
        let moves = self.move_patterns.iter().map(|pattern| 4_usize.pow(pattern.squares().len()));
        let counts = vec![COUNTS.pow(2) as usize; 1 + usize::from(self.disc_counts)];
        discs.chain(moves).chain(counts).chain([SQUARES + 1]).collect()
    }

    /// The rows of the embedding.
    pub fn rows(&self) -> usize {
        self.feature_rows().iter().sum()
    }

    /// The number of weights and biases.
    pub fn weights(&self) -> usize {
        self.rows() * self.width + self.dense_weights()
    }

    fn dense_weights(&self) -> usize {
        let sizes = self.layer_sizes().into_iter();
        self.buckets * sizes.map(|(inputs, outputs)| (inputs + 1) * outputs).sum::<usize>()
    }

    /// The bucket for a position with this many empty squares.
    #[inline(always)]
    pub fn bucket(&self, empties: u32) -> usize {
        part_of_game(empties, self.buckets)
    }
}

/// Which of [`STAGES`] a position with this many empty squares is in.
pub fn stage(empties: u32) -> usize {
    part_of_game(empties, STAGES)
}

#[inline(always)]
fn part_of_game(empties: u32, parts: usize) -> usize {
    (empties.clamp(1, 60) as usize - 1) * parts / 60
}
