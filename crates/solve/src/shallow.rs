//! The last few squares under Othello rules, where a table or sorting costs more than it saves.
//!
//! Like the deep search, these functions tell which side of an odd `threshold` the score is on,
//! and return a bound on that side.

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
        2 => last_two(kernel, board, threshold, nodes),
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
            // Trying a few squares is quicker than finding the legal ones first.
            let mut left = if EMPTIES <= 4 {
                board.empty_squares() & board.opponent.neighbours()
            } else {
                board.flipping_squares(kernel)
            };
            let mut best = i32::MIN;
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
                    3 => last_two(kernel, child, -threshold, nodes),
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

#[inline(always)]
fn last_two(kernel: impl Kernel, board: Board, threshold: i32, nodes: &mut u64) -> i32 {
    *nodes += 1;
    if let Some(score) = best_of_two(kernel, board, threshold, nodes) {
        return score;
    }
    match best_of_two(kernel, board.passed(), -threshold, nodes) {
        Some(score) => -score,
        None => board.final_margin().discs(),
    }
}

#[inline(always)]
fn best_of_two(kernel: impl Kernel, board: Board, threshold: i32, nodes: &mut u64) -> Option<i32> {
    let mut empty = board.empty_squares().into_iter();
    let (first, second) = (empty.next()?, empty.next()?);
    let mut best = None;
    let flips = board.flips(kernel, first);
    if !flips.is_empty() {
        let score = -last_square(board.after(first, flips), second, nodes);
        if score > threshold {
            return Some(score);
        }
        best = Some(score);
    }
    let flips = board.flips(kernel, second);
    if !flips.is_empty() {
        best = best.max(Some(-last_square(board.after(second, flips), first, nodes)));
    }
    best
}

#[inline(always)]
fn last_square(board: Board, square: Square, nodes: &mut u64) -> i32 {
    *nodes += 1;
    let lead = 2 * board.mover.len() as i32 - 63;
    let own = board.last_flip_count(square) as i32;
    let other = board.passed().last_flip_count(square) as i32;
    let without_move = if other > 0 { lead - 2 * other - 1 } else { lead + lead.signum() };
    if own > 0 { lead + 2 * own + 1 } else { without_move }
}
