//! Edax's `.edx`: its games as they lie in memory, 160 bytes each.

use std::io::Read;

use montano_core::{Color, Game, Move, Position, SquareSet};

use crate::{Encoding, Record, Tag, encoding::INVALID, error::Fault};

pub(crate) const RECORD: usize = 160;
// The mover's discs and the opponent's come first.
const DATE_AT: usize = 16;
const NAMES_AT: usize = 24;
const NAME: usize = 32;
const MOVES_AT: usize = 88;
const MOVER_AT: usize = 148;
/// What follows the last move.
const NO_MOVE: u8 = 65;

fn discs(bytes: &[u8]) -> Option<[SquareSet; 2]> {
    let (mover, rest) = bytes.split_first_chunk()?;
    Some([mover, rest.first_chunk()?].map(|set| SquareSet(u64::from_le_bytes(*set))))
}

/// Whether a file that starts with these bytes is `.edx`, which has no mark of its own.
pub(crate) fn is_edx(start: &[u8]) -> bool {
    let Some([mover, opponent]) = discs(start) else { return false };
    (mover & opponent).is_empty()
        && (mover | opponent) & SquareSet::CENTRE == SquareSet::CENTRE
        && matches!(start[DATE_AT..], [_, 0..=8, 0..=12, 0..=31, ..])
        && start.iter().take(MOVER_AT).skip(MOVES_AT).all(|&byte| byte <= NO_MOVE)
        && start.get(MOVER_AT).is_none_or(|&side| side <= 1)
}

pub(crate) fn next(source: &mut dyn Read, encoding: Encoding) -> Result<Option<Record>, Fault> {
    let mut bytes = Vec::with_capacity(RECORD);
    source.take(RECORD as u64).read_to_end(&mut bytes)?;
    match (bytes.len(), discs(&bytes)) {
        (0, _) => Ok(None),
        (RECORD, Some(discs)) => Ok(Some(decode(&bytes, discs, encoding)?)),
        (length, _) => {
            Err(format!("the file is truncated: the game has {length} of {RECORD} bytes").into())
        }
    }
}

fn decode(
    bytes: &[u8],
    [mover, opponent]: [SquareSet; 2],
    encoding: Encoding,
) -> Result<Record, Fault> {
    let start = match bytes[MOVER_AT] {
        0 => Position::from_discs(mover, opponent, Color::Black),
        1 => Position::from_discs(opponent, mover, Color::White),
        other => return Err(format!("{other} is not a side to move").into()),
    };
    let mut record = Record::from(Game::from_position(start.map_err(|error| error.to_string())?));
    let moves = &bytes[MOVES_AT..MOVER_AT];
    let played = moves.iter().rposition(|&byte| byte != NO_MOVE).map_or(0, |last| last + 1);
    for &byte in &moves[..played] {
        let unknown = || format!("move {}: {byte} is not a square", record.next_move_number());
        let next = Move::from_byte(byte).ok_or_else(unknown)?;
        record.play(None, next)?;
    }
    for (tag, name) in [Tag::Black, Tag::White].into_iter().zip(bytes[NAMES_AT..].chunks(NAME)) {
        let name = encoding.decode_name(name);
        // Edax cuts a long name, even within a character.
        let name = name.strip_suffix(INVALID).filter(|name| !name.is_ascii()).unwrap_or(&name);
        if name.contains(INVALID) {
            return Err(encoding.mismatch("a player's name"));
        }
        record.set_tag(tag, name);
    }
    let year = u16::from_le_bytes([bytes[DATE_AT], bytes[DATE_AT + 1]]);
    let parts = [year, bytes[DATE_AT + 2].into(), bytes[DATE_AT + 3].into()];
    let known: Vec<_> =
        parts.iter().take_while(|&&part| part > 0).map(|part| format!("{part:02}")).collect();
    record.set_tag(Tag::Date, &known.join("."));
    Ok(record)
}
