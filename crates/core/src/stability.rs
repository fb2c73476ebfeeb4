use crate::square_set::{COLUMN_A, COLUMN_H};

const SIDES: u64 = COLUMN_A | COLUMN_H;
const ENDS: u64 = 0xff00_0000_0000_00ff;

/// The discs of `own` that are safe along all four lines through them. A disc is safe along a
/// line that is full, or on which it touches the border or a stable disc of its own colour.
#[inline(always)]
pub(crate) fn stable(own: u64, occupied: u64) -> u64 {
    let empty = !occupied;
    let row = !spread(empty, 1, !COLUMN_A, !COLUMN_H) | SIDES;
    let column = !spread(empty, 8, !0, !0) | ENDS;
    let falling = !spread(empty, 9, !COLUMN_A, !COLUMN_H) | SIDES | ENDS;
    let rising = !spread(empty, 7, !COLUMN_H, !COLUMN_A) | SIDES | ENDS;

    let mut stable = 0;
    loop {
        // A shift that wraps around the board lands on a side, which is safe anyway.
        let beside = |step: u32| stable << step | stable >> step;
        let next = own
            & (row | beside(1))
            & (column | beside(8))
            & (falling | beside(9))
            & (rising | beside(7));
        if next == stable {
            return stable;
        }
        stable = next;
    }
}

/// Extends `bits` along their whole lines. The masks hold the squares that one step up or down
/// can reach without wrapping.
#[inline(always)]
fn spread(bits: u64, step: u32, mut up_mask: u64, mut down_mask: u64) -> u64 {
    let (mut up, mut down) = (bits, bits);
    for distance in [step, 2 * step, 4 * step] {
        up |= up << distance & up_mask;
        down |= down >> distance & down_mask;
        up_mask &= up_mask << distance;
        down_mask &= down_mask >> distance;
    }
    up | down
}
