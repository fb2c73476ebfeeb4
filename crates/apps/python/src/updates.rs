//! The updates of a search, handed to a Python function on the caller's thread.

use std::sync::mpsc::{Receiver, Sender, channel};

use montano_frontend::results::Analysis;
use pyo3::prelude::*;

use crate::results::shared;

/// The search never waits for it, so a slow function does not slow the search.
pub struct Listener {
    function: Py<PyAny>,
    updates: Receiver<Analysis>,
    /// The update at which the function had enough, or what it raised.
    end: Option<PyResult<Analysis>>,
}

impl Listener {
    pub fn new(function: Py<PyAny>) -> (Sender<Analysis>, Self) {
        let (sender, updates) = channel();
        (sender, Self { function, updates, end: None })
    }

    /// Hands over the updates that have come, and says whether the search should go on.
    pub fn should_continue(&mut self) -> bool {
        while self.end.is_none()
            && let Ok(update) = self.updates.try_recv()
        {
            let is_enough = Python::attach(|py| self.is_enough(py, update.clone()));
            self.end = is_enough.map(|is_enough| is_enough.then_some(update)).transpose();
        }
        self.end.is_none()
    }

    fn is_enough(&self, py: Python<'_>, mut update: Analysis) -> PyResult<bool> {
        update.is_final = false;
        let answer = self.function.bind(py).call1((shared(py, "Analysis", &update)?,))?;
        // NumPy's False counts too, but not None, nor a count of zero.
        Ok(answer.extract::<bool>().is_ok_and(|should_continue| !should_continue))
    }

    /// The result of a search that has ended with `found`.
    pub fn finish(mut self, found: PyResult<Analysis>) -> PyResult<Analysis> {
        if found.is_ok() {
            self.should_continue();
        }
        self.end.unwrap_or(found)
    }
}
