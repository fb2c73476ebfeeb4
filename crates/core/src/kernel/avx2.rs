//! One 64-bit lane for each of the four lines through a square.
#![allow(unsafe_code)]

use std::{arch::x86_64::*, mem::transmute, sync::LazyLock};

use super::{
    Kernel,
    rays::{INNER, RAYS, STEPS},
    sealed::Sealed,
};
use crate::Square;

/// The kernel for x86-64 with AVX2, BMI1, BMI2, F16C, LZCNT and POPCNT. Having one proves that
/// the processor has them.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    /// The kernel, unless the processor lacks it or `MONTANO_PORTABLE` is `1`.
    #[inline]
    pub fn detect() -> Option<Self> {
        static USABLE: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("f16c")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt")
                && !super::is_set("MONTANO_PORTABLE")
        });
        USABLE.then_some(Self(()))
    }
}

impl Sealed for Avx2 {}

impl Kernel for Avx2 {
    const NAME: &str = "avx2";

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[inline]
        #[target_feature(enable = "avx2,bmi1,bmi2,f16c,lzcnt,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn moves(self, own: u64, other: u64) -> u64 {
        // SAFETY: `self` proves AVX2, and nothing here touches memory.
        unsafe {
            let (step, double) = (lanes(STEPS), lanes(STEPS.map(|step| 2 * step)));
            let mine = _mm256_set1_epi64x(own as i64);
            let theirs = _mm256_and_si256(_mm256_set1_epi64x(other as i64), lanes(INNER));
            let pairs_up = _mm256_and_si256(theirs, _mm256_sllv_epi64(theirs, step));
            let pairs_down = _mm256_srlv_epi64(pairs_up, step);

            let mut up = _mm256_and_si256(theirs, _mm256_sllv_epi64(mine, step));
            let mut down = _mm256_and_si256(theirs, _mm256_srlv_epi64(mine, step));
            for (by, through_up, through_down) in [
                (step, theirs, theirs),
                (double, pairs_up, pairs_down),
                (double, pairs_up, pairs_down),
            ] {
                up = _mm256_or_si256(up, _mm256_and_si256(through_up, _mm256_sllv_epi64(up, by)));
                down = _mm256_or_si256(
                    down,
                    _mm256_and_si256(through_down, _mm256_srlv_epi64(down, by)),
                );
            }
            let ends = _mm256_or_si256(_mm256_sllv_epi64(up, step), _mm256_srlv_epi64(down, step));
            self.union(ends) & !(own | other)
        }
    }

    #[inline(always)]
    fn flips(self, own: u64, other: u64, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        // SAFETY: `self` proves AVX2, and nothing here touches memory.
        unsafe {
            let zero = _mm256_setzero_si256();
            let mine = _mm256_set1_epi64x(own as i64);
            let theirs = _mm256_set1_epi64x(other as i64);

            // Upwards, subtracting one from the squares that end a run marks the run.
            let ray = lanes(rays.up);
            let stops = _mm256_andnot_si256(theirs, ray);
            let through_stop =
                _mm256_xor_si256(stops, _mm256_add_epi64(stops, _mm256_set1_epi64x(-1)));
            let reach = _mm256_and_si256(through_stop, ray);
            let open = _mm256_cmpeq_epi64(_mm256_and_si256(reach, mine), zero);
            let up = _mm256_andnot_si256(open, _mm256_and_si256(reach, theirs));

            // Downwards, each square that ends a run hides all beyond it.
            let ray = lanes(rays.down);
            let mut hidden = _mm256_andnot_si256(theirs, ray);
            for factor in [1, 2, 4] {
                let by = lanes(STEPS.map(|step| factor * step));
                hidden = _mm256_or_si256(hidden, _mm256_srlv_epi64(hidden, by));
            }
            let run = _mm256_andnot_si256(hidden, ray);
            let beyond = _mm256_srlv_epi64(run, lanes(STEPS));
            let bracket = _mm256_and_si256(beyond, _mm256_and_si256(mine, ray));
            let down = _mm256_andnot_si256(_mm256_cmpeq_epi64(bracket, zero), run);

            self.union(_mm256_or_si256(up, down))
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        // SAFETY: every x86-64 processor has the instruction, and it cannot fault.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self)
    }
}

impl Avx2 {
    #[inline(always)]
    pub(super) fn union(self, lanes: __m256i) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let halves =
                _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
            _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
        }
    }
}

#[inline(always)]
pub(super) fn lanes(values: [u64; 4]) -> __m256i {
    // SAFETY: both types are 32 bytes of plain integers.
    unsafe { transmute(values) }
}
