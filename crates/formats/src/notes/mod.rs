//! A game's variations and comments.

mod tree;

use std::collections::BTreeMap;

use montano_core::{Game, IllegalMove, Square};

pub(crate) use self::tree::MoveTree;

/// The variations and comments of a game, which PGN and SGF can hold.
///
/// Positions have numbers. The start is 0, and each disc of the game makes the next. The
/// variations' discs go on with the count, in their order. Forced passes are left out.
///
/// ```
/// use montano_core::Rules;
/// use montano_formats::Reader;
///
/// let pgn = "[Event \"?\"]\n1. f5 d6 (1... f6 {diagonal} 2. e6) 2. c3 *";
/// let notes = Reader::new(pgn.as_bytes(), Rules::Othello).with_notes().next().unwrap()?.notes;
/// assert_eq!((notes.variations[0].from, notes.variations[0].moves.len()), (1, 2));
/// assert_eq!(notes.comments[&4], "diagonal");
/// # Ok::<(), montano_formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The side lines. Of those that leave one position, the first is the main one.
    pub variations: Vec<Variation>,
    /// The comments, by the number of the position after the move that they are on.
    pub comments: BTreeMap<usize, String>,
}

/// A side line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// The number of the position that it starts from: the game's, or an earlier variation's.
    pub from: usize,
    /// Its moves.
    pub moves: Vec<Square>,
}

/// Notes that do not fit their game, or are past a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotesError {
    /// A variation or a comment names a position that there is not.
    #[error("a side line or a comment is at position {0}, which the game does not have")]
    NoPosition(usize),
    /// A variation breaks the rules.
    #[error("in a side line, {0}")]
    Illegal(IllegalMove),
    /// The variations are past [`Notes::MAX_MOVES`].
    #[error("the side lines of a game may have {} moves in all", Notes::MAX_MOVES)]
    TooManyMoves,
    /// The comments are past [`Notes::MAX_CHARACTERS`].
    #[error("the comments of a game may have {} characters in all", Notes::MAX_CHARACTERS)]
    TooMuchText,
}

impl Notes {
    /// The most moves in all of a game's variations.
    pub const MAX_MOVES: usize = 2000;
    /// The most characters in all of its comments.
    pub const MAX_CHARACTERS: usize = 20_000;

    /// Whether there is no variation and no comment.
    pub fn is_empty(&self) -> bool {
        self.variations.is_empty() && self.comments.is_empty()
    }

    /// For each position of the variations, in order, the game that leads to it from the start of
    /// `game`. A pass that the last move forces is played.
    ///
    /// # Errors
    /// If the notes do not fit `game`, or are past a limit.
    pub fn games(&self, game: &Game) -> Result<Vec<Game>, NotesError> {
        let (tree, numbered) = MoveTree::with_notes(game, self)?;
        Ok(numbered[tree.end() + 1..].iter().map(|&node| tree.game_to(node)).collect())
    }
}
