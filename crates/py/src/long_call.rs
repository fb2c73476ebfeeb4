//! Work that lets other Python threads run, and stops at Ctrl-C.

use std::{
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use pyo3::{exceptions::PyRuntimeError, prelude::*};

const CHECK_EVERY: Duration = Duration::from_millis(50);

/// Runs `work` without the GIL. If a signal's handler raises meanwhile, `stop` is set, and the
/// exception is raised once `work` has returned.
///
/// Python runs handlers only on its main thread, so the caller waits and another thread works.
pub fn stoppable<T: Send>(
    py: Python<'_>,
    stop: &AtomicBool,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    stop.store(false, Relaxed);
    py.detach(|| {
        thread::scope(|scope| {
            let (working, finished) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _until_the_end = working;
                work()
            })?;
            let mut signalled = Ok(());
            while signalled.is_ok()
                && finished.recv_timeout(CHECK_EVERY) == Err(RecvTimeoutError::Timeout)
            {
                // There is no interpreter to ask while Python shuts down.
                signalled = Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()));
            }
            stop.store(signalled.is_err(), Relaxed);
            let outcome = worker.join();
            signalled?;
            outcome.map_err(|_| PyRuntimeError::new_err("Montano failed; see standard error"))
        })
    })
}

/// [`stoppable`] on a pool of `threads`. `work` is given a function that says whether to go on.
///
/// The pool lasts for one call: a lasting one would have no threads in a forked process.
pub fn parallel<T: Send>(
    py: Python<'_>,
    threads: usize,
    work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T + Send,
) -> PyResult<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    let stop = AtomicBool::new(false);
    stoppable(py, &stop, || pool.install(|| work(&|| !stop.load(Relaxed))))
}
