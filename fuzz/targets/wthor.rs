#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    montano_fuzz::read_and_write(b"\x14\x18\x01\x01", bytes, montano_formats::Format::Wthor);
});
