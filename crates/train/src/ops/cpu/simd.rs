//! The vector instructions that training uses, and their portable twins.
//!
//! Both give the same bits. That is why no multiplication is fused with its addition: the twin
//! would be very slow on a processor without FMA.
#![allow(unsafe_code)]

use std::array::from_fn;

use half::f16;
use montano_core::kernel::Kernel;

/// The numbers in a vector. AVX2 takes them in two halves.
pub(super) const LANES: usize = 16;

pub(super) type Floats = [f32; LANES];
pub(super) type Integers = [i32; LANES];
/// The bits of 16-bit floats.
pub(super) type Halves = [u16; LANES];

/// The same bytes as another type.
///
/// # Safety
/// Any bytes must be a `To`, and `From` must have no padding.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn recast<From: Copy, To: Copy>(from: From) -> To {
    const { assert!(size_of::<From>() == size_of::<To>()) };
    // SAFETY: the sizes are equal, and the caller vouches for the bytes.
    unsafe { std::mem::transmute_copy(&from) }
}

/// Declares each operation once: what it does to a lane, and its AVX2 and AVX-512 instructions.
macro_rules! operations {
    ($($(#[$doc:meta])* fn $name:ident($($input:ident: $type:ty),*) -> $output:ty {
        $lane:expr, $avx2:expr, $avx512:expr
    })*) => {
        /// A kernel's operations on vectors.
        pub(super) trait Simd: Kernel {
            $($(#[$doc])*
            #[inline(always)]
            fn $name(self, $($input: $type),*) -> $output {
                #[cfg(target_arch = "x86_64")]
                if self.avx512().is_some() {
                    use std::arch::x86_64::*;
                    // SAFETY: the kernel proves AVX-512, no operation touches memory, and vectors
                    // and arrays of numbers are plain bytes.
                    return unsafe {
                        $(let $input = recast($input);)*
                        recast($avx512)
                    };
                } else if self.avx2().is_some() {
                    use std::arch::x86_64::*;
                    $(let $input: [_; 2] = bytemuck::cast($input);)*
                    // SAFETY: the kernel proves AVX2 and F16C, and no operation touches memory.
                    return bytemuck::cast(unsafe {
                        [{ $(let [$input, _] = $input;)* $avx2 }, { $(let [_, $input] = $input;)* $avx2 }]
                    });
                }
                from_fn(|lane| {
                    $(let $input = $input[lane];)*
                    $lane
                })
            })*
        }
    };
}

impl<K: Kernel> Simd for K {}

operations! {
    fn add(a: Floats, b: Floats) -> Floats { a + b, _mm256_add_ps(a, b), _mm512_add_ps(a, b) }
    fn subtract(a: Floats, b: Floats) -> Floats { a - b, _mm256_sub_ps(a, b), _mm512_sub_ps(a, b) }
    fn multiply(a: Floats, b: Floats) -> Floats { a * b, _mm256_mul_ps(a, b), _mm512_mul_ps(a, b) }
    /// `a * b + c`.
    fn multiply_add(a: Floats, b: Floats, c: Floats) -> Floats {
        a * b + c, _mm256_add_ps(_mm256_mul_ps(a, b), c), _mm512_add_ps(_mm512_mul_ps(a, b), c)
    }
    /// `a` within the bounds. A NaN stays one.
    fn clamp(a: Floats, low: Floats, high: Floats) -> Floats {
        if a < low { low } else if a > high { high } else { a },
        _mm256_min_ps(high, _mm256_max_ps(low, a)),
        _mm512_min_ps(high, _mm512_max_ps(low, a))
    }
    /// `inside` where `a` is from 0 to 1, and `outside` elsewhere.
    fn by_range(a: Floats, inside: Floats, outside: Floats) -> Floats {
        if (0.0..=1.0).contains(&a) { inside } else { outside },
        _mm256_blendv_ps(outside, inside, _mm256_and_ps(
            _mm256_cmp_ps::<_CMP_GE_OQ>(a, _mm256_setzero_ps()),
            _mm256_cmp_ps::<_CMP_LE_OQ>(a, _mm256_set1_ps(1.0)),
        )),
        _mm512_mask_blend_ps(
            _mm512_cmp_ps_mask::<_CMP_GE_OQ>(a, _mm512_setzero_ps())
                & _mm512_cmp_ps_mask::<_CMP_LE_OQ>(a, _mm512_set1_ps(1.0)),
            outside,
            inside,
        )
    }
    fn to_halves(a: Floats) -> Halves {
        f16::from_f32(a).to_bits(),
        _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(a),
        _mm512_cvtps_ph::<{ _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC }>(a)
    }
    fn widen(a: Halves) -> Floats {
        f16::from_bits(a).to_f32(), _mm256_cvtph_ps(a), _mm512_cvtph_ps(a)
    }
    fn to_floats(a: Integers) -> Floats { a as f32, _mm256_cvtepi32_ps(a), _mm512_cvtepi32_ps(a) }
    fn wrapping_add(a: Integers, b: Integers) -> Integers {
        a.wrapping_add(b), _mm256_add_epi32(a, b), _mm512_add_epi32(a, b)
    }
    fn wrapping_subtract(a: Integers, b: Integers) -> Integers {
        a.wrapping_sub(b), _mm256_sub_epi32(a, b), _mm512_sub_epi32(a, b)
    }
    /// The lower half moved up.
    fn raise(a: Integers) -> Integers {
        a << 16, _mm256_slli_epi32::<16>(a), _mm512_slli_epi32::<16>(a)
    }
    /// The upper half moved down, without a sign.
    fn lower(a: Integers) -> Integers {
        (a as u32 >> 16) as i32, _mm256_srli_epi32::<16>(a), _mm512_srli_epi32::<16>(a)
    }
    /// The lower half of `a` and the upper half of `b`.
    fn join(a: Integers, b: Integers) -> Integers {
        a & 0xffff | b & !0xffff,
        _mm256_blend_epi16::<0b1010_1010>(a, b),
        _mm512_mask_blend_epi16(0xaaaa_aaaa, a, b)
    }
}

#[cfg(test)]
mod tests {
    use bytemuck::cast;
    use montano_core::{
        kernel::{self, Portable},
        with_kernel,
    };
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    fn results(simd: impl Simd, [a, b, c]: [Floats; 3], [i, j]: [Integers; 2]) -> Vec<Integers> {
        let floats = [
            simd.add(a, b),
            simd.subtract(a, b),
            simd.multiply(a, b),
            simd.multiply_add(a, b, c),
            simd.clamp(a, [0.0; LANES], [1.0; LANES]),
            simd.by_range(a, b, c),
            simd.widen(simd.to_halves(a)),
            simd.widen(simd.to_halves(simd.multiply(a, [1e-5; LANES]))),
            simd.to_floats(i),
        ];
        let sums = [simd.wrapping_add(i, j), simd.wrapping_subtract(i, j)];
        let halves = [simd.raise(i), simd.lower(i), simd.join(i, j)];
        floats.map(cast).into_iter().chain(sums).chain(halves).collect()
    }

    #[test]
    fn every_operation_agrees_with_its_twin() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        for _ in 0..100 {
            // Sevenths meet the bounds, and their products need rounding.
            let floats = from_fn(|_| from_fn(|_| rng.random_range(-16..16) as f32 / 7.0));
            let integers = rng.random();
            let expected = results(Portable, floats, integers);
            assert_eq!(with_kernel!(|simd| results(simd, floats, integers)), expected);
            let usual = kernel::usual().map(|simd| simd.enter(|| results(simd, floats, integers)));
            assert!(usual.is_none_or(|usual| usual == expected));
        }
    }
}
