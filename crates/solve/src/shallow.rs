//! The last few squares under Othello rules, where a table or sorting costs more than it saves.
//!
//! Like the deep search, these functions tell which side of an odd `threshold` the score is on,
//! and return a bound on that side.

use std::hint::select_unpredictable;

use montano_core::{Board, Square, SquareSet, kernel::Kernel};

/// The most empty squares that [`search`] is used for.
pub(crate) const MAX_EMPTIES: u32 = 6;

const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

#[inline(always)]
fn quadrant(square: Square) -> SquareSet {
    SquareSet(QUADRANTS[(square.index() >> 2 & 1) | (square.index() >> 4 & 2)])
}

/// The quadrants with an odd number of empty squares. Moving there tends to win their last move.
#[inline(always)]
pub(crate) fn odd_quadrants(board: Board) -> SquareSet {
    let empty = board.empty_squares().0;
    let odd = |quadrant: u64| quadrant * u64::from((empty & quadrant).count_ones() & 1);
    SquareSet(odd(QUADRANTS[0]) | odd(QUADRANTS[1]) | odd(QUADRANTS[2]) | odd(QUADRANTS[3]))
}

/// An upper bound below `threshold`, if the opponent's stable discs give one.
#[inline(always)]
pub(crate) fn stability_bound(board: Board, threshold: i32) -> Option<i32> {
    // Counting is wasted unless the opponent has discs to spare.
    if 64 - 2 * (board.opponent.len() as i32) + 16 > threshold {
        return None;
    }
    let bound = 64 - 2 * board.passed().stable_discs().len() as i32;
    (bound < threshold).then_some(bound)
}

#[inline(always)]
pub(crate) fn search(kernel: impl Kernel, board: Board, threshold: i32, nodes: &mut u64) -> i32 {
    let odd = odd_quadrants(board);
    match board.empty_squares().len() {
        0 | 1 => match board.empty_squares().first() {
            Some(square) => last_square(board, square, nodes),
            None => board.final_margin().discs(),
        },
        2 => {
            let first = lowest(board.empty_squares());
            last_two(kernel, board, [first, lowest(board.empty_squares() ^ first.into())], nodes)
        }
        3 => by_parity::<_, 3>(kernel, board, threshold, odd, nodes),
        4 => by_parity::<_, 4>(kernel, board, threshold, odd, nodes),
        5 => by_parity::<_, 5>(kernel, board, threshold, odd, nodes),
        _ => by_parity::<_, 6>(kernel, board, threshold, odd, nodes),
    }
}

/// Each number of empty squares has its own copy, which helps the branch predictor.
fn by_parity<K: Kernel, const EMPTIES: u32>(
    kernel: K,
    board: Board,
    threshold: i32,
    odd: SquareSet,
    nodes: &mut u64,
) -> i32 {
    kernel.enter(
        #[inline(always)]
        move || {
            *nodes += 1;
            if EMPTIES >= 5
                && let Some(bound) = stability_bound(board, threshold)
            {
                return bound;
            }
            let (mut left, mut best) = match EMPTIES {
                3 => (SquareSet::EMPTY, best_of_three(kernel, board, threshold, odd, nodes)),
                // Trying a few squares is quicker than finding the legal ones first.
                4 => (board.empty_squares() & board.opponent.neighbours(), i32::MIN),
                _ => (board.flipping_squares(kernel), i32::MIN),
            };
            loop {
                let preferred = if (left & odd).is_empty() { left } else { left & odd };
                let corners = preferred & SquareSet::CORNERS;
                let Some(square) = if corners.is_empty() { preferred } else { corners }.first()
                else {
                    break;
                };
                left = left ^ square.into();
                let flips = board.flips(kernel, square);
                if flips.is_empty() {
                    continue;
                }
                let child = board.after(square, flips);
                let odd = odd ^ quadrant(square);
                let score = -match EMPTIES {
                    4 => by_parity::<K, 3>(kernel, child, -threshold, odd, nodes),
                    5 => by_parity::<K, 4>(kernel, child, -threshold, odd, nodes),
                    _ => by_parity::<K, 5>(kernel, child, -threshold, odd, nodes),
                };
                if score > threshold {
                    return score;
                }
                best = best.max(score);
            }
            if best > i32::MIN {
                best
            } else if board.passed().flipping_squares(kernel).is_empty() {
                board.final_margin().discs()
            } else {
                -by_parity::<K, EMPTIES>(kernel, board.passed(), -threshold, odd, nodes)
            }
        },
    )
}

/// All three moves' flips are found at once, so that the branches on them resolve early.
#[inline(always)]
fn best_of_three(
    kernel: impl Kernel,
    board: Board,
    threshold: i32,
    odd: SquareSet,
    nodes: &mut u64,
) -> i32 {
    let empty = board.empty_squares();
    // One quadrant is odd, or all three squares are alone in theirs.
    let first = lowest(empty & odd);
    let second = lowest(empty ^ first.into());
    let third = lowest(empty ^ first.into() ^ second.into());
    let all = [board.flips(kernel, first), board.flips(kernel, second), board.flips(kernel, third)];
    let mut best = i32::MIN;
    for (flips, [square, one, other]) in all.into_iter().zip([
        [first, second, third],
        [second, first, third],
        [third, first, second],
    ]) {
        if !flips.is_empty() {
            best = best.max(-last_two(kernel, board.after(square, flips), [one, other], nodes));
            if best > threshold {
                break;
            }
        }
    }
    best
}

#[inline(always)]
fn lowest(squares: SquareSet) -> Square {
    Square::new(squares.0.trailing_zeros() as u8 & 63).expect("six bits are a square")
}

/// The exact score. Playing both moves costs less than a mispredicted branch between them.
#[inline(always)]
fn last_two(
    kernel: impl Kernel,
    mut board: Board,
    [first, second]: [Square; 2],
    nodes: &mut u64,
) -> i32 {
    *nodes += 1;
    let (mut sign, mut flips) = (1, [board.flips(kernel, first), board.flips(kernel, second)]);
    if (flips[0] | flips[1]).is_empty() {
        (sign, board) = (-1, board.passed());
        flips = [board.flips(kernel, first), board.flips(kernel, second)];
        if (flips[0] | flips[1]).is_empty() {
            return -board.final_margin().discs();
        }
    }
    let one = last_square(board.after(first, flips[0]), second, nodes);
    let other = last_square(board.after(second, flips[1]), first, nodes);
    let one = select_unpredictable(flips[0].is_empty(), i32::MAX, one);
    -sign * one.min(select_unpredictable(flips[1].is_empty(), i32::MAX, other))
}

#[inline(always)]
fn last_square(board: Board, square: Square, nodes: &mut u64) -> i32 {
    *nodes += 1;
    let lead = 2 * board.mover.len() as i32 - 63;
    let own = board.last_flip_count(square) as i32;
    let other = board.passed().last_flip_count(square) as i32;
    let without_move = select_unpredictable(other > 0, lead - 2 * other - 1, lead + lead.signum());
    select_unpredictable(own > 0, lead + 2 * own + 1, without_move)
}
