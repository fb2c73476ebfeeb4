//! Calls into the user's Python code, from work that runs on other threads.
//!
//! Each call is carried out on the thread that called Montano. So that thread's modes, such as
//! `torch.no_grad`, stay in force, and Python can run its signal handlers, which it does only there.

use std::{
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel},
    },
    thread,
    time::Duration,
};

use montano_mcts::EvaluatorError;
use pyo3::{exceptions::PyRuntimeError, prelude::*};

/// How often signals are looked for.
pub const CHECK_EVERY: Duration = Duration::from_millis(50);

type Call = Box<dyn FnOnce(&Bound<'_, PyAny>) -> PyResult<()> + Send>;

/// A call of the object with this index, or none once the work has ended.
type Message = Option<(usize, Call)>;

/// The objects that some work may call.
pub struct Callbacks {
    objects: Vec<Py<PyAny>>,
    sender: Sender<Message>,
    messages: Receiver<Message>,
}

/// One of those objects. This does not keep it alive, so Python can still collect a cycle through it.
#[derive(Clone)]
pub struct Remote {
    index: usize,
    sender: Sender<Message>,
}

impl Remote {
    /// Waits for `call`. If that raises, the work is stopped, and [`Callbacks::serve`] raises it too.
    pub fn call<T: Send + 'static>(
        &self,
        call: impl FnOnce(&Bound<'_, PyAny>) -> PyResult<T> + Send + 'static,
    ) -> Result<T, EvaluatorError> {
        let (reply, answer) = sync_channel(1);
        let call: Call = Box::new(move |object| call(object).map(|result| _ = reply.send(result)));
        let sent = self.sender.send(Some((self.index, call))).ok();
        sent.and_then(|()| answer.recv().ok())
            .ok_or_else(|| "the call into Python has ended".into())
    }
}

/// Reports the end of the work, also after a panic.
struct Working(Sender<Message>);

impl Drop for Working {
    fn drop(&mut self) {
        let _ = self.0.send(None);
    }
}

impl Callbacks {
    pub fn new() -> Self {
        let (sender, messages) = channel();
        Self { objects: Vec::new(), sender, messages }
    }

    pub fn add(&mut self, object: Py<PyAny>) -> Remote {
        self.objects.push(object);
        Remote { index: self.objects.len() - 1, sender: self.sender.clone() }
    }

    /// Runs `work` on another thread without the GIL, and carries out its calls. `stop` is set if one of
    /// them or a signal's handler raises, or `should_continue` returns false. An exception is raised
    /// once `work` has returned.
    pub fn serve<T: Send>(
        self,
        py: Python<'_>,
        stop: &AtomicBool,
        mut should_continue: impl FnMut() -> bool + Send,
        work: impl FnOnce() -> T + Send,
    ) -> PyResult<T> {
        let Self { objects, sender, messages } = self;
        let objects = &objects;
        let mut answer_calls = move || loop {
            let call = match messages.recv_timeout(CHECK_EVERY) {
                Err(RecvTimeoutError::Timeout) => None,
                Ok(None) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
                Ok(call) => call,
            };
            // There is no interpreter to ask while Python shuts down.
            let called = Python::try_attach(|py| {
                py.check_signals()?;
                call.map_or(Ok(()), |(index, call)| call(objects[index].bind(py)))
            });
            let called = called.unwrap_or(Ok(()));
            if called.is_err() || !should_continue() {
                stop.store(true, Relaxed);
                return called;
            }
        };
        stop.store(false, Relaxed);
        py.detach(move || {
            thread::scope(|scope| {
                let worker = thread::Builder::new().spawn_scoped(scope, move || {
                    let _until_the_end = Working(sender);
                    work()
                })?;
                let answered = answer_calls();
                // With the receiver gone, every further call fails.
                drop(answer_calls);
                let outcome = worker.join();
                answered?;
                outcome.map_err(|_| PyRuntimeError::new_err("Montano failed; see standard error"))
            })
        })
    }

    /// [`serve`](Self::serve), on a pool of `threads`.
    ///
    /// The pool lasts for one call: a lasting one would have no threads in a forked process.
    pub fn serve_on_pool<T: Send>(
        self,
        py: Python<'_>,
        threads: usize,
        stop: &AtomicBool,
        work: impl FnOnce() -> T + Send,
    ) -> PyResult<T> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
        self.serve(py, stop, || true, || pool.install(work))
    }
}
