//! Blocks of numbers, and arithmetic on them. The order of every sum is fixed.

use bytemuck::{Pod, Zeroable, cast};
use montano_net::shape::BLOCK;

use super::unit::{Floats, Halves, Integers, LANES, Unit};

/// What is added to a packed integer, so that none is negative.
const OFFSET: f32 = 32768.0;

/// Floats that start on a cache line.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Block([Floats; BLOCK / LANES]);

/// A block of 16-bit floats.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct HalfBlock([Halves; BLOCK / LANES]);

/// A block of 16-bit integers. Lane `i` has number `i` below number `16 + i`, so that a shift or a
/// mask widens it.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Packed(Integers);

/// A block made by an expression on each of the named blocks' vectors. A closure in its place might
/// not be compiled for the unit.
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
    pub fn plus(self, unit: impl Unit, other: &Self) -> Self {
        let own = self;
        lanewise!(|own, other| unit.add(own, other))
    }

    #[inline(always)]
    pub fn minus(self, unit: impl Unit, other: &Self) -> Self {
        let own = self;
        lanewise!(|own, other| unit.subtract(own, other))
    }

    #[inline(always)]
    pub fn times(self, unit: impl Unit, scale: f32) -> Self {
        let own = self;
        lanewise!(|own| unit.multiply(own, [scale; LANES]))
    }

    /// `self + scale * other`.
    #[inline(always)]
    pub fn plus_scaled(self, unit: impl Unit, scale: f32, other: &Self) -> Self {
        let own = self;
        lanewise!(|own, other| unit.multiply_add([scale; LANES], other, own))
    }

    #[inline(always)]
    pub fn clamp(self, unit: impl Unit, low: f32, high: f32) -> Self {
        let own = self;
        lanewise!(|own| unit.clamp(own, [low; LANES], [high; LANES]))
    }

    /// The activations of these sums.
    #[inline(always)]
    pub fn clipped(self, unit: impl Unit) -> Self {
        self.clamp(unit, 0.0, 1.0)
    }

    /// From the gradient by the activations, that by these sums, with their range penalty's.
    #[inline(always)]
    pub fn through_clip(self, unit: impl Unit, gradient: &Self, penalty: f32) -> Self {
        let (sums, outside) = (self, self.minus(unit, &self.clipped(unit)).times(unit, penalty));
        lanewise!(|sums, gradient, outside| unit.by_range(sums, gradient, outside))
    }
}

#[inline(always)]
pub(super) fn dot(unit: impl Unit, left: &[Block], right: &[Block]) -> f32 {
    let mut sums = Block::ZERO;
    for (left, right) in left.iter().zip(right) {
        sums = lanewise!(|left, right, sums| unit.multiply_add(left, right, sums));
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
pub(super) fn add_scaled(unit: impl Unit, sums: &mut [Block], scale: f32, blocks: &[Block]) {
    for (sum, block) in sums.iter_mut().zip(blocks) {
        *sum = sum.plus_scaled(unit, scale, block);
    }
}

impl HalfBlock {
    #[inline(always)]
    pub fn new(unit: impl Unit, block: &Block) -> Self {
        Self([unit.to_halves(block.0[0]), unit.to_halves(block.0[1])])
    }

    #[inline(always)]
    pub fn floats(&self, unit: impl Unit) -> Block {
        let halves = self;
        lanewise!(|halves| unit.widen(halves))
    }
}

impl Packed {
    /// Floats within the range of `i16`, as the nearest whole numbers.
    #[inline(always)]
    pub fn of_integers(unit: impl Unit, block: &Block) -> Self {
        /// After adding this, a float's last bits are its whole part.
        const ROUNDING: f32 = (3 << 22) as f32;
        let [lower, upper]: [Integers; 2] =
            cast(block.plus(unit, &Block::all(ROUNDING + OFFSET)).0);
        Self(unit.join(lower, unit.raise(upper)))
    }

    #[inline(always)]
    pub fn integers(&self, unit: impl Unit) -> Block {
        without_offsets(unit, [unit.join(self.0, [0; LANES]), unit.lower(self.0)], 1)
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
    pub fn add(&mut self, unit: impl Unit, packed: &Packed) {
        self.lanes = unit.wrapping_add(self.lanes, packed.0);
        self.upper = unit.wrapping_add(self.upper, unit.lower(packed.0));
    }

    /// The sums, once this many terms have been added.
    #[inline(always)]
    pub fn total(&self, unit: impl Unit, terms: usize) -> Block {
        let lower = unit.wrapping_subtract(self.lanes, unit.raise(self.upper));
        without_offsets(unit, [lower, self.upper], terms)
    }
}

#[inline(always)]
fn without_offsets(unit: impl Unit, sums: [Integers; 2], terms: usize) -> Block {
    let sums = Block(cast(sums));
    lanewise!(|sums| unit.to_floats(cast(sums))).minus(unit, &Block::all(terms as f32 * OFFSET))
}
