#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    montano_fuzz::read_and_write(b"black,", bytes, montano_formats::Format::Jsonl);
});
