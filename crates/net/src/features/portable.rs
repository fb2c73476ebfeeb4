use montano_core::{Board, SquareSet, Symmetry};

use super::{DISC_PATTERNS, MOVE_PATTERNS, Rows, STARTS};
use crate::shape::VIEWS;

/// A binary number read as a ternary one.
static TERNARY: [u16; 1024] = {
    let mut table = [0; 1024];
    let mut bits = 1;
    while bits < table.len() {
        table[bits] = 3 * table[bits / 2] + bits as u16 % 2;
        bits += 1;
    }
    table
};

/// Fills in the rows of the patterns. `moves` holds each side's moves in place of its discs.
pub(super) fn pick(discs: Board, moves: Board, rows: &mut Rows) {
    let (own, other) = (views(discs.mover), views(discs.opponent));
    for (feature, mask) in DISC_PATTERNS.into_iter().enumerate() {
        let ternary = |bits| u32::from(TERNARY[extract(bits, mask) as usize % TERNARY.len()]);
        for view in 0..VIEWS {
            rows[feature][view] = STARTS[feature] + ternary(own[view]) + 2 * ternary(other[view]);
        }
    }
    let (own, other) = (views(moves.mover), views(moves.opponent));
    for (feature, mask) in (DISC_PATTERNS.len()..).zip(MOVE_PATTERNS) {
        for view in 0..VIEWS {
            let both = extract(own[view], mask) | extract(other[view], mask) << mask.count_ones();
            rows[feature][view] = STARTS[feature] + both as u32;
        }
    }
}

fn views(set: SquareSet) -> [u64; VIEWS] {
    Symmetry::ROTATIONS.map(|turn| turn.set(set).0)
}

/// The bits of `bits` under `mask`, packed into the lowest places.
#[inline(always)]
fn extract(bits: u64, mut mask: u64) -> u64 {
    let (mut packed, mut filled) = (0, 0);
    while mask != 0 {
        let start = mask.trailing_zeros();
        let run = mask & !mask.wrapping_add(1 << start);
        packed |= (bits & run) >> (start - filled);
        filled += run.count_ones();
        mask ^= run;
    }
    packed
}
