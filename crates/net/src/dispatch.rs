//! Choosing between the two versions of a function.

/// Calls a function of the caller's `avx2` or `portable` module, as the kernel says.
macro_rules! on_kernel {
    ($kernel:ident, $function:ident($($argument:expr),*)) => {{
        #[cfg(target_arch = "x86_64")]
        match $kernel.avx2() {
            Some(proof) => avx2::$function(proof, $($argument),*),
            None => portable::$function($($argument),*),
        }
        #[cfg(not(target_arch = "x86_64"))]
        {
            let _ = $kernel;
            portable::$function($($argument),*)
        }
    }};
}

pub(crate) use on_kernel;
