//! An agent as a GTP engine on the process's standard input and output.

use std::{
    io::{self, BufReader, Read},
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
};

use pyo3::prelude::*;

use crate::{agent::Agent, callbacks::CHECK_EVERY, errors::invalid, model::Model};

/// Standard input, which ends when the flag is set. A read that is waiting cannot be called off, so
/// each has a thread that can be left behind.
struct Input<'a>(&'a AtomicBool);

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let ((sender, read), mut bytes) = (mpsc::channel(), vec![0; buffer.len()]);
        thread::Builder::new().spawn(move || sender.send((io::stdin().read(&mut bytes), bytes)))?;
        while !self.0.load(Relaxed) {
            match read.recv_timeout(CHECK_EVERY) {
                Ok((length, bytes)) => {
                    buffer.copy_from_slice(&bytes);
                    return length;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(0)
    }
}

/// Is a GTP engine on standard input and output, until `quit` or the end of the input. Meanwhile
/// `print` goes to standard error. The other arguments are those of `Agent`.
#[pyfunction]
#[pyo3(signature = (
    evaluator = None, *, model = None, sims = None, move_time = None, exact = None,
    rules = None, memory = None, seed = 0, batch = 1, move_only = false,
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub fn gtp<'py>(
    py: Python<'py>,
    evaluator: Option<Bound<'py, PyAny>>,
    model: Option<&Model>,
    sims: Option<i64>,
    move_time: Option<f64>,
    exact: Option<i64>,
    rules: Option<&str>,
    memory: Option<i64>,
    seed: u64,
    batch: i64,
    move_only: bool,
) -> PyResult<()> {
    let rules = crate::model::rules_or_learned(rules, model)?;
    let mut player =
        Agent::new(model, evaluator, sims, move_time, exact, 1, memory, seed, batch, move_only)?;
    let (stop, callbacks, agent) = (player.agent.interrupter(), player.callbacks(py), player.agent);
    let serve =
        || montano_arena::serve_gtp(agent, rules, seed, BufReader::new(Input(&stop)), io::stdout());
    let sys = py.import("sys")?;
    let stdout = sys.getattr("stdout")?;
    sys.setattr("stdout", sys.getattr("stderr")?)?;
    let served = callbacks.serve(py, &stop, || true, serve);
    sys.setattr("stdout", stdout)?;
    match served? {
        Err(error) if error.get_ref().is_some() => Err(invalid(error)),
        // The controller has gone, and has all that it wanted.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => Ok(other?),
    }
}
