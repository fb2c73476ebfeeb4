//! Turning bytes into text.

use std::{borrow::Cow, io::Read, str::FromStr};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::quoted;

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
    /// `source` as UTF-8. As in the standard, a byte order mark overrides the encoding.
    pub fn decode<R: Read>(self, source: R) -> impl Read + use<R> {
        DecodeReaderBytesBuilder::new().encoding(Some(self.0)).bom_override(true).build(source)
    }
}

/// Bytes as UTF-8 if they are, and else as Windows-1252, which extends Latin-1.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}

/// The name in a field of a binary file, which ends at its first NUL.
pub(crate) fn decode_name(field: &[u8], encoding: Option<Encoding>) -> String {
    let bytes = field.split(|&byte| byte == 0).next().unwrap_or_default();
    encoding.map_or_else(|| decode(bytes), |given| given.0.decode(bytes).0).into_owned()
}
