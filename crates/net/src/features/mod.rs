//! The network's inputs, shared with the trainer. They may change between releases.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use montano_core::{Board, SquareSet, kernel::Kernel};

use crate::{dispatch::on_kernel, shape::VIEWS};

/// Squares whose discs pick a row. Each view turns the board, so one edge stands for all four.
const DISC_PATTERNS: [u64; 16] = [
    squares("a1 b1 c1 d1 e1 f1 g1 h1 b2 g2"),
    squares("a1 b1 c1 a2 b2 c2 a3 b3 c3"),
    squares("f1 g1 h1 f2 g2 h2 f3 g3 h3"),
    squares("a1 b1 c1 d1 a2 b2 c2 a3 a4"),
    squares("b2 c2 d2 b3 c3 d3 b4 c4 d4"),
    squares("a2 b2 c2 d2 e2 f2 g2 h2"),
    squares("a3 b3 c3 d3 e3 f3 g3 h3"),
    squares("a4 b4 c4 d4 e4 f4 g4 h4"),
    squares("a1 b1 c1 d1 a2 b2 c2 d2"),
    squares("e1 f1 g1 h1 e2 f2 g2 h2"),
    squares("c1 d1 e1 f1 c2 d2 e2 f2"),
    squares("c2 d2 e2 f2 c3 d3 e3 f3"),
    squares("a1 b2 c3 d4 e5 f6 g7 h8"),
    squares("b1 c2 d3 e4 f5 g6 h7"),
    squares("a1 f1 e2 d3 c4 b5 a6"),
    squares("a1 e1 d2 c3 b4 a5"),
];

/// Squares that pick a row by which side can play on them. The views cover the board.
const MOVE_PATTERNS: [u64; 4] = [
    squares("a1 b1 a2 b2 c3"),
    squares("g1 h1 g2 h2 f3"),
    squares("c1 d1 e1 f1 d3"),
    squares("c2 d2 e2 f2 e3"),
];

/// Larger numbers of moves count as one less than this.
const MOBILITIES: u32 = 20;

/// The rows summed in each view: one for each pattern, one for both sides' numbers of moves,
/// and one for the number of empty squares.
pub const FEATURES: usize = PATTERNS + 2;
/// The features whose row depends on the view. They come first.
pub const PATTERNS: usize = DISC_PATTERNS.len() + MOVE_PATTERNS.len();
const MOBILITY: usize = PATTERNS;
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

/// The rows that `board` picks.
#[inline(always)]
pub fn rows(kernel: impl Kernel, board: Board) -> Rows {
    let moves = Board {
        mover: board.flipping_squares(kernel),
        opponent: board.passed().flipping_squares(kernel),
    };
    let mut rows = [[0; VIEWS]; FEATURES];
    on_kernel!(kernel, pick(board, moves, &mut rows));
    let count = |moves: SquareSet| moves.len().min(MOBILITIES - 1);
    let mobility = count(moves.mover) + MOBILITIES * count(moves.opponent);
    rows[MOBILITY] = [STARTS[MOBILITY] + mobility; VIEWS];
    rows[EMPTIES] = [STARTS[EMPTIES] + board.empty_squares().len(); VIEWS];
    rows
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
