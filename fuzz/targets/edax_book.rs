#![no_main]

use std::io::Cursor;

use montano_formats::edax_book::{Entry, read_edax_book, write_edax_book};
use montano_mcts::{Book, BookEntry};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(read) = read_edax_book(Cursor::new(bytes), 60, u64::MAX) {
        let read =
            read.into_iter().map(|at| (at.position, BookEntry::from_scores(at.moves, at.level)));
        let book = Book::from_bytes(Book::encode(read).unwrap()).unwrap();
        let entries = book.entries().map(Result::unwrap).map(|(position, entry)| Entry {
            position,
            moves: entry.moves.iter().map(|each| (each.play, each.discs)).collect(),
            level: entry.depth,
        });
        let mut file = Vec::new();
        let written = write_edax_book(entries, &mut file).unwrap();
        assert!(read_edax_book(Cursor::new(file), 60, u64::MAX).unwrap().len() >= written.kept);
    }
});
