use super::{
    Kernel,
    rays::{INNER, RAYS, STEPS},
    sealed::Sealed,
};
use crate::Square;

/// The kernel for any processor.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Sealed for Portable {}

impl Kernel for Portable {
    const NAME: &str = "portable";

    #[inline]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline]
    fn moves(self, own: u64, other: u64) -> u64 {
        let mut moves = 0;
        for (step, inner) in STEPS.into_iter().zip(INNER) {
            let other = other & inner;
            let pairs = other & other << step;
            let mut up = other & own << step;
            let mut down = other & own >> step;
            up |= other & up << step;
            down |= other & down >> step;
            for _ in 0..2 {
                up |= pairs & up << (2 * step);
                down |= pairs >> step & down >> (2 * step);
            }
            moves |= up << step | down >> step;
        }
        moves & !(own | other)
    }

    #[inline]
    fn flips(self, own: u64, other: u64, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        let mut flips = 0;
        for (up, down) in rays.up.into_iter().zip(rays.down) {
            // On each ray, the nearest square that is not the opponent's must be the mover's.
            let stops = up & !other;
            let nearest = stops & stops.wrapping_neg() & own;
            flips |= up & nearest.saturating_sub(1);

            let nearest = (1 << ((down & !other) | 1).ilog2()) & down & own;
            flips |= down & (nearest << 1).wrapping_neg();
        }
        flips
    }

    #[inline]
    fn prefetch<T>(self, _: &T) {}

    #[cfg(target_arch = "x86_64")]
    #[inline]
    fn avx2(self) -> Option<super::Avx2> {
        None
    }
}
