//! Turning bytes into text.

use std::{io::Read, str::FromStr};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::{ErrorKind, Fault, quoted};

/// An encoding of text, by any of its names in the WHATWG Encoding Standard.
///
/// ```
/// use montano_core::{Color, Rules};
/// use montano_formats::Reader;
///
/// let pgn = b"[Black \"\x96\x6b\"]\n1. f5";
/// let mut reader = Reader::new(&pgn[..], Rules::Othello).encoding(Some("shift_jis".parse()?));
/// assert_eq!(reader.next().unwrap()?.player(Color::Black), Some("北"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

/// A name that no encoding has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not the name of an encoding, such as shift_jis, gbk or windows-1251", quoted(.0))]
pub struct UnknownEncoding(String);

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        found.map(Self).ok_or_else(|| UnknownEncoding(name.to_owned()))
    }
}

impl Encoding {
    /// The encoding of text that does not say.
    pub const UTF_8: Self = Self(encoding_rs::UTF_8);
    /// The encoding of WTHOR's names.
    pub(crate) const LATIN_1: Self = Self(encoding_rs::WINDOWS_1252);

    /// `source` as UTF-8, with U+FFFD for bytes that are not valid. As in the standard, a byte
    /// order mark overrides the encoding.
    pub fn decode<R: Read>(self, source: R) -> impl Read + use<R> {
        DecodeReaderBytesBuilder::new().encoding(Some(self.0)).bom_override(true).build(source)
    }

    /// The encoding that a byte order mark at the start of a file names.
    pub(crate) fn marked(start: &[u8]) -> Option<Self> {
        encoding_rs::Encoding::for_bom(start).map(|(found, _)| Self(found))
    }

    /// The encoding that the first game of an SGF file declares in `CA`.
    pub(crate) fn declared(start: &[u8]) -> Result<Option<Self>, Fault> {
        let text = String::from_utf8_lossy(start);
        let game = text.trim_start().strip_prefix('(').and_then(|game| game.split("(;").next());
        let name = game.and_then(|game| Some(game.split_once("CA[")?.1.split_once(']')?.0));
        // A declaration that could be read as ASCII is not in UTF-16.
        let declared = name.and_then(|name| name.parse().ok());
        let declared = declared.map(|found: Self| Self(found.0.output_encoding()));
        // An editor that saves a file as UTF-8 leaves its declaration as it was.
        let is_utf8 = !text.is_ascii() && !text.trim_end_matches(INVALID).contains(INVALID);
        match declared {
            Some(other) if other != Self::UTF_8 && is_utf8 => {
                Err(other.doubted("it is valid as UTF-8 too"))
            }
            _ => Ok(declared),
        }
    }

    /// The fault of a game that declares this encoding, if that cannot be trusted.
    pub(crate) fn doubted(self, why: &str) -> Fault {
        let name = self.0.name();
        let cause = format!("the game declares {name}, but {why}; {ADVICE} {name} or utf-8");
        Fault::new(ErrorKind::Encoding, cause).of_file()
    }

    /// The fault of a part of a file, such as `line 3`, that is not in this encoding.
    pub(crate) fn mismatch(self, part: &str) -> Fault {
        let name = self.0.name();
        let cause = format!("{part} is not valid {name}; {ADVICE} windows-1252 or shift_jis");
        Fault::new(ErrorKind::Encoding, cause).of_file()
    }

    /// The name in a field of a binary file, which ends at its first NUL.
    pub(crate) fn decode_name(self, field: &[u8]) -> String {
        let bytes = field.split(|&byte| byte == 0).next().unwrap_or_default();
        self.0.decode_without_bom_handling(bytes).0.into_owned()
    }
}

/// What a decoder puts for bytes that are not valid.
pub(crate) const INVALID: char = char::REPLACEMENT_CHARACTER;
const ADVICE: &str = "choose the file's encoding, as with --encoding";
