use std::sync::{Arc, LazyLock};

use montano_mcts::Book;

/// The discs that the built-in book may give away in a move, so that games differ.
const VARIETY: f32 = 2.0;

/// The built-in opening book, for Othello rules. It is made by Montano's own search, as the
/// built-in model's card says, and [varies](Book::with_variety) its play.
///
/// ```
/// let first_moves = montano_players::builtin_book().moves(&montano_core::Position::default());
/// assert_eq!(first_moves.len(), 4);
/// ```
pub fn builtin_book() -> Arc<Book> {
    static BOOK: LazyLock<Arc<Book>> = LazyLock::new(|| {
        let bytes: &[u8] = include_bytes!("../montano.book");
        Arc::new(Book::read(bytes).expect("the built-in book is sound").with_variety(VARIETY))
    });
    BOOK.clone()
}
