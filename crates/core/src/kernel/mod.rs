//! The few operations that have a version for each kind of processor.
//!
//! Hot code is generic over [`Kernel`], picks one with [`with_kernel!`](crate::with_kernel), and
//! wraps each function that cannot be inlined, such as a recursive one, in [`Kernel::enter`].
//! All kernels give the same answers.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod portable;
mod rays;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
#[cfg(target_arch = "x86_64")]
pub use avx512::Avx512;
pub use portable::Portable;

use crate::Square;

/// Proof that the processor has a set of instructions, and the operations built on them.
pub trait Kernel: Copy + Send + Sync + sealed::Sealed {
    /// Its name, as [`name`] gives it.
    const NAME: &str;

    /// Whether the network should use vectors of 128 bits.
    const HAS_128_BIT_VECTORS: bool = false;

    /// Runs `work` compiled for this kernel's instructions. Only what is inlined into it gains,
    /// so mark the closure `#[inline(always)]`.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// The empty squares on which `own` would flip a disc of `other`.
    fn moves(self, own: u64, other: u64) -> u64;

    /// The discs of `other` that `own` would flip by playing on `square`.
    fn flips(self, own: u64, other: u64, square: Square) -> u64;

    /// Hints that `value` will soon be read.
    fn prefetch<T>(self, value: &T);

    /// The proof of AVX2, if this kernel has it.
    #[cfg(target_arch = "x86_64")]
    fn avx2(self) -> Option<Avx2>;

    /// The proof of AVX-512, if this is that kernel.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn avx512(self) -> Option<Avx512> {
        None
    }
}

mod sealed {
    pub trait Sealed {}
}

/// The kernel with vectors of 512 bits, if the processor has one.
#[inline]
pub fn widest() -> Option<impl Kernel> {
    #[cfg(target_arch = "x86_64")]
    return Avx512::detect();
    #[cfg(not(target_arch = "x86_64"))]
    None::<Portable>
}

/// The kernel with the vectors that are usual for the processor's family, if it has them.
#[inline]
pub fn usual() -> Option<impl Kernel> {
    #[cfg(target_arch = "x86_64")]
    return Avx2::detect();
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    return neon::Neon::detect();
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return Some(simd128::Simd128);
    #[cfg(not(any(
        target_arch = "x86_64",
        all(target_arch = "aarch64", target_feature = "neon"),
        all(target_arch = "wasm32", target_feature = "simd128"),
    )))]
    None::<Portable>
}

#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon")))]
fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| value == "1")
}

/// The name of the kernel in use: `avx512`, `avx2`, `neon`, `simd128` or `portable`.
pub fn name() -> &'static str {
    fn of<K: Kernel>(_: K) -> &'static str {
        K::NAME
    }
    widest().map(of).or(usual().map(of)).unwrap_or(Portable::NAME)
}

/// Evaluates an expression on the fastest kernel that the processor has.
///
/// Setting the environment variable `MONTANO_PORTABLE` to `1` selects the portable kernel, and
/// `MONTANO_NO_AVX512` leaves out that one.
///
/// ```
/// use montano_core::{Position, with_kernel};
///
/// let squares = with_kernel!(|kernel| Position::default().legal_squares_with(kernel));
/// assert_eq!(squares.len(), 4);
/// ```
#[macro_export]
macro_rules! with_kernel {
    (|$kernel:ident| $work:expr) => {
        if let Some($kernel) = $crate::kernel::widest() {
            $crate::kernel::Kernel::enter(
                $kernel,
                #[inline(always)]
                || $work,
            )
        } else if let Some($kernel) = $crate::kernel::usual() {
            $crate::kernel::Kernel::enter(
                $kernel,
                #[inline(always)]
                || $work,
            )
        } else {
            $crate::kernel::Kernel::enter($crate::kernel::Portable, || {
                let $kernel = $crate::kernel::Portable;
                $work
            })
        }
    };
}
