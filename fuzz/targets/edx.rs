#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    montano_fuzz::read_and_write(
        b"\0\0\0\x10\x08\0\0\0\0\0\0\x08\x10\0\0\0",
        bytes,
        montano_formats::Format::Jsonl,
    );
});
