//! The network's inputs, shared with the trainer. They may change between releases.

use montano_core::{Board, SquareSet, Symmetry, kernel::Kernel};

use crate::shape::VIEWS;

/// Squares whose discs pick a row. Each view turns the board, so one edge stands for all four.
const DISC_PATTERNS: [u64; 12] = [
    squares("a1 b1 c1 d1 e1 f1 g1 h1 b2 g2"),
    squares("a1 b1 c1 a2 b2 c2 a3 b3 c3"),
    squares("a2 b2 c2 d2 e2 f2 g2 h2"),
    squares("a3 b3 c3 d3 e3 f3 g3 h3"),
    squares("a4 b4 c4 d4 e4 f4 g4 h4"),
    squares("a1 b1 c1 d1 a2 b2 c2 d2"),
    squares("e1 f1 g1 h1 e2 f2 g2 h2"),
    squares("c1 d1 e1 f1 c2 d2 e2 f2"),
    squares("a1 b2 c3 d4 e5 f6 g7 h8"),
    squares("b1 c2 d3 e4 f5 g6 h7"),
    squares("a1 f1 e2 d3 c4 b5 a6"),
    squares("a1 e1 d2 c3 b4 a5"),
];

/// Squares that pick a row by which side can play on them. The views cover the board once.
const MOVE_PATTERNS: [u64; 3] =
    [squares("a1 b1 a2 b2 c3"), squares("c1 d1 e1 f1 d3"), squares("c2 d2 e2 f2 e3")];

/// Larger numbers of moves count as one less than this.
const MOBILITIES: u32 = 20;

/// The rows summed in each view: one for each pattern, one for both sides' numbers of moves,
/// and one for the number of empty squares.
pub const FEATURES: usize = DISC_PATTERNS.len() + MOVE_PATTERNS.len() + 2;
const MOBILITY: usize = FEATURES - 2;
/// The feature that counts empty squares. Its row serves as the bias of a view.
pub const EMPTIES: usize = FEATURES - 1;

/// Feature `f` owns the rows from `STARTS[f]` up to `STARTS[f + 1]`.
pub const STARTS: [u32; FEATURES + 1] = {
    let mut starts = [0; FEATURES + 1];
    let mut feature = 0;
    while feature < FEATURES {
        starts[feature + 1] = starts[feature]
            + match feature {
                EMPTIES => 65,
                MOBILITY => MOBILITIES * MOBILITIES,
                discs if discs < DISC_PATTERNS.len() => {
                    3_u32.pow(DISC_PATTERNS[discs].count_ones())
                }
                moves => 4_u32.pow(MOVE_PATTERNS[moves - DISC_PATTERNS.len()].count_ones()),
            };
        feature += 1;
    }
    starts
};

/// The rows of the table.
pub const ROWS: usize = STARTS[FEATURES] as usize;

/// The row that each feature picks in each view.
pub type Rows = [[u32; VIEWS]; FEATURES];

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

/// The rows that `board` picks.
#[inline(always)]
pub fn rows(kernel: impl Kernel, board: Board) -> Rows {
    let own_moves = board.flipping_squares(kernel);
    let other_moves = board.passed().flipping_squares(kernel);
    let (own, other) = (views(board.mover), views(board.opponent));

    let mut rows = [[0; VIEWS]; FEATURES];
    for (feature, mask) in DISC_PATTERNS.into_iter().enumerate() {
        for view in 0..VIEWS {
            let own = TERNARY[kernel.extract(own[view], mask) as usize % TERNARY.len()];
            let other = TERNARY[kernel.extract(other[view], mask) as usize % TERNARY.len()];
            rows[feature][view] = STARTS[feature] + u32::from(own) + 2 * u32::from(other);
        }
    }
    let (own, other) = (views(own_moves), views(other_moves));
    for (feature, mask) in (DISC_PATTERNS.len()..).zip(MOVE_PATTERNS) {
        for view in 0..VIEWS {
            let own = kernel.extract(own[view], mask);
            let other = kernel.extract(other[view], mask);
            rows[feature][view] = STARTS[feature] + (own | other << mask.count_ones()) as u32;
        }
    }
    let count = |moves: SquareSet| moves.len().min(MOBILITIES - 1);
    rows[MOBILITY] = [STARTS[MOBILITY] + count(own_moves) + MOBILITIES * count(other_moves); VIEWS];
    rows[EMPTIES] = [STARTS[EMPTIES] + board.empty_squares().len(); VIEWS];
    rows
}

#[inline(always)]
fn views(set: SquareSet) -> [u64; VIEWS] {
    let [a, b, c, d] = Symmetry::ROTATIONS;
    [a.set(set).0, b.set(set).0, c.set(set).0, d.set(set).0]
}

const fn squares(names: &str) -> u64 {
    let names = names.as_bytes();
    let (mut bits, mut at) = (0, 0);
    while at < names.len() {
        bits |= 1 << ((names[at] - b'a') + 8 * (names[at + 1] - b'1'));
        at += 3;
    }
    bits
}
