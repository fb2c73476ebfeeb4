//! An opening book, and its file. `docs/formats.md` has the layout.

use std::{
    collections::BTreeMap,
    io::Read,
    path::Path,
    sync::{Arc, LazyLock},
};

use montano_core::{Board, Color, Move, Position, SquareSet};
use montano_store::{Cause, Existing, FileError, Kind};
use rand::{Rng, RngExt};

/// The discs that the built-in book may give away in a move, so that games differ.
const VARIETY: f32 = 2.0;

/// Scores of the moves of some positions, found in any orientation and by any move order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Book {
    /// For each canonical board and its tag, the moves with their scores, the best first.
    entries: BTreeMap<(Board, u8), Vec<(Move, f32)>>,
    /// The most discs by which a move that is chosen may be worse than the best.
    variety: f32,
}

/// The mover's discs, the opponent's, the tag, and the moves.
type Stored = Vec<(u64, u64, u8, Vec<(u8, f32)>)>;

impl Book {
    /// The number of positions.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether it has no position.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The moves of a position with the mover's margin after each, the best first. None if the
    /// book lacks the position.
    pub fn moves(&self, position: &Position) -> Vec<(Move, f32)> {
        let (canonical, symmetry) = position.canonical();
        let entry = self.entries.get(&(canonical.board(), canonical.table_tag()));
        let moves = entry
            .into_iter()
            .flatten()
            .map(|&(play, score)| (play.transformed(symmetry.inverse()), score));
        moves.filter(|&(play, _)| position.play(play).is_ok()).collect()
    }

    /// Lets an agent choose at random among the moves within `discs` of the best, the better ones
    /// more often. A file does not keep this.
    #[must_use]
    pub fn with_variety(self, discs: f32) -> Self {
        Self { variety: discs, ..self }
    }

    /// The move to play, if it has the position.
    pub(crate) fn choose(&self, position: &Position, rng: &mut impl Rng) -> Option<Move> {
        let moves = self.moves(position);
        if self.variety > 0.0 {
            let drawn = moves
                .iter()
                .map(|(play, score)| (play, score + self.variety * rng.random::<f32>()));
            return drawn.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(&play, _)| play);
        }
        moves.first().map(|&(play, _)| play)
    }

    /// Its positions under Othello rules, with their moves. Each is in its canonical orientation,
    /// with Black to move, since a book knows no colours.
    pub fn othello_entries(&self) -> impl Iterator<Item = (Position, Vec<(Move, f32)>)> {
        let othello = Position::default().table_tag();
        let keys = self.entries.keys().filter(move |&&(_, tag)| tag == othello);
        keys.filter_map(|(board, _)| {
            let position = Position::from_discs(board.mover, board.opponent, Color::Black).ok()?;
            Some((position, self.moves(&position)))
        })
    }

    /// Sets the moves of a position.
    pub fn insert(&mut self, position: &Position, moves: impl IntoIterator<Item = (Move, f32)>) {
        let (canonical, symmetry) = position.canonical();
        let mut moves: Vec<_> =
            moves.into_iter().map(|(play, score)| (play.transformed(symmetry), score)).collect();
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        self.entries.insert((canonical.board(), canonical.table_tag()), moves);
    }

    /// Reads a book file.
    ///
    /// # Errors
    /// If it is missing, damaged, not a book, or from a newer release.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        Self::checked(montano_store::load(path, Kind::Book)?)
            .map_err(|cause| FileError::new(path, cause))
    }

    /// Reads a book file's bytes from a stream.
    ///
    /// # Errors
    /// As [`load`](Self::load).
    pub fn read(source: impl Read) -> Result<Self, Cause> {
        Self::checked(montano_store::decode(source, Kind::Book)?)
    }

    fn checked(stored: Stored) -> Result<Self, Cause> {
        let scored = |(byte, score): (u8, f32)| {
            Move::from_byte(byte).zip((score.abs() <= 64.0).then_some(score))
        };
        let entries = stored.into_iter().map(|(mover, opponent, tag, moves)| {
            let board = Board { mover: SquareSet(mover), opponent: SquareSet(opponent) };
            Some(((board, tag), moves.into_iter().map(scored).collect::<Option<_>>()?))
        });
        let entries = entries.collect::<Option<_>>();
        entries
            .map(|entries| Self { entries, variety: 0.0 })
            .ok_or(Cause::Damaged("a move or its score makes no sense".to_owned()))
    }

    /// Writes the book, whole or not at all.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(&self, path: &Path, existing: Existing) -> Result<(), FileError> {
        let entries = self.entries.iter().map(|(&(board, tag), moves)| {
            let moves = moves.iter().map(|&(play, score)| (play.to_byte(), score)).collect();
            (board.mover.0, board.opponent.0, tag, moves)
        });
        montano_store::save(path, Kind::Book, &entries.collect::<Stored>(), existing)
    }
}

impl Extend<(Position, Vec<(Move, f32)>)> for Book {
    fn extend<I: IntoIterator<Item = (Position, Vec<(Move, f32)>)>>(&mut self, entries: I) {
        entries.into_iter().for_each(|(position, moves)| self.insert(&position, moves));
    }
}

/// The built-in opening book, for Othello rules. It is made by Montano's own search, as the
/// built-in model's card says, and [varies](Book::with_variety) its play.
///
/// ```
/// let first_moves = montano_mcts::builtin_book().moves(&montano_core::Position::default());
/// assert_eq!(first_moves.len(), 4);
/// ```
pub fn builtin_book() -> Arc<Book> {
    static BOOK: LazyLock<Arc<Book>> = LazyLock::new(|| {
        let bytes: &[u8] = include_bytes!("../montano.book");
        Arc::new(Book::read(bytes).expect("the built-in book is sound").with_variety(VARIETY))
    });
    BOOK.clone()
}
