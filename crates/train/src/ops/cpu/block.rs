//! Blocks of numbers, and arithmetic on them. The order of every sum is fixed.

use bytemuck::{Pod, Zeroable, cast};
use montano_net::shape::BLOCK;

use super::simd::{Floats, Halves, Integers, LANES, Simd};
use crate::ops::fixed_point::{LIMIT, OFFSET, ROUNDING};

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Block([Floats; BLOCK / LANES]);

/// A block of 16-bit floats.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct HalfBlock([Halves; BLOCK / LANES]);

/// A block of bfloat16 numbers, in the order of a [`Packed`] one.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct BfloatBlock(Integers);

/// A block of weights in [fixed point](crate::ops::fixed_point).
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Packed(Integers);

/// A block made by an expression on each of the named blocks' vectors. A closure in its place might
/// not be compiled for the kernel's instructions.
macro_rules! lanewise {
    (|$($block:ident),*| $vector:expr) => {{
        let mut result = Block::ZERO;
        for part in 0..BLOCK / LANES {
            $(let $block = $block.0[part];)*
            result.0[part] = $vector;
        }
        result
    }};
}

impl Block {
    pub const ZERO: Self = Self::all(0.0);

    #[inline(always)]
    pub const fn all(number: f32) -> Self {
        Self([[number; LANES]; _])
    }

    #[inline(always)]
    pub fn plus(self, simd: impl Simd, other: &Self) -> Self {
        let own = self;
        lanewise!(|own, other| simd.add(own, other))
    }

    #[inline(always)]
    pub fn minus(self, simd: impl Simd, other: &Self) -> Self {
        let own = self;
        lanewise!(|own, other| simd.subtract(own, other))
    }

    #[inline(always)]
    pub fn times(self, simd: impl Simd, scale: f32) -> Self {
        let own = self;
        lanewise!(|own| simd.multiply(own, [scale; LANES]))
    }

    /// `self + scale * other`.
    #[inline(always)]
    pub fn plus_scaled(self, simd: impl Simd, scale: f32, other: &Self) -> Self {
        let own = self;
        lanewise!(|own, other| simd.multiply_add([scale; LANES], other, own))
    }

    #[inline(always)]
    pub fn clamp(self, simd: impl Simd, low: f32, high: f32) -> Self {
        let own = self;
        lanewise!(|own| simd.clamp(own, [low; LANES], [high; LANES]))
    }

    /// The activations of these sums.
    #[inline(always)]
    pub fn clipped(self, simd: impl Simd) -> Self {
        self.clamp(simd, 0.0, 1.0)
    }

    /// From the gradient with respect to the activations, that with respect to these sums.
    #[inline(always)]
    pub fn through_clip(self, simd: impl Simd, gradient: &Self, penalty: f32) -> Self {
        let (sums, outside) = (self, self.minus(simd, &self.clipped(simd)).times(simd, penalty));
        lanewise!(|sums, gradient, outside| simd.by_range(sums, gradient, outside))
    }
}

#[inline(always)]
pub(super) fn dot(simd: impl Simd, left: &[Block], right: &[Block]) -> f32 {
    let mut sums = Block::ZERO;
    for (left, right) in left.iter().zip(right) {
        sums = lanewise!(|left, right, sums| simd.multiply_add(left, right, sums));
    }
    let [a, b, c, d]: [[f32; 8]; 4] = cast(sums.0);
    let mut eight = [0.0; 8];
    for lane in 0..8 {
        eight[lane] = (a[lane] + b[lane]) + (c[lane] + d[lane]);
    }
    ((eight[0] + eight[4]) + (eight[2] + eight[6]))
        + ((eight[1] + eight[5]) + (eight[3] + eight[7]))
}

/// Adds `scale * blocks` to `sums`.
#[inline(always)]
pub(super) fn add_scaled(simd: impl Simd, sums: &mut [Block], scale: f32, blocks: &[Block]) {
    for (sum, block) in sums.iter_mut().zip(blocks) {
        *sum = sum.plus_scaled(simd, scale, block);
    }
}

impl HalfBlock {
    #[inline(always)]
    pub fn new(simd: impl Simd, block: &Block) -> Self {
        Self([simd.to_halves(block.0[0]), simd.to_halves(block.0[1])])
    }

    #[inline(always)]
    pub fn floats(&self, simd: impl Simd) -> Block {
        let halves = self;
        lanewise!(|halves| simd.widen(halves))
    }
}

impl BfloatBlock {
    /// Rounds towards zero.
    #[inline(always)]
    pub fn new(simd: impl Simd, block: &Block) -> Self {
        let [lower, upper]: [Integers; 2] = cast(block.0);
        Self(simd.join(simd.lower(lower), upper))
    }

    #[inline(always)]
    pub fn floats(&self, simd: impl Simd) -> Block {
        Block(cast([simd.raise(self.0), simd.join([0; LANES], self.0)]))
    }
}

impl Packed {
    /// Adds `scale * direction`, in units of the last bit, with stochastic rounding by `dither`.
    #[inline(always)]
    pub fn add_scaled(&mut self, simd: impl Simd, scale: f32, direction: &Block, dither: f32) {
        let step = Block::all(dither).plus_scaled(simd, scale, direction);
        let moved = self.integers(simd).plus(simd, &step).clamp(simd, -LIMIT, LIMIT);
        let [lower, upper]: [Integers; 2] =
            cast(moved.plus(simd, &Block::all(ROUNDING + OFFSET)).0);
        self.0 = simd.join(lower, simd.raise(upper));
    }

    /// The weights in units of their last bit.
    #[inline(always)]
    pub fn integers(&self, simd: impl Simd) -> Block {
        without_offsets(simd, [simd.join(self.0, [0; LANES]), simd.lower(self.0)], 1)
    }
}

/// A running sum of packed integers. Whole lanes are added, and their upper numbers apart, which
/// is all that it takes to find the lower ones' sum.
#[derive(Clone, Copy, Default)]
pub(super) struct PackedSum {
    lanes: Integers,
    upper: Integers,
}

impl PackedSum {
    #[inline(always)]
    pub fn add(&mut self, simd: impl Simd, packed: &Packed) {
        self.lanes = simd.wrapping_add(self.lanes, packed.0);
        self.upper = simd.wrapping_add(self.upper, simd.lower(packed.0));
    }

    /// The sums, once this many terms have been added.
    #[inline(always)]
    pub fn total(&self, simd: impl Simd, terms: usize) -> Block {
        let lower = simd.wrapping_subtract(self.lanes, simd.raise(self.upper));
        without_offsets(simd, [lower, self.upper], terms)
    }
}

#[inline(always)]
fn without_offsets(simd: impl Simd, sums: [Integers; 2], terms: usize) -> Block {
    let sums = Block(cast(sums));
    lanewise!(|sums| simd.to_floats(cast(sums))).minus(simd, &Block::all(terms as f32 * OFFSET))
}
