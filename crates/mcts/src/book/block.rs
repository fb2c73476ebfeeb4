//! The bytes of one block of a book. `docs/formats.md` has the layout.
//!
//! Positions and moves are rows of fixed width, stored column by column, since a column compresses
//! far better than a row.

use montano_core::Position;

use super::entry::{BookEntry, BookMove, Key, Work};

/// The positions in each block but the last. A look-up unpacks one block.
pub(super) const BLOCK_POSITIONS: usize = 255;
const POSITION_BYTES: usize = 20;
const MOVE_BYTES: usize = 6;

/// A block of these entries, which are in the order of their keys and have only legal moves.
pub(super) fn encode(entries: &[(Key, BookEntry)]) -> Vec<u8> {
    let (mut positions, mut moves) = (Vec::new(), Vec::new());
    for (key, entry) in entries {
        let (before, mut skipped) = (moves.len(), 0);
        for play in key.position().iter().flat_map(Position::legal_moves) {
            skipped += 1;
            if let Some(found) = entry.moves.iter().find(|each| each.play == play) {
                let [a, b, c, d] = (found.discs + 0.0).to_le_bytes();
                moves.push([skipped - 1, a, b, c, d, found.work.0]);
                skipped = 0;
            }
        }
        let mut row = [0; POSITION_BYTES];
        row[..8].copy_from_slice(&key.mover.to_le_bytes());
        row[8..16].copy_from_slice(&key.opponent.to_le_bytes());
        let count = (moves.len() - before) as u8;
        row[16..].copy_from_slice(&[key.tag, entry.depth, entry.search.0, count]);
        positions.push(row);
    }
    [entries.len() as u8].into_iter().chain(columns(&positions)).chain(columns(&moves)).collect()
}

fn columns<const N: usize>(rows: &[[u8; N]]) -> impl Iterator<Item = u8> {
    (0..N).flat_map(move |column| rows.iter().map(move |row| row[column]))
}

fn row<const N: usize>(columns: &[u8], index: usize) -> Option<[u8; N]> {
    let rows = columns.len() / N;
    (index < rows).then(|| std::array::from_fn(|column| columns[column * rows + index]))
}

/// One position of a block, whose moves have not been decoded yet.
pub(super) struct Row<'a> {
    pub key: Key,
    depth: u8,
    search: Work,
    moves: &'a [u8],
    range: std::ops::Range<usize>,
}

/// The positions of a block, unless it is too short for them.
pub(super) fn rows(block: &[u8]) -> Option<impl Iterator<Item = Row<'_>>> {
    let (&count, block) = block.split_first()?;
    let (positions, moves) = block.split_at_checked(usize::from(count) * POSITION_BYTES)?;
    let mut end = 0;
    Some((0..).map_while(move |index| {
        let row: [u8; POSITION_BYTES] = row(positions, index)?;
        let [mover, opponent] = [0, 1].map(|at| u64::from_le_bytes(row.as_chunks().0[at]));
        let [.., tag, depth, search, count] = row;
        let range = end..end + usize::from(count);
        end = range.end;
        Some(Row { key: Key { mover, opponent, tag }, depth, search: Work(search), moves, range })
    }))
}

impl Row<'_> {
    /// The position and its entry, unless they make no sense.
    pub fn decode(&self) -> Option<(Position, BookEntry)> {
        let position = self.key.position()?;
        let mut legal = position.legal_moves();
        let moves = self.range.clone().map(|index| {
            let [skipped, score @ .., work] = row::<MOVE_BYTES>(self.moves, index)?;
            let discs = Some(f32::from_le_bytes(score)).filter(|discs| discs.abs() <= 64.0)?;
            Some(BookMove { play: legal.nth(skipped.into())?, discs, work: Work(work) })
        });
        let moves = moves.collect::<Option<Vec<_>>>().filter(|moves| !moves.is_empty())?;
        Some((position, BookEntry { moves, depth: self.depth, search: self.search }.sorted()))
    }
}
