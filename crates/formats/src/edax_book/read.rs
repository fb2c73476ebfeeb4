use std::io::{self, BufRead, Seek, SeekFrom};

use montano_core::{Board, Move, Position, SquareSet, Symmetry};

use super::{
    Entry,
    layout::{FIXED, HEADER, LINK, MAGIC, NO_MOVE, VERSION, position_of},
};

/// A file that cannot be read as Edax's book.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EdaxBookError {
    /// It does not start as one.
    #[error("not an opening book of Edax")]
    OtherKind,
    /// Its layout is not that of Edax 4.
    #[error("the book is from Edax {0}, and only those of Edax 4 are read")]
    Version(u8),
    /// It ends inside its header.
    #[error("the book is cut short in its header")]
    NoHeader,
    /// Its header counts more positions than its length allows.
    #[error("the book is cut short: it claims {claimed} positions, and has room for {room}")]
    Overclaimed {
        /// The header's count.
        claimed: u64,
        /// The most that would fit.
        room: u64,
    },
    /// It ends inside or before the position with this number, from 1.
    #[error("the book is cut short at position {0}")]
    CutShort(u64),
    /// The position with this number, from 1, makes no sense.
    #[error("position {0}: {1}")]
    Position(u64, PositionFault),
    /// More positions are wanted than the caller has room for.
    #[error("it has more than {max} positions, of which those before move {fitting} would fit")]
    TooLarge {
        /// The most positions that were asked for.
        max: u64,
        /// The first move whose positions do not fit.
        fitting: u32,
    },
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What is wrong with a position of Edax's book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionFault {
    /// Its two bitboards overlap.
    #[error("both sides have a disc on one square")]
    Overlap,
    /// This byte stands where a move should.
    #[error("{0} is not a move")]
    NoMove(u8),
    /// This move cannot be played in it.
    #[error("{0} is illegal")]
    Illegal(Move),
}

/// The positions of Edax's book in which one of the first `depth` moves is made. The whole file is
/// checked before any of it is kept.
///
/// # Errors
/// If it is no such book, is damaged or cut short, or has over `max` such positions.
pub fn read_edax_book(
    mut source: impl BufRead + Seek,
    depth: u32,
    max: u64,
) -> Result<Vec<Entry>, EdaxBookError> {
    let claimed = read_header(&mut source)?;
    let made = |position: &Position| 60_u32.saturating_sub(position.empties());

    let mut by_depth = [0; 61];
    each_position(&mut source, claimed, |position, _, _| by_depth[made(position) as usize] += 1)?;
    let mut total = 0;
    for (fitting, count) in (1..=depth).zip(by_depth) {
        total += count;
        if total > max {
            return Err(EdaxBookError::TooLarge { max, fitting });
        }
    }

    let mut entries = Vec::with_capacity(total as usize);
    each_position(&mut source, claimed, |&position, moves, level| {
        if made(&position) < depth {
            entries.push(Entry { position, moves: with_twins(&position, moves), level });
        }
    })?;
    Ok(entries)
}

/// The number of positions that the header claims, if the file could hold them.
fn read_header(source: &mut (impl BufRead + Seek)) -> Result<u64, EdaxBookError> {
    let length = source.seek(SeekFrom::End(0))?;
    source.rewind()?;
    let mut header = [0; HEADER];
    source.read_exact(&mut header[..length.min(HEADER as u64) as usize])?;
    let [.., a, b, c, d] = header;
    let claimed = u32::from_le_bytes([a, b, c, d]).into();
    let room = length.saturating_sub(HEADER as u64) / (FIXED + LINK) as u64;
    match header[MAGIC.len()] {
        _ if !header.starts_with(MAGIC) => Err(EdaxBookError::OtherKind),
        _ if length < HEADER as u64 => Err(EdaxBookError::NoHeader),
        VERSION if claimed > room => Err(EdaxBookError::Overclaimed { claimed, room }),
        VERSION => Ok(claimed),
        other => Err(EdaxBookError::Version(other)),
    }
}

/// Shows `visit` each position that has a scored move, with its level. As in Edax, any after the `claimed` count.
fn each_position(
    source: &mut (impl BufRead + Seek),
    claimed: u64,
    mut visit: impl FnMut(&Position, &[(Move, f32)], u8),
) -> Result<(), EdaxBookError> {
    source.seek(SeekFrom::Start(HEADER as u64))?;
    let (mut fixed, mut links, mut moves) = ([0; FIXED], [0; 256 * LINK], Vec::new());
    for number in 1.. {
        if number > claimed && source.fill_buf()?.is_empty() {
            break;
        }
        let blame = |error: io::Error| match error.kind() {
            io::ErrorKind::UnexpectedEof => EdaxBookError::CutShort(number),
            _ => error.into(),
        };
        source.read_exact(&mut fixed).map_err(blame)?;
        let links = &mut links[..(usize::from(fixed[FIXED - 2]) + 1) * LINK];
        source.read_exact(links).map_err(blame)?;
        let position = decode(&fixed, links, &mut moves)
            .map_err(|cause| EdaxBookError::Position(number, cause))?;
        if !moves.is_empty() {
            visit(&position, &moves, fixed[FIXED - 1].min(60));
        }
    }
    Ok(())
}

/// The position, whose links and leaf are put in `moves`.
fn decode(
    fixed: &[u8; FIXED],
    links: &[u8],
    moves: &mut Vec<(Move, f32)>,
) -> Result<Position, PositionFault> {
    let [mover, opponent] =
        [0, 1].map(|index| SquareSet(u64::from_le_bytes(fixed.as_chunks().0[index])));
    let position = position_of(Board { mover, opponent }).ok_or(PositionFault::Overlap)?;
    moves.clear();
    for &[score, byte] in links.as_chunks().0 {
        let score = f32::from(score.cast_signed());
        // A score out of range is that of a move not yet searched.
        if byte == NO_MOVE || score.abs() > 64.0 || position.is_over() {
            continue;
        }
        let play = Move::from_byte(byte).ok_or(PositionFault::NoMove(byte))?;
        position.play(play).map_err(|_| PositionFault::Illegal(play))?;
        if moves.iter().all(|&(known, _)| known != play) {
            moves.push((play, score));
        }
    }
    Ok(position)
}

/// `moves`, and those that mirror them in a symmetric position, since a leaf stands for them all.
fn with_twins(position: &Position, moves: &[(Move, f32)]) -> Vec<(Move, f32)> {
    let mut all = moves.to_vec();
    for turn in Symmetry::ALL.into_iter().filter(|&turn| position.transformed(turn) == *position) {
        for &(play, score) in moves {
            if all.iter().all(|&(known, _)| known != play.transformed(turn)) {
                all.push((play.transformed(turn), score));
            }
        }
    }
    all
}
