//! The network's inputs: which rows of the embedding a board picks.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod group;
mod portable;
#[cfg(not(target_arch = "x86_64"))]
mod vector;

use std::ops::Range;

use arrayvec::ArrayVec;
use montano_core::{Board, SquareSet, Symmetry, kernel::Kernel};

use crate::shape::{COUNTS, DIGITS, MAX_MOVE_PATTERNS, MAX_PATTERNS, Pattern, Shape};

/// The rows that are picked at once.
const LANES: usize = 16;
const MAX_VIEWS: usize = 8;
/// The words of an [encoded](Features::encode) board that hold its four bitboards.
pub const BOARD_WORDS: usize = 8;
/// All the words of an [encoded](Features::encode) board.
pub const ENCODED_WORDS: usize = BOARD_WORDS + 3;
/// The most [digits](Features::digits) of a pattern.
pub const MAX_DIGITS: usize = 4 * DIGITS;

/// How each view turns the board: the quarter turns, then those of its mirror image.
const VIEWS: [Symmetry; MAX_VIEWS] = {
    let ([none, left, half, right], all) = (Symmetry::ROTATIONS, Symmetry::ALL);
    [none, left, half, right, all[1], all[4], all[2], all[7]]
};

/// Which rows of the embedding a board picks.
#[derive(Clone)]
pub struct Features {
    views: usize,
    discs: Patterns,
    moves: Patterns,
    /// Feature `f` owns the rows from `starts[f]` up to `starts[f + 1]`.
    starts: Vec<u32>,
    /// The first rows for the numbers of moves, of discs and of empty squares.
    counts: (u32, Option<u32>, u32),
    /// The row after the last, which adds nothing.
    blank: u32,
}

/// The patterns of discs, or those of moves.
#[derive(Clone)]
struct Patterns {
    /// Each one's squares and first row.
    list: Vec<(SquareSet, u32)>,
    groups: Vec<group::Group>,
}

/// What a pattern reads on each of its squares.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    /// A ternary digit: 1 for the mover's disc, and 2 for the opponent's.
    Discs,
    /// Two bits. Those of the mover's moves come first, then those of the opponent's.
    Moves,
}

/// For each pattern, its row in each view: those of discs, then from a new group those of moves.
pub(crate) type Lanes =
    ArrayVec<[u32; LANES], { (MAX_PATTERNS + MAX_MOVE_PATTERNS) * MAX_VIEWS / LANES }>;

impl Features {
    /// The features of a shape.
    pub fn new(shape: &Shape) -> Self {
        let mut starts = vec![0];
        for rows in shape.feature_rows() {
            starts.push(starts[starts.len() - 1] + rows as u32);
        }
        let (of_discs, rest) = starts.split_at(shape.patterns.len());
        let (of_moves, counts) = rest.split_at(shape.move_patterns.len());
        let (empties, blank) = (counts[counts.len() - 2], counts[counts.len() - 1]);
        let patterns = |patterns: &[Pattern], starts: &[u32], reading: Reading| {
            let squares = patterns.iter().map(|pattern| pattern.squares());
            let list: Vec<_> = squares.zip(starts.iter().copied()).collect();
            Patterns { groups: group::groups(&list, shape.views, reading, blank), list }
        };
        Self {
            views: shape.views,
            discs: patterns(&shape.patterns, of_discs, Reading::Discs),
            moves: patterns(&shape.move_patterns, of_moves, Reading::Moves),
            counts: (counts[0], shape.disc_counts.then_some(counts[1]), empties),
            blank,
            starts,
        }
    }

    /// The number of features. Each picks a row in each view.
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of features that are patterns. They come first, and the rest are counts.
    pub fn patterns(&self) -> usize {
        self.discs.list.len() + self.moves.list.len()
    }

    /// The number of views.
    pub fn views(&self) -> usize {
        self.views
    }

    /// A board for a device that picks its rows itself: the mover's discs, the opponent's, and the
    /// moves of each, with the lower half of each bitboard first; then the row of each count.
    #[inline(always)]
    pub fn encode(&self, kernel: impl Kernel, board: Board) -> [u32; ENCODED_WORDS] {
        let (moves, counts) = self.moves_and_counts(kernel, board);
        let mut words = [0; ENCODED_WORDS];
        for (at, set) in
            [board.mover, board.opponent, moves.mover, moves.opponent].iter().enumerate()
        {
            (words[2 * at], words[2 * at + 1]) = (set.0 as u32, (set.0 >> 32) as u32);
        }
        let counts = counts.into_iter().filter(|&row| row != self.blank);
        words[BOARD_WORDS..].iter_mut().zip(counts).for_each(|(word, row)| *word = row);
        words
    }

    /// The board that was [encoded](Self::encode).
    #[inline(always)]
    pub fn board_of(words: &[u32; ENCODED_WORDS]) -> Board {
        let set = |at: usize| SquareSet(u64::from(words[at]) | u64::from(words[at + 1]) << 32);
        Board { mover: set(0), opponent: set(2) }
    }

    /// What a pattern reads in a view: bits of an [encoded](Self::encode) board, each with what it
    /// adds to the pattern's first row if it is set.
    pub fn digits(&self, pattern: usize, view: usize) -> impl Iterator<Item = (u32, u32)> {
        let (squares, first_bit, base, opponent) = match self.discs.list.get(pattern) {
            Some(&(squares, _)) => (squares, 0, 3_u32, 2),
            None => {
                let (squares, _) = self.moves.list[pattern - self.discs.list.len()];
                (squares, 128, 2, 1 << squares.len())
            }
        };
        squares.into_iter().zip(0..).flat_map(move |(seen, place)| {
            let bit = first_bit + VIEWS[view].inverse().square(seen).index() as u32;
            [(bit, base.pow(place)), (bit + 64, opponent * base.pow(place))]
        })
    }

    /// The rows that a feature picks among.
    pub fn rows_of(&self, feature: usize) -> Range<usize> {
        self.starts[feature] as usize..self.starts[feature + 1] as usize
    }

    /// Writes the row of each feature in each view to `rows`, with `stride` from one feature's
    /// first view to the next one's.
    #[inline(always)]
    pub fn write_rows(&self, kernel: impl Kernel, board: Board, rows: &mut [u32], stride: usize) {
        let mut patterns = Lanes::new();
        let common = self.pick(kernel, board, &mut patterns);
        let quads = self.views / 4;
        let (discs, moves) = patterns.split_at((self.discs.list.len() * quads).div_ceil(LANES / 4));
        let mut at = 0;
        for (lanes, count) in [(discs, self.discs.list.len()), (moves, self.moves.list.len())] {
            for pattern in lanes.as_flattened().as_chunks::<4>().0.chunks_exact(quads).take(count) {
                rows[at..][..4].copy_from_slice(&pattern[0]);
                rows[at + self.views - 4..][..4].copy_from_slice(&pattern[quads - 1]);
                at += stride;
            }
        }
        for &row in common.iter().filter(|&&row| row != self.blank) {
            rows[at..][..self.views].fill(row);
            at += stride;
        }
    }

    /// Fills `lanes`, and returns the rows that are the same in every view. No row is past the blank
    /// one, which fills the unused places.
    #[inline(always)]
    pub(crate) fn pick<K: Kernel>(&self, kernel: K, board: Board, lanes: &mut Lanes) -> [u32; 3] {
        let (moves, common) = self.moves_and_counts(kernel, board);
        #[cfg(target_arch = "x86_64")]
        if let Some(proof) = kernel.avx512() {
            avx512::pick_discs(proof, &self.discs.groups, board, lanes);
            avx512::pick_moves(proof, &self.moves.groups, moves, lanes);
            return common;
        } else if let Some(proof) = kernel.avx2() {
            avx2::pick::<2>(proof, &self.discs.groups, board, lanes);
            avx2::pick::<1>(proof, &self.moves.groups, moves, lanes);
            return common;
        }
        #[cfg(not(target_arch = "x86_64"))]
        if K::HAS_128_BIT_VECTORS {
            vector::pick::<2>(&self.discs.groups, board, lanes);
            vector::pick::<1>(&self.moves.groups, moves, lanes);
            return common;
        }
        portable::pick(self, Reading::Discs, board, lanes);
        portable::pick(self, Reading::Moves, moves, lanes);
        common
    }

    /// Both sides' moves, and the rows of the counts.
    #[inline(always)]
    fn moves_and_counts(&self, kernel: impl Kernel, board: Board) -> (Board, [u32; 3]) {
        let moves = Board {
            mover: board.flipping_squares(kernel),
            opponent: board.passed().flipping_squares(kernel),
        };
        let both = |sides: Board| {
            sides.mover.len().min(COUNTS - 1) + COUNTS * sides.opponent.len().min(COUNTS - 1)
        };
        let (mobility, discs, empties) = self.counts;
        let discs = discs.map_or(self.blank, |start| start + both(board));
        (moves, [mobility + both(moves), discs, empties + board.empty_squares().len()])
    }
}
