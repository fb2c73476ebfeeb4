use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

use montano_core::{Color, Margin};

use super::{Header, MOVES_AT, RECORD, WthorNames, read::decode};
use crate::{Outcome, Record, Tag, date};

#[cfg(feature = "spool")]
type Buffer = tempfile::SpooledTempFile;
#[cfg(not(feature = "spool"))]
type Buffer = io::Cursor<Vec<u8>>;

/// Games held back, because the header before them gives their number.
pub(crate) struct Spool {
    games: BufWriter<Buffer>,
    /// The year and the depth are the first game's, until one has no score at that depth.
    header: Header,
    /// The games that brought a theoretical score.
    theoretical: u64,
    names: WthorNames,
}

/// The depth of a file whose games do not all have a theoretical score. With one square left
/// the result is forced, so each game's result is its theoretical score there.
const FORCED: u8 = 1;

impl Spool {
    pub fn new() -> Self {
        #[cfg(feature = "spool")]
        let buffer = Buffer::new(1 << 20);
        #[cfg(not(feature = "spool"))]
        let buffer = Buffer::default();
        Self {
            games: BufWriter::new(buffer),
            header: Header { size: 8, depth: FORCED, ..Header::default() },
            theoretical: 0,
            names: WthorNames::none(),
        }
    }

    /// Adds a game from the usual start, and returns it as it will be read.
    pub fn add(&mut self, record: &Record) -> io::Result<Option<Record>> {
        let depth = record.theoretical.map_or(FORCED, |(empties, _)| empties.max(FORCED));
        if self.header.games == 0 {
            let year = record.tag(Tag::Date).and_then(date::year);
            (self.header.year, self.header.depth) = (year.unwrap_or(0), depth);
        } else if depth != self.header.depth {
            self.header.depth = FORCED;
        }
        self.theoretical += u64::from(depth != FORCED);
        self.header.games = self.header.games.checked_add(1).ok_or(io::ErrorKind::FileTooLarge)?;

        let black_discs = |margin: Margin| (32 + margin.discs() / 2) as u8;
        let result = match record.final_result().map(|result| result.outcome) {
            Some(Outcome::Margin(lead)) => {
                Margin::new(2 * ((lead.abs().min(64.0) / 2.0).ceil() * lead.signum()) as i32)
            }
            Some(Outcome::Winner(color)) => {
                if color == Color::Black {
                    Margin::MAX
                } else {
                    -Margin::MAX
                }
            }
            // A record must have a score, so an unfinished game gets that of its board.
            None => {
                let end = record.game.position();
                if end.to_move() == Color::Black {
                    end.board().final_margin()
                } else {
                    -end.board().final_margin()
                }
            }
        };
        let mut bytes = [0; RECORD];
        let indices = [
            self.names.events.add(record.tag(Tag::Event)),
            self.names.players.add(record.tag(Tag::Black)),
            self.names.players.add(record.tag(Tag::White)),
        ];
        bytes[..6].copy_from_slice(indices.map(u16::to_le_bytes).as_flattened());
        bytes[6] = black_discs(result);
        bytes[7] = black_discs(record.theoretical.map_or(result, |(_, margin)| margin));
        for (byte, square) in bytes[MOVES_AT..]
            .iter_mut()
            .zip(record.game.moves().iter().filter_map(|played| played.square()))
        {
            *byte = 10 * (square.row() + 1) + square.column() + 1;
        }
        self.games.write_all(&bytes)?;
        Ok(decode(&bytes, self.header, &self.names).ok())
    }

    /// Writes the file. Returns its names, and the number of theoretical scores dropped.
    pub fn finish(self, output: &mut impl Write) -> io::Result<(WthorNames, u64)> {
        let mut games = BufReader::new(self.games.into_inner()?);
        games.rewind()?;
        output.write_all(&self.header.to_bytes())?;
        let forced = self.header.depth == FORCED;
        for _ in 0..self.header.games {
            let mut bytes = [0; RECORD];
            games.read_exact(&mut bytes)?;
            if forced {
                bytes[7] = bytes[6];
            }
            output.write_all(&bytes)?;
        }
        Ok((self.names, if forced { self.theoretical } else { 0 }))
    }
}
