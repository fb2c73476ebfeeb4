//! The bytes of every Montano file, and the only use of bincode. `docs/formats.md` has the layout.

use std::{fs::File, io::Read, path::Path};

use bincode::config::{self, Config};
use serde::{Serialize, de::DeserializeOwned};

use crate::{Cause, Existing, FileError, Kind, compression, kind::MAX_BYTES, write_whole};

const VERSION_AT: usize = 8;
const CHECKSUM_AT: usize = 12;
const STORED_LENGTH_AT: usize = 16;
const PLAIN_LENGTH_AT: usize = 20;
const HEADER_LENGTH: usize = 24;

fn encoding() -> impl Config {
    config::standard().with_limit::<MAX_BYTES>()
}

/// Writes `contents` to `path` as a file of this `kind`.
///
/// # Errors
/// If the contents are past the kind's limit, or the file cannot be written.
pub fn save<T: Serialize>(
    path: &Path,
    kind: Kind,
    contents: &T,
    existing: Existing,
) -> Result<(), FileError> {
    let bytes = encode(kind, contents).map_err(|cause| FileError::new(path, cause))?;
    write_whole(path, &bytes, existing)
}

/// Reads a file of this `kind`.
///
/// # Errors
/// If it is missing, damaged, of another kind or from a newer release.
pub fn load<T: DeserializeOwned>(path: &Path, kind: Kind) -> Result<T, FileError> {
    let read = || decode(File::open(path)?, kind);
    read().map_err(|cause| FileError::new(path, cause))
}

/// The bytes of a file of this `kind`.
///
/// # Errors
/// If the contents are past the kind's limit.
pub fn encode<T: Serialize>(kind: Kind, contents: &T) -> Result<Vec<u8>, Cause> {
    let plain =
        bincode::serde::encode_to_vec(contents, encoding()).map_err(std::io::Error::other)?;
    let stored = compression::compress(&plain, kind.compression())?;
    if plain.len().max(stored.len()) as u64 > kind.limit() {
        return Err(Cause::TooLarge(kind));
    }
    let mut bytes = kind.magic().to_vec();
    for field in [kind.version(), 0, stored.len() as u32, plain.len() as u32] {
        bytes.extend(field.to_le_bytes());
    }
    bytes.extend(stored);
    let checksum = crc32fast::hash(&bytes[STORED_LENGTH_AT..]);
    bytes[CHECKSUM_AT..STORED_LENGTH_AT].copy_from_slice(&checksum.to_le_bytes());
    Ok(bytes)
}

/// Reads a file of this `kind` from a stream, which must end with it.
///
/// # Errors
/// If it is damaged, of another kind or from a newer release.
pub fn decode<T: DeserializeOwned>(source: impl Read, kind: Kind) -> Result<T, Cause> {
    unpack(source, kind)?.decode()
}

/// The checked contents of a file, for a reader that knows more than one version of its format.
pub struct Contents {
    kind: Kind,
    version: u32,
    plain: Vec<u8>,
}

impl Contents {
    /// The version of the format, from 1 to [`Kind::version`].
    pub fn version(&self) -> u32 {
        self.version
    }

    /// The contents as the type that this version holds.
    ///
    /// # Errors
    /// If they are not of that type.
    pub fn decode<T: DeserializeOwned>(self) -> Result<T, Cause> {
        match bincode::serde::decode_from_slice(&self.plain, encoding()) {
            Ok((contents, used)) if used == self.plain.len() => Ok(contents),
            _ => Err(Cause::Damaged(format!("its contents are not those of a {}", self.kind))),
        }
    }
}

/// As [`decode`], but leaves the choice of type until the version is known.
///
/// # Errors
/// As [`decode`].
pub fn unpack(mut source: impl Read, kind: Kind) -> Result<Contents, Cause> {
    let contents = unpack_start(&mut source, kind)?;
    match source.take(1).read_to_end(&mut Vec::new())? {
        0 => Ok(contents),
        _ => Err(Cause::Damaged("it goes on after its end".to_owned())),
    }
}

/// As [`unpack`], for a stream in which more may follow.
pub(crate) fn unpack_start(mut source: impl Read, kind: Kind) -> Result<Contents, Cause> {
    let damaged = |cause: &str| Cause::Damaged(cause.to_owned());
    let mut bytes = Vec::new();
    source.by_ref().take(HEADER_LENGTH as u64).read_to_end(&mut bytes)?;
    check_magic(&bytes, kind)?;
    let header: [u8; HEADER_LENGTH] = bytes[..].try_into().map_err(|_| Cause::Truncated)?;
    let field = |at: usize| u32::from_le_bytes(std::array::from_fn(|byte| header[at + byte]));
    match field(VERSION_AT) {
        0 => return Err(damaged("its format version is 0")),
        version if version > kind.version() => return Err(Cause::Newer { kind, version }),
        _ => {}
    }
    let (stored_length, plain_length) = (field(STORED_LENGTH_AT), field(PLAIN_LENGTH_AT));
    if u64::from(stored_length.max(plain_length)) > kind.limit() {
        return Err(Cause::Damaged(format!("{}, and it claims more", Cause::TooLarge(kind))));
    }

    let found = source.take(stored_length.into()).read_to_end(&mut bytes)?;
    if found < stored_length as usize {
        return Err(Cause::Truncated);
    }
    if crc32fast::hash(&bytes[STORED_LENGTH_AT..]) != field(CHECKSUM_AT) {
        return Err(damaged("its checksum does not match"));
    }
    let plain = compression::decompress(&bytes[HEADER_LENGTH..], plain_length as usize)
        .map_err(|error| damaged(&error.to_string()))?;
    Ok(Contents { kind, version: field(VERSION_AT), plain })
}

fn check_magic(bytes: &[u8], expected: Kind) -> Result<(), Cause> {
    match Kind::of_bytes(bytes) {
        Some(found) if found == expected => Ok(()),
        Some(found) => Err(Cause::OtherKind { found, expected }),
        None if bytes.is_empty() => Err(Cause::Empty),
        None if expected.magic().starts_with(bytes) => Err(Cause::Truncated),
        None => Err(Cause::Foreign(expected)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<Vec<u32>, Cause> {
        decode(bytes, Kind::Shard)
    }

    fn sample() -> Vec<u8> {
        encode(Kind::Shard, &(0..100).collect::<Vec<u32>>()).unwrap()
    }

    #[test]
    fn every_truncation_and_flipped_bit_is_refused() {
        let bytes = sample();
        assert_eq!(read(&bytes).unwrap().len(), 100);
        assert!(matches!(read(&[]), Err(Cause::Empty)));
        for length in 1..bytes.len() {
            assert!(matches!(read(&bytes[..length]), Err(Cause::Truncated)), "{length}");
        }
        for bit in 0..bytes.len() * 8 {
            let mut flipped = bytes.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            assert!(read(&flipped).is_err(), "bit {bit}");
        }
        assert!(matches!(read(&[&bytes[..], b"x"].concat()), Err(Cause::Damaged(_))));
    }

    #[test]
    fn other_kinds_and_newer_versions_are_named() {
        let as_model = decode::<Vec<u32>>(&sample()[..], Kind::Model).unwrap_err();
        assert_eq!(as_model.to_string(), "this is a shard, not a model");
        assert_eq!(read(b"f5d6c3").unwrap_err().to_string(), "not a Montano shard");
        let mut newer = sample();
        newer[VERSION_AT] = 9;
        assert!(matches!(read(&newer), Err(Cause::Newer { version: 9, .. })));
    }

    #[test]
    fn a_reader_is_told_the_version() {
        let mut bytes = encode(Kind::Model, &7_u8).unwrap();
        assert_eq!(unpack(&bytes[..], Kind::Model).unwrap().version(), 3);
        bytes[VERSION_AT] = 1;
        let contents = unpack(&bytes[..], Kind::Model).unwrap();
        assert_eq!((contents.version(), contents.decode::<u8>().unwrap()), (1, 7));
    }

    #[test]
    fn a_wrong_length_inside_a_sound_file_allocates_nothing() {
        let claims_a_long_list = encode(Kind::Shard, &(u64::MAX / 2)).unwrap();
        assert!(matches!(read(&claims_a_long_list), Err(Cause::Damaged(_))));
        let as_text = decode::<String>(&claims_a_long_list[..], Kind::Shard);
        assert!(matches!(as_text, Err(Cause::Damaged(_))));
    }
}
