use super::{Kernel, Portable, sealed::Sealed};
use crate::Square;

/// The kernel for WebAssembly with SIMD. Its vectors cannot shift their lanes by different
/// amounts, nor reverse bits, so only the network uses them.
#[derive(Clone, Copy, Debug)]
pub struct Simd128;

impl Sealed for Simd128 {}

impl Kernel for Simd128 {
    const NAME: &str = "simd128";
    const HAS_128_BIT_VECTORS: bool = true;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn moves(self, own: u64, other: u64) -> u64 {
        Portable.moves(own, other)
    }

    #[inline(always)]
    fn flips(self, own: u64, other: u64, square: Square) -> u64 {
        Portable.flips(own, other, square)
    }

    #[inline(always)]
    fn prefetch<T>(self, _: &T) {}
}
