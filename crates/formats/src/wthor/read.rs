use std::io::Read;

use montano_core::{Margin, Square};

use super::{HEADER, Header, MOVES_AT, RECORD, WthorNames};
use crate::{
    Record, Tag,
    error::{Fault, other_size},
};

/// What Edax pads a short game with. Its scores for such games are no results.
const EDAX_NO_MOVE: u8 = 92;

/// Whether a file that starts with these bytes is WTHOR. The first is the century in which
/// it was written, a control character that no text starts with.
pub(crate) fn is_wthor(start: &[u8]) -> bool {
    matches!(start, [19..=21, _, 0..=12, 0..=31, ..] | [0, 0, 0, 0, ..])
}

pub(crate) struct Games<'a> {
    source: Box<dyn Read + 'a>,
    header: Header,
    names: WthorNames,
    read: u32,
}

fn read_up_to(source: &mut dyn Read, length: usize) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::with_capacity(length);
    source.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl<'a> Games<'a> {
    /// `skipped` games of the file are missing between the header and the rest of `source`.
    pub fn open(
        mut source: impl Read + 'a,
        names: WthorNames,
        skipped: u64,
    ) -> Result<Self, Fault> {
        let refuse = |cause: &str| Fault::from(cause).of_file();
        let bytes = read_up_to(&mut source, HEADER)?;
        let header =
            Header::parse(bytes.first_chunk().ok_or(refuse("the WTHOR header is truncated"))?);
        match header {
            Header { puzzles: 1.., .. } => Err(refuse("this WTHOR file holds puzzles, not games")),
            Header { games: 0, names: 1.., .. } => {
                Err(refuse("this WTHOR file holds names; it is read with the .wtb file beside it"))
            }
            Header { size: 0 | 8, .. } => {
                let read = skipped.min(header.games.into()) as u32;
                Ok(Self { source: Box::new(source), header, names, read })
            }
            Header { size, .. } => Err(other_size(&size.to_string()).of_file()),
        }
    }

    pub fn has_names(&self) -> bool {
        !self.names.players.is_empty()
    }

    pub fn next(&mut self) -> Result<Option<Record>, Fault> {
        let bytes = read_up_to(&mut self.source, RECORD)?;
        let (read, games) = (self.read, self.header.games);
        match bytes.first_chunk() {
            Some(_) if read == games => Err(Fault::from(format!(
                "the file has more than the {games} games that its header counts"
            ))
            .of_file()),
            Some(bytes) => {
                self.read += 1;
                Ok(Some(decode(bytes, self.header, &self.names)?))
            }
            None if read == games => Ok(None),
            None => {
                self.read = games;
                Err(format!("the file is truncated: its header counts {games} games").into())
            }
        }
    }
}

pub(super) fn decode(
    bytes: &[u8; RECORD],
    header: Header,
    names: &WthorNames,
) -> Result<Record, Fault> {
    let mut record = Record::default();
    let played =
        bytes.iter().rposition(|byte| ![0, EDAX_NO_MOVE].contains(byte)).map_or(0, |last| last + 1);
    for &byte in bytes.iter().take(played).skip(MOVES_AT) {
        let square = Square::at((byte % 10).wrapping_sub(1), (byte / 10).wrapping_sub(1));
        let square = square
            .ok_or_else(|| format!("move {}: {byte} is not a square", record.next_move_number()))?;
        record.play(None, square.into())?;
    }
    let index = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
    record.set_tag(Tag::Event, &names.events.get(index(0)));
    record.set_tag(Tag::Black, &names.players.get(index(2)));
    record.set_tag(Tag::White, &names.players.get(index(4)));
    if header.year > 0 {
        record.set_tag(Tag::Date, &header.year.to_string());
    }
    if bytes[RECORD - 1] == EDAX_NO_MOVE {
        return Ok(record);
    }
    let margin = |black: u8| (black <= 64).then(|| Margin::new(2 * i32::from(black) - 64));
    record.result = margin(bytes[6]).map(Into::into);
    // With one square left there is no choice, so that depth says nothing.
    record.theoretical =
        margin(bytes[7]).filter(|_| header.depth > 1).map(|margin| (header.depth, margin));
    Ok(record)
}
