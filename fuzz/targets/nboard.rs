#![no_main]

use std::io::{Cursor, sink};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    montano_arena::serve_nboard(montano_fuzz::agent(), false, Cursor::new(bytes.to_vec()), sink())
        .unwrap();
});
