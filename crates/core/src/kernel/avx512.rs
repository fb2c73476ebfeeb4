//! The lanes of [`Avx2`], with the instructions that AVX-512 adds.
#![allow(unsafe_code)]

use std::{arch::x86_64::*, sync::LazyLock};

use super::{Avx2, Kernel, avx2::lanes, rays::RAYS, sealed::Sealed};
use crate::Square;

/// The kernel for x86-64 with AVX-512 as Ice Lake and Zen 4 have it: F, BW, CD, DQ, VL, VBMI, VNNI
/// and VPOPCNTDQ. Having one proves that the processor has them, and all that [`Avx2`] does.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(Avx2);

impl Avx512 {
    /// The kernel, unless the processor lacks it, or `MONTANO_PORTABLE` or `MONTANO_NO_AVX512`
    /// is `1`.
    #[inline]
    pub fn detect() -> Option<Self> {
        static USABLE: LazyLock<Option<Avx512>> = LazyLock::new(|| {
            let is_there = is_x86_feature_detected!("avx512f")
                && is_x86_feature_detected!("avx512bw")
                && is_x86_feature_detected!("avx512cd")
                && is_x86_feature_detected!("avx512dq")
                && is_x86_feature_detected!("avx512vl")
                && is_x86_feature_detected!("avx512vbmi")
                && is_x86_feature_detected!("avx512vnni")
                && is_x86_feature_detected!("avx512vpopcntdq");
            Avx2::detect().filter(|_| is_there && !super::is_set("MONTANO_NO_AVX512")).map(Avx512)
        });
        *USABLE
    }
}

impl Sealed for Avx512 {}

impl Kernel for Avx512 {
    const NAME: &str = "avx512";

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[inline]
        #[target_feature(enable = "avx2,bmi1,bmi2,f16c,lzcnt,popcnt")]
        #[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512dq,avx512vl")]
        #[target_feature(enable = "avx512vbmi,avx512vnni,avx512vpopcntdq")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn moves(self, own: u64, other: u64) -> u64 {
        self.0.moves(own, other)
    }

    #[inline(always)]
    fn flips(self, own: u64, other: u64, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        // SAFETY: `self` proves AVX-512, and nothing here touches memory.
        unsafe {
            let mine = _mm256_set1_epi64x(own as i64);
            let theirs = _mm256_set1_epi64x(other as i64);
            let all = _mm256_set1_epi64x(-1);

            // Upwards, subtracting one from the squares that end a run marks the run.
            let ray = lanes(rays.up);
            let stops = _mm256_andnot_si256(theirs, ray);
            let reach =
                _mm256_and_si256(_mm256_xor_si256(stops, _mm256_add_epi64(stops, all)), ray);
            let up = _mm256_maskz_and_epi64(_mm256_test_epi64_mask(reach, mine), reach, theirs);

            // Downwards, the highest of them hides itself and all below it.
            let ray = lanes(rays.down);
            let stops = _mm256_andnot_si256(theirs, ray);
            let hidden = _mm256_srlv_epi64(all, _mm256_lzcnt_epi64(stops));
            // The mover has that square if its share of them is the larger number.
            let closed = _mm256_cmpgt_epu64_mask(
                _mm256_and_si256(stops, mine),
                _mm256_andnot_si256(mine, stops),
            );
            let both = _mm256_mask_or_epi64(up, closed, up, _mm256_andnot_si256(hidden, ray));
            self.0.union(both)
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        self.0.prefetch(value);
    }

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self.0)
    }

    #[inline(always)]
    fn avx512(self) -> Option<Avx512> {
        Some(self)
    }
}
