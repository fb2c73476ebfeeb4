//! One 64-bit lane for the board, and one for the board turned half round, which ARM does in one
//! instruction. So both ways along a line go towards higher bits.
#![allow(unsafe_code)]

use std::{
    arch::{aarch64::*, asm},
    sync::LazyLock,
};

use super::{
    Kernel,
    rays::{INNER, RAYS, STEPS},
    sealed::Sealed,
};
use crate::Square;

/// The kernel for 64-bit ARM. This file is built only for targets that always have NEON.
#[derive(Clone, Copy, Debug)]
pub struct Neon(());

impl Neon {
    /// The kernel, unless `MONTANO_PORTABLE` is `1`.
    #[inline]
    pub fn detect() -> Option<Self> {
        static USABLE: LazyLock<bool> = LazyLock::new(|| !super::is_set("MONTANO_PORTABLE"));
        USABLE.then_some(Self(()))
    }
}

impl Sealed for Neon {}

impl Kernel for Neon {
    const NAME: &str = "neon";
    const HAS_128_BIT_VECTORS: bool = true;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn moves(self, own: u64, other: u64) -> u64 {
        // SAFETY: the target has NEON, and nothing here touches memory.
        unsafe {
            let (mine, all_theirs) = (both_ways(own), both_ways(other));
            let mut ends = vdupq_n_u64(0);
            for (step, inner) in STEPS.into_iter().zip(INNER) {
                let (step, double) = (vdupq_n_s64(step as i64), vdupq_n_s64(2 * step as i64));
                let theirs = vandq_u64(all_theirs, vdupq_n_u64(inner));
                let pairs = vandq_u64(theirs, vshlq_u64(theirs, step));
                let mut run = vandq_u64(theirs, vshlq_u64(mine, step));
                for (by, through) in [(step, theirs), (double, pairs), (double, pairs)] {
                    run = vorrq_u64(run, vandq_u64(through, vshlq_u64(run, by)));
                }
                ends = vorrq_u64(ends, vshlq_u64(run, step));
            }
            union(ends) & !(own | other)
        }
    }

    #[inline(always)]
    fn flips(self, own: u64, other: u64, square: Square) -> u64 {
        let (rays, turned) = (RAYS[square.index()].up, RAYS[63 - square.index()].up);
        // SAFETY: the target has NEON, and nothing here touches memory.
        unsafe {
            let (mine, theirs) = (both_ways(own), both_ways(other));
            let mut flips = vdupq_n_u64(0);
            for (ray, turned) in rays.into_iter().zip(turned) {
                // The nearest square that is not the opponent's must be the mover's.
                let ray = vcombine_u64(vcreate_u64(ray), vcreate_u64(turned));
                let stops = vbicq_u64(ray, theirs);
                let nearest = vbicq_u64(stops, vsubq_u64(stops, vdupq_n_u64(1)));
                let before = vqsubq_u64(vandq_u64(nearest, mine), vdupq_n_u64(1));
                flips = vorrq_u64(flips, vandq_u64(ray, before));
            }
            union(flips)
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        let address = std::ptr::from_ref(value);
        // SAFETY: the instruction is a hint, which changes nothing and cannot fault.
        unsafe {
            asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags))
        }
    }
}

#[inline(always)]
fn both_ways(bits: u64) -> uint64x2_t {
    // SAFETY: the target has NEON.
    unsafe { vcombine_u64(vcreate_u64(bits), vcreate_u64(bits.reverse_bits())) }
}

#[inline(always)]
fn union(lanes: uint64x2_t) -> u64 {
    // SAFETY: the target has NEON.
    unsafe { vgetq_lane_u64::<0>(lanes) | vgetq_lane_u64::<1>(lanes).reverse_bits() }
}
