#![no_main]

use std::io::Cursor;

use montano_coach::openings::{read_edax_book, write_edax_book};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(book) = read_edax_book(Cursor::new(bytes), 60) {
        let mut file = Vec::new();
        let written = write_edax_book(&book, 21, &mut file).unwrap();
        let copy = read_edax_book(Cursor::new(file), 60).unwrap();
        assert!(copy.len() + written.lost_positions >= book.len());
    }
});
