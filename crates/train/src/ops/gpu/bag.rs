//! The kernels of the embedding bag. A *use* is one view of one sample.

use cubecl::prelude::*;
use montano_net::features::{BOARD_WORDS, Features, MAX_DIGITS};

use crate::ops::fixed_point::{OFFSET, ONE, WORDS};

/// An entry of the digit table: a pattern's first row, and then its digits.
const ENTRY: usize = 1 + MAX_DIGITS;

/// For each pattern and view, its first row and its digits. A digit has the bit that it reads in
/// its lowest byte, and its place value above. Unused ones are worth nothing.
pub(super) fn digit_table(features: &Features) -> Vec<u32> {
    let mut table = Vec::new();
    for pattern in 0..features.patterns() {
        for view in 0..features.views() {
            let end = table.len() + ENTRY;
            table.push(features.rows_of(pattern).start as u32);
            table.extend(features.digits(pattern, view).map(|(bit, value)| bit | value << 8));
            table.resize(end, 0);
        }
    }
    table
}

/// Writes `rows`, `[features, uses]`, with one unit for each.
#[cube(launch)]
pub(super) fn pick_rows(
    boards: &[u32],
    table: &[u32],
    rows: &mut [u32],
    uses: usize,
    #[comptime] views: usize,
    #[comptime] patterns: usize,
    #[comptime] encoded_words: usize,
) {
    if ABSOLUTE_POS >= rows.len() {
        terminate!();
    }
    let feature = ABSOLUTE_POS / uses;
    let board = ABSOLUTE_POS % uses / views * encoded_words;
    if feature < patterns {
        let entry = (feature * views + ABSOLUTE_POS % views) * ENTRY;
        let mut row = table[entry];
        #[unroll]
        for place in 1..ENTRY {
            let digit = table[entry + place];
            let word = boards[board + ((digit & 255) >> 5) as usize];
            row += ((word >> (digit & 31)) & 1) * (digit >> 8);
        }
        rows[ABSOLUTE_POS] = row;
    } else {
        rows[ABSOLUTE_POS] = boards[board + BOARD_WORDS + feature - patterns];
    }
}

/// Writes `sums`, `[uses, width]`, with one unit for each word of a row and each use. Neighbouring
/// units read neighbouring words.
#[cube(launch)]
pub(super) fn sum_rows(
    weights: &[u32],
    rows: &[u32],
    sums: &mut [f32],
    uses: usize,
    #[comptime] words: usize,
    #[comptime] features: usize,
) {
    if ABSOLUTE_POS >= uses * words {
        terminate!();
    }
    let mut lower = 0u32;
    let mut upper = 0u32;
    #[unroll]
    for feature in 0..features {
        let row = rows[feature * uses + ABSOLUTE_POS / words] as usize;
        let word = weights[row * words + ABSOLUTE_POS % words];
        lower += word & 0xffff;
        upper += word >> 16;
    }
    let offsets = comptime![features as f32 * OFFSET];
    let column = lower_column(ABSOLUTE_POS);
    sums[column] = (f32::cast_from(lower) - offsets) / ONE;
    sums[column + WORDS] = (f32::cast_from(upper) - offsets) / ONE;
}

/// The place of the weight in the lower half of a word. The other one is [`WORDS`] further.
#[cube]
pub(super) fn lower_column(word: usize) -> usize {
    word + word / WORDS * WORDS
}
