use montano_formats::piece::{self, Piece};
use montano_frontend::results::library::{Reading, Rest};

use crate::library::volume::Packer;

/// The damaged games of one piece that are named.
const MAX_FAULTS: usize = 100;

/// The games in a piece of a file, and what was left out.
pub fn read(piece: &Piece) -> Reading {
    let (mut packer, mut damaged, mut faults, mut stop) = (Packer::default(), 0, Vec::new(), None);
    let (remarks, rest) = piece.read(|read| match read {
        Ok(record) => packer.add(&record),
        Err(error) if error.is_one_game() => {
            damaged += 1;
            faults.extend((faults.len() < MAX_FAULTS).then(|| error.to_string()));
        }
        Err(error) => stop = Some(error.to_string()),
    });
    let numbered = piece.is_wthor();
    Reading {
        volume: packer.finish(),
        numbered,
        damaged,
        faults,
        stop,
        // The reader would miss WTHOR's names, which the page has.
        remarks: if numbered { Vec::new() } else { remarks },
        rest: rest.map(|piece::Rest { head, from, games, lines }| Rest {
            head,
            from,
            games,
            lines,
        }),
    }
}
