#![no_main]

use std::io::Cursor;

use montano_formats::edax_book::{read_edax_book, write_edax_book};
use montano_mcts::Book;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(book) = read_edax_book::<Book>(Cursor::new(bytes), 60) {
        let mut file = Vec::new();
        let written = write_edax_book(book.othello_entries(), 21, &mut file).unwrap();
        let copy = read_edax_book::<Book>(Cursor::new(file), 60).unwrap();
        assert!(copy.len() >= written.kept);
    }
});
