#![no_main]

use montano_core::Rules;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // That command would open whatever file the bytes name.
    let text = String::from_utf8_lossy(bytes);
    if !montano_formats::fold(&text).to_ascii_lowercase().contains("loadsgf") {
        let mut output = Vec::new();
        montano_arena::serve_gtp(montano_fuzz::agent(), Rules::Othello, 0, bytes, &mut output)
            .unwrap();
        let output = String::from_utf8(output).unwrap();
        assert!(output.split_terminator("\n\n").all(|answer| answer.starts_with(['=', '?'])));
    }
});
