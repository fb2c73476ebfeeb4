//! A dataset as CSV, as Montano, pandas or a spreadsheet saves it.

use std::io::Read;

use csv::{ByteRecord, ReaderBuilder, Trim};
use montano_formats::{Encoding, Place};

use super::{Entries, READ, entry, parse};
use crate::{
    SourceError,
    columns::{BEST, EMPTIES, EXACT, POSITION, SCORE},
};

/// The separator of the text that starts with these bytes, if its first line is a dataset's header.
///
/// A table of games may have a `position` and a `score` too. So the header must also have `exact`,
/// or no column that a dataset lacks.
pub(crate) fn separator(start: &[u8]) -> Option<u8> {
    // This drops a byte order mark, and the high bytes of UTF-16.
    let letters = start.iter().copied().filter(|&byte| byte != 0 && byte.is_ascii());
    let line: Vec<u8> = letters.take_while(|byte| !b"\r\n".contains(byte)).take(4096).collect();
    let line = String::from_utf8(line).ok()?.to_lowercase();
    [b',', b';', b'\t'].into_iter().find(|&separator| {
        let names = || line.split(char::from(separator)).map(|name| name.trim_matches(['"', ' ']));
        let has = |wanted| names().any(|name| name == wanted);
        let is_known = |name| READ.contains(&name) || [EMPTIES, BEST, ""].contains(&name);
        has(POSITION) && has(SCORE) && (has(EXACT) || names().all(is_known))
    })
}

pub(crate) fn open(source: impl Read + 'static, separator: u8) -> Result<Entries, SourceError> {
    let failed = |error: csv::Error| SourceError::File(error.to_string());
    // Every cell that is read is ASCII, so only a byte order mark matters.
    let text = "utf-8".parse::<Encoding>().expect("it is an encoding").decode(source);
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .flexible(true)
        .trim(Trim::Headers)
        .from_reader(text);
    let header = reader.headers().map_err(failed)?.clone();
    let columns =
        READ.map(|wanted| header.iter().position(|name| name.eq_ignore_ascii_case(wanted)));
    let is_blank = |cells: &ByteRecord| cells.as_slice().trim_ascii().is_empty();
    let records = reader
        .into_records()
        .filter(move |read| !read.as_ref().is_ok_and(|cells| is_blank(cells.as_byte_record())));
    Ok(Box::new((1..).zip(records).map(move |(row, cells)| {
        let cells = cells.map_err(failed)?;
        let place = Place { game: row, line: cells.position().map(csv::Position::line) };
        let (found, width) = (cells.len(), header.len());
        if cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            return entry(Err(format!("the row has {found} cells and the header {width}")), place);
        }
        entry(parse(columns.map(|at| at.and_then(|at| cells.get(at)).unwrap_or("")), row), place)
    })))
}
