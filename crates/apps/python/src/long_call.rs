//! Work that lets other Python threads run, and stops at Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use pyo3::prelude::*;

use crate::callbacks::Callbacks;

/// Runs `work` without the GIL. If a signal's handler raises meanwhile, `stop` is set, and the
/// exception is raised once `work` has returned.
pub fn stoppable<T: Send>(
    py: Python<'_>,
    stop: &AtomicBool,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    Callbacks::new().serve(py, stop, || true, work)
}

/// [`stoppable`] on a pool of `threads`.
pub fn on_pool<T: Send>(
    py: Python<'_>,
    threads: usize,
    stop: &AtomicBool,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    Callbacks::new().serve_on_pool(py, threads, stop, work)
}

/// [`on_pool`], where `work` is given a function that says whether to go on.
pub fn parallel<T: Send>(
    py: Python<'_>,
    threads: usize,
    work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T + Send,
) -> PyResult<T> {
    let stop = AtomicBool::new(false);
    on_pool(py, threads, &stop, || work(&|| !stop.load(Relaxed)))
}
