//! The product of two small matrices. Each block of the result is handed over from its registers,
//! so that a bias, an activation or a sum needs no pass of its own.

use bytemuck::cast_slice;
use montano_net::shape::BLOCK;

use super::{block::Block, unit::Unit};

/// The rows of a result that are computed together. Their sums fill half of AVX2's registers.
pub(super) const TILE: usize = 2;

/// Rows of blocks.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub blocks: &'a [Block],
    /// The blocks in a row.
    pub width: usize,
}

/// Gives `each` the place and the value of every block of `left × right`, or if `TRANSPOSED`, of
/// `leftᵀ × right`. The result must have a multiple of [`TILE`] rows.
#[inline(always)]
pub(super) fn product<const TRANSPOSED: bool>(
    unit: impl Unit,
    left: Rows,
    right: Rows,
    mut each: impl FnMut(usize, &Block),
) {
    let (numbers, stride): (&[f32], _) = (cast_slice(left.blocks), left.width * BLOCK);
    let rows = if TRANSPOSED { stride } else { left.blocks.len() / left.width };
    let terms = right.blocks.chunks_exact(right.width);
    for column in 0..right.width {
        for first in (0..rows / TILE).map(|tile| tile * TILE) {
            let (mut upper, mut lower) = (Block::ZERO, Block::ZERO);
            if TRANSPOSED {
                for (line, term) in numbers.chunks_exact(stride).zip(terms.clone()) {
                    upper = upper.plus_scaled(unit, line[first], &term[column]);
                    lower = lower.plus_scaled(unit, line[first + 1], &term[column]);
                }
            } else {
                let (above, below) = numbers[first * stride..].split_at(stride);
                for ((&above, &below), term) in above.iter().zip(below).zip(terms.clone()) {
                    upper = upper.plus_scaled(unit, above, &term[column]);
                    lower = lower.plus_scaled(unit, below, &term[column]);
                }
            }
            each(first * right.width + column, &upper);
            each((first + 1) * right.width + column, &lower);
        }
    }
}
