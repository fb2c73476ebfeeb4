//! The binary game files of the Fédération Française d'Othello's WTHOR base.

mod names;
mod read;
mod write;

pub use names::WthorNames;
pub(crate) use read::{Games, is_wthor};
pub(crate) use write::Spool;

pub(crate) const HEADER: usize = 16;
pub(crate) const RECORD: usize = 68;
/// Where a record's moves start, after the three indices and the two scores.
const MOVES_AT: usize = 8;

/// The 16 bytes that start every file.
#[derive(Clone, Copy, Default)]
struct Header {
    games: u32,
    names: u16,
    year: u16,
    size: u8,
    puzzles: u8,
    /// The empty squares at which the theoretical scores apply.
    depth: u8,
}

impl Header {
    fn parse(bytes: &[u8; HEADER]) -> Self {
        Self {
            games: u32::from_le_bytes([bytes[4], bytes[5], bytes[6], bytes[7]]),
            names: u16::from_le_bytes([bytes[8], bytes[9]]),
            year: u16::from_le_bytes([bytes[10], bytes[11]]),
            size: bytes[12],
            puzzles: bytes[13],
            depth: if bytes[14] == 0 { 22 } else { bytes[14] },
        }
    }

    fn to_bytes(self) -> Vec<u8> {
        // A fixed date of writing, 1 January 2000, makes the same games the same file.
        let date = [20, 0, 1, 1];
        let last = [self.size, self.puzzles, self.depth, 0];
        [
            &date[..],
            &self.games.to_le_bytes(),
            &self.names.to_le_bytes(),
            &self.year.to_le_bytes(),
            &last,
        ]
        .concat()
    }
}
