//! A dataset as CSV, as Montano, pandas or a spreadsheet saves it.

use std::io::Read;

use csv::{ByteRecord, ReaderBuilder, StringRecord};
use montano_formats::{Encoding, Place, is_game_column};

use super::{Entries, READ, entry, parse};
use crate::dataset::{
    SourceError,
    columns::{EXACT, POSITION, SCORE},
};

/// The lines, such as a title, that may stand above the header.
const MAX_ABOVE: usize = 8;

/// The separator of the text that starts with these bytes, if it has a dataset's header.
///
/// A table of games may have a `position` and a `score` too. So the header must also have `exact`,
/// or no column that only a table of games has.
pub(crate) fn separator(start: &[u8], encoding: Encoding) -> Option<u8> {
    let mut text = String::new();
    encoding.decode(&start[..start.len().min(8192)]).read_to_string(&mut text).ok()?;
    let text = text.to_lowercase();
    let lines = text.split(['\r', '\n']).filter(|line| !line.is_empty());
    lines.take(MAX_ABOVE + 1).find_map(separator_of_header)
}

fn separator_of_header(line: &str) -> Option<u8> {
    [b',', b';', b'\t'].into_iter().find(|&separator| {
        let names = || line.split(char::from(separator)).map(|name| name.trim_matches(['"', ' ']));
        let has = |wanted| names().any(|name| name == wanted);
        let is_known = |name| READ.contains(&name) || !is_game_column(name);
        has(POSITION) && has(SCORE) && (has(EXACT) || names().all(is_known))
    })
}

/// Reads `text`, which is UTF-8.
pub(crate) fn open(text: impl Read + 'static, separator: u8) -> Result<Entries, SourceError> {
    let failed = |error: csv::Error| SourceError::File(error.to_string());
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .flexible(true)
        .has_headers(false)
        .from_reader(text);
    let column = |header: &StringRecord, wanted| {
        header.iter().position(|name| name.trim().eq_ignore_ascii_case(wanted))
    };
    let is_header =
        |cells: &StringRecord| column(cells, POSITION).and(column(cells, SCORE)).is_some();
    let header = reader.records().find(|read| read.as_ref().map_or(true, is_header));
    let open_quote = || SourceError::File("a quote above the header is never closed".to_owned());
    let header = header.ok_or_else(open_quote)?.map_err(failed)?;
    let columns = READ.map(|wanted| column(&header, wanted));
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
