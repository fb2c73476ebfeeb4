//! The embedding's number format. Memory is what limits a step, so a weight has 16 bits.
//!
//! A weight is stored as a multiple of 1 / [`ONE`], plus [`OFFSET`]. Of a block of 32 weights, word
//! `i` has weight `i` in its lower half and weight `16 + i` in its upper one, so that a mask or a
//! shift widens 16 of them at once.
//!
//! An update can be smaller than the last bit, so it is rounded stochastically: up or down, in the
//! proportion that makes it right on average.

use montano_net::{shape::BLOCK, weights::WEIGHT_LIMIT};
use rayon::prelude::*;

/// What 1.0 becomes.
pub(super) const ONE: f32 = 32768.0;
/// What is added to each weight, so that none is negative.
pub(super) const OFFSET: f32 = 32768.0;
/// The largest size of a weight.
pub(super) const LIMIT: f32 = WEIGHT_LIMIT * ONE;
/// The words of a block.
pub(super) const WORDS: usize = BLOCK / 2;
/// After adding this, a float's last bits are its nearest whole number.
pub(super) const ROUNDING: f32 = (3 << 22) as f32;
/// Multiplying by this spreads consecutive numbers evenly over the upper bits.
pub(super) const GOLDEN_RATIO: u32 = 0x9e37_79b9;

pub(crate) fn pack(weights: &[f32]) -> Vec<i32> {
    let half = |weight: f32| ((weight * ONE).clamp(-LIMIT, LIMIT) + (ROUNDING + OFFSET)).to_bits();
    let mut words = vec![0; weights.len() / 2];
    words.par_chunks_exact_mut(WORDS).zip(weights.par_chunks_exact(BLOCK)).for_each(
        |(words, block)| {
            for ((word, &lower), &upper) in words.iter_mut().zip(block).zip(&block[WORDS..]) {
                *word = (half(lower) & 0xffff | half(upper) << 16).cast_signed();
            }
        },
    );
    words
}

pub(crate) fn unpack(words: &[i32]) -> Vec<f32> {
    let weight = |half: i32| ((half & 0xffff) as f32 - OFFSET) / ONE;
    let mut weights = vec![0.0; 2 * words.len()];
    weights.par_chunks_exact_mut(BLOCK).zip(words.par_chunks_exact(WORDS)).for_each(
        |(block, words)| {
            let (lowers, uppers) = block.split_at_mut(WORDS);
            for ((&word, lower), upper) in words.iter().zip(lowers).zip(uppers) {
                (*lower, *upper) = (weight(word), weight(word >> 16));
            }
        },
    );
    weights
}

/// What stochastic rounding adds at place `index`: a pseudo-random number just within ±0.5.
#[inline(always)]
pub(super) fn dither(index: u32, seed: u32) -> f32 {
    ((index ^ seed).wrapping_mul(GOLDEN_RATIO) >> 25) as f32 / 128.0 - 127.0 / 256.0
}
