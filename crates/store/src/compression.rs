//! Zstandard, by the library that the platform can build.

use std::io;

#[cfg(not(target_family = "wasm"))]
pub(crate) fn compress(plain: &[u8], level: i32) -> io::Result<Vec<u8>> {
    zstd::bulk::compress(plain, level)
}

/// Fails if there would be more than `max` bytes.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn decompress(stored: &[u8], max: usize) -> io::Result<Vec<u8>> {
    zstd::bulk::decompress(stored, max)
}

#[cfg(target_family = "wasm")]
pub(crate) fn compress(plain: &[u8], _level: i32) -> io::Result<Vec<u8>> {
    Ok(ruzstd::encoding::compress_to_vec(plain, ruzstd::encoding::CompressionLevel::Fastest))
}

#[cfg(target_family = "wasm")]
pub(crate) fn decompress(stored: &[u8], max: usize) -> io::Result<Vec<u8>> {
    let mut plain = Vec::with_capacity(max);
    let mut decoder = ruzstd::decoding::FrameDecoder::new();
    decoder.decode_all_to_vec(stored, &mut plain).map_err(io::Error::other)?;
    Ok(plain)
}
