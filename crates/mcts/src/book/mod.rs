//! Opening books.
//!
//! A [`Book`] is a file that is only read. To change one, make a [`BookDraft`] of it, which a
//! [`BookBuilder`](crate::BookBuilder) can grow.

pub(crate) mod backup;
mod block;
pub(crate) mod draft;
pub(crate) mod entry;
mod file;
mod judge;
pub(crate) mod priority;
pub(crate) mod solves;

use std::{
    fmt,
    fs::File,
    path::Path,
    sync::{Arc, LazyLock},
};

use montano_core::{Move, Position, Rules};
use montano_store::{Cause, FileError, Source};
use rand::{Rng, seq::IteratorRandom};

pub use self::{
    draft::BookDraft,
    entry::{BookEntry, BookMove},
};
use self::{
    entry::{Key, Work},
    file::BookFile,
};

/// Scores of the moves of some positions, found in any orientation and by any move order.
///
/// A book stays on the disk, and a look-up reads a few kilobytes of it.
pub struct Book {
    file: BookFile,
    /// Whether a search that is larger than the book's own takes its place. A book that a user has
    /// chosen is always followed.
    yields_to_search: bool,
}

/// A book that is used under other rules than its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is a book for the {found} rules, not the {wanted} rules")]
pub struct OtherRules {
    found: Rules,
    wanted: Rules,
}

impl Book {
    /// The most positions that a book holds.
    pub const MAX_POSITIONS: usize = 100_000_000;

    /// Opens a book file, and checks all of it for damage.
    ///
    /// # Errors
    /// If it is missing, damaged, not a book, or from a newer release.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let open = || {
            Self::open(match path.is_file() {
                true => Source::file(File::open(path)?),
                false => Source::bytes(std::fs::read(path)?),
            })
        };
        open().map_err(|cause| FileError::new(path, cause))
    }

    /// Opens the bytes of a book file.
    ///
    /// # Errors
    /// As [`load`](Self::load).
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + 'static) -> Result<Self, Cause> {
        Self::open(Source::bytes(bytes))
    }

    fn open(source: Source) -> Result<Self, Cause> {
        Ok(Self { file: BookFile::open(source)?, yields_to_search: false })
    }

    /// The bytes of a book file with these entries. Of two entries for one position, the first counts.
    ///
    /// # Errors
    /// If they are more than a file can hold.
    pub fn encode(
        entries: impl IntoIterator<Item = (Position, BookEntry)>,
    ) -> Result<Vec<u8>, Cause> {
        let keyed = entries.into_iter().filter_map(|(position, mut entry)| {
            entry.moves.retain(|each| position.play(each.play).is_ok());
            let (key, turn) = Key::of(&position);
            (!entry.moves.is_empty()).then(|| (key, entry.transformed(turn)))
        });
        let mut keyed: Vec<_> = keyed.collect();
        keyed.sort_by_key(|&(key, _)| key);
        keyed.dedup_by_key(|(key, _)| *key);
        file::encode(keyed.into_iter())
    }

    /// Lets a search take the book's place in each position that the book knows less deeply.
    #[must_use]
    pub fn yielding_to_search(self) -> Self {
        Self { yields_to_search: true, ..self }
    }

    /// The number of positions.
    pub fn len(&self) -> usize {
        self.file.len
    }

    /// Whether it has no position.
    pub fn is_empty(&self) -> bool {
        self.file.len == 0
    }

    /// The rules of its positions.
    pub fn rules(&self) -> Rules {
        self.file.rules.first().copied().unwrap_or_default()
    }

    /// Checks that it has positions of the `wanted` rules.
    ///
    /// # Errors
    /// If it has only those of others.
    pub fn check_rules(&self, wanted: Rules) -> Result<(), OtherRules> {
        let fits = self.is_empty() || self.file.rules.contains(&wanted);
        if fits { Ok(()) } else { Err(OtherRules { found: self.rules(), wanted }) }
    }

    /// What it knows about a position.
    pub fn entry(&self, position: &Position) -> Option<BookEntry> {
        let (key, symmetry) = Key::of(position);
        Some(self.file.find(key)?.transformed(symmetry.inverse()))
    }

    /// The moves of a position, the best first. None if the book lacks the position.
    pub fn moves(&self, position: &Position) -> Vec<BookMove> {
        self.entry(position).map(|entry| entry.moves).unwrap_or_default()
    }

    /// Best play from a position, as far as the book goes.
    pub fn line(&self, position: &Position) -> Vec<Move> {
        let mut position = *position;
        let next = || {
            let best = self.moves(&position).first()?.play;
            position = position.play(best).ok()?;
            Some(best)
        };
        std::iter::from_fn(next).collect()
    }

    /// Every position with its entry. Each is in its canonical orientation and has Black to move,
    /// since a book knows no colours.
    pub fn entries(&self) -> impl Iterator<Item = Result<(Position, BookEntry), Cause>> {
        self.file.entries()
    }

    /// The entry of a position, unless a search of this many simulations should be trusted more.
    pub fn entry_beside(&self, position: &Position, sims: f64) -> Option<BookEntry> {
        self.entry(position)
            .filter(|entry| !self.yields_to_search || entry.work() >= Work::of(sims))
    }

    /// One of the moves that it holds best, in place of a search of this many simulations.
    pub(crate) fn choose(
        &self,
        position: &Position,
        sims: f64,
        rng: &mut impl Rng,
    ) -> Option<BookMove> {
        let moves = self.entry_beside(position, sims)?.moves;
        // An equal score with little search behind it is more likely to be wrong.
        let is_equal = |each: &&BookMove| {
            each.discs == moves[0].discs && (each.work >= Work::of(sims).min(moves[0].work))
        };
        moves.iter().filter(is_equal).choose(rng).copied()
    }
}

impl Default for Book {
    /// A book without positions.
    fn default() -> Self {
        Self::encode([]).and_then(Self::from_bytes).expect("an empty book is sound")
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Book of {} positions", self.len())
    }
}

/// The file of the [built-in book](builtin_book).
pub static BUILTIN_BOOK_FILE: &[u8] = include_bytes!("../../montano.book");

/// The built-in opening book, for Othello rules. Montano's own search made it, as the built-in
/// model's card says. It [yields](Book::yielding_to_search) to a larger search.
///
/// ```
/// let first_moves = montano_mcts::builtin_book().moves(&montano_core::Position::default());
/// assert_eq!(first_moves.len(), 4);
/// ```
pub fn builtin_book() -> Arc<Book> {
    static BOOK: LazyLock<Arc<Book>> = LazyLock::new(|| {
        let book = Book::from_bytes(BUILTIN_BOOK_FILE).expect("the built-in book is sound");
        Arc::new(book.yielding_to_search())
    });
    BOOK.clone()
}
