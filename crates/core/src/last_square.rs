//! Counting the flips of the last empty square, which is where a solver spends most of its nodes.
//!
//! Every other square is taken, so one side's discs on a line say all about it.

use crate::{Square, square_set::COLUMN_A};

/// For each place on a line and each pattern of the mover's discs on it, the discs flipped.
static COUNTS: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, own) = (index / 256, index as u8);
        let (above, below) = (own >> place >> 1, own << (7 - place) << 1);
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { below.leading_zeros() };
        counts[place][own as usize] = (up + down) as u8;
        index += 1;
    }
    counts
};

/// The two diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut index = 0;
    while index < 64 * 64 {
        let (square, other) = (index / 64, index % 64);
        let (right, down) =
            (other as i32 % 8 - square as i32 % 8, other as i32 / 8 - square as i32 / 8);
        if right.abs() == down.abs() {
            diagonals[square][(right != down) as usize] |= 1 << other;
        }
        index += 1;
    }
    diagonals
};

/// The discs that `own` flips on `square`, when the other side has all remaining squares.
#[inline(always)]
pub(crate) fn flip_count(own: u64, square: Square) -> u32 {
    let (column, row) = (square.index() % 8, square.index() / 8);
    // Multiplying gathers a line in the top byte: a diagonal by column, and a column by row.
    let by_column = |line: u64| (own & line).wrapping_mul(COLUMN_A) >> 56;
    let by_row = (own >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let count = |place: usize, line: u64| u32::from(COUNTS[place][line as u8 as usize]);
    let [falling, rising] = DIAGONALS[square.index()];
    count(column, own >> (8 * row))
        + count(row, by_row)
        + count(column, by_column(falling))
        + count(column, by_column(rising))
}
