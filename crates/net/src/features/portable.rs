use montano_core::Board;

use super::{Features, LANES, Lanes, Reading, VIEWS};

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

/// Adds the rows of one kind of pattern. For moves, `board` holds them in place of discs.
pub(super) fn pick(features: &Features, reading: Reading, board: Board, lanes: &mut Lanes) {
    let patterns = if reading == Reading::Discs { &features.discs } else { &features.moves };
    let turned = VIEWS.map(|turn| board.transformed(turn));
    let ternary = |bits: u64| u32::from(TERNARY[bits as usize % TERNARY.len()]);
    for group in patterns.list.chunks(LANES / features.views) {
        let mut rows = [features.blank; LANES];
        for (rows, &(squares, start)) in rows.chunks_exact_mut(features.views).zip(group) {
            for (row, view) in rows.iter_mut().zip(&turned) {
                let [own, other] = extract([view.mover.0, view.opponent.0], squares.0);
                *row = match reading {
                    Reading::Discs => start + ternary(own) + 2 * ternary(other),
                    Reading::Moves => start + (own | other << squares.len()) as u32,
                };
            }
        }
        lanes.push(rows);
    }
}

/// The bits of each side under `mask`, packed into the lowest places.
#[inline(always)]
fn extract(sides: [u64; 2], mut mask: u64) -> [u64; 2] {
    let (mut packed, mut filled) = ([0; 2], 0);
    while mask != 0 {
        let start = mask.trailing_zeros();
        let run = mask & !mask.wrapping_add(1 << start);
        for (packed, bits) in packed.iter_mut().zip(sides) {
            *packed |= (bits & run) >> (start - filled);
        }
        filled += run.count_ones();
        mask ^= run;
    }
    packed
}
