use crate::{Move, Position, kernel::Kernel, with_kernel};

/// The number of lines of `depth` plies from `position`.
///
/// A forced pass is a ply, and a game that ends sooner is one line. No table is used.
///
/// ```
/// assert_eq!(montano_core::perft(&Default::default(), 6), 8200);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    with_kernel!(|kernel| match depth {
        0 => 1,
        1 => last_ply(kernel, position),
        _ => count(kernel, position, depth),
    })
}

/// A position without a legal square has one line either way: a pass, or the end of the game.
#[inline(always)]
fn last_ply(kernel: impl Kernel, position: &Position) -> u64 {
    position.legal_squares_with(kernel).len().max(1).into()
}

fn count<K: Kernel>(kernel: K, position: &Position, depth: u32) -> u64 {
    kernel.enter(
        #[inline(always)]
        || {
            let squares = position.legal_squares_with(kernel);
            if squares.is_empty() {
                let passed = position.passed();
                return if passed.legal_squares_with(kernel).is_empty() {
                    1
                } else {
                    below(kernel, &passed, depth)
                };
            }
            let mut lines = 0;
            for square in squares {
                let child = position.play_unchecked(kernel, Move::Place(square));
                lines += below(kernel, &child, depth);
            }
            lines
        },
    )
}

#[inline(always)]
fn below(kernel: impl Kernel, child: &Position, depth: u32) -> u64 {
    if depth == 2 { last_ply(kernel, child) } else { count(kernel, child, depth - 1) }
}
