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

pub const CHECK_EVERY: Duration = Duration::from_millis(50);

/// The exception that a signal's handler raised during a call that has let go of the GIL.
#[derive(Default)]
pub struct Signals(Option<PyErr>);

impl Signals {
    /// Runs the handlers of any signals that have come. False once one has raised.
    pub fn should_continue(&mut self) -> bool {
        // There is no interpreter to ask while Python shuts down.
        let raised = || Python::try_attach(|py| py.check_signals())?.err();
        self.0 = self.0.take().or_else(raised);
        self.0.is_none()
    }

    pub fn raise(self) -> PyResult<()> {
        self.0.map_or(Ok(()), Err)
    }
}

/// Runs `work` without the GIL. If a signal's handler raises meanwhile, `stop` is set, and the
/// exception is raised once `work` has returned.
///
/// Python runs handlers only on its main thread, so the caller waits and another thread works.
pub fn stoppable<T: Send>(
    py: Python<'_>,
    stop: &AtomicBool,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    stoppable_while(py, stop, || true, work)
}

/// [`stoppable`], which also sets `stop` when `should_continue`, asked on the caller's thread, returns false.
pub fn stoppable_while<T: Send>(
    py: Python<'_>,
    stop: &AtomicBool,
    mut should_continue: impl FnMut() -> bool + Send,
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
            let mut signals = Signals::default();
            while finished.recv_timeout(CHECK_EVERY) == Err(RecvTimeoutError::Timeout) {
                if !(signals.should_continue() && should_continue()) {
                    stop.store(true, Relaxed);
                    break;
                }
            }
            let outcome = worker.join();
            signals.raise()?;
            outcome.map_err(|_| PyRuntimeError::new_err("Montano failed; see standard error"))
        })
    })
}

/// [`stoppable`] on a pool of `threads`.
///
/// The pool lasts for one call: a lasting one would have no threads in a forked process.
pub fn on_pool<T: Send>(
    py: Python<'_>,
    threads: usize,
    stop: &AtomicBool,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    stoppable(py, stop, || pool.install(work))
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
