/// The difference in index between neighbours on a row, a column and the two diagonals.
pub(super) const STEPS: [u64; 4] = [1, 8, 9, 7];

/// For each of [`STEPS`], the squares that a bracketed disc can be on. Leaving out the sides
/// keeps a shifted run from wrapping around the board.
pub(super) const INNER: [u64; 4] = [NO_SIDES, u64::MAX, NO_SIDES, NO_SIDES];
const NO_SIDES: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The squares seen from one square along each of [`STEPS`].
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Rays {
    /// Towards higher indices.
    pub up: [u64; 4],
    /// Towards lower indices.
    pub down: [u64; 4],
}

pub(super) static RAYS: [Rays; 64] = {
    const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (square, line) = (index / 4, index % 4);
        let (right, below) = DIRECTIONS[line];
        rays[square].up[line] = ray(square as i32, right, below);
        rays[square].down[line] = ray(square as i32, -right, -below);
        index += 1;
    }
    rays
};

const fn ray(square: i32, right: i32, below: i32) -> u64 {
    let (mut column, mut row) = (square % 8 + right, square / 8 + below);
    let mut bits = 0;
    while 0 <= column && column < 8 && 0 <= row && row < 8 {
        bits |= 1 << (row * 8 + column);
        column += right;
        row += below;
    }
    bits
}
