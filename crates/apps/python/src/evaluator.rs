//! A Python callable as the search's evaluator.

use std::{
    io,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use montano_core::Board;
use montano_mcts::{self as mcts, BatchHandle, EvaluatorError, Prediction, in_batches};
use numpy::{PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn, PyUntypedArrayMethods};
use pyo3::{exceptions::PyTypeError, intern, prelude::*, types::PyTuple};

use crate::{
    arguments,
    arrays::{self, ACTIONS},
    errors::invalid,
    long_call::Signals,
    model::Model,
};

/// Each search of a batch is a thread.
const MAX_BATCH: u64 = 4096;

pub struct Evaluator(pub Py<PyAny>);

impl Evaluator {
    /// The argument `evaluator`, which stands in place of `model`.
    pub fn given(
        callable: Option<Bound<'_, PyAny>>,
        model: Option<&Model>,
    ) -> PyResult<Option<Self>> {
        match callable {
            Some(_) if model.is_some() => Err(invalid("give model or evaluator, not both")),
            other => other.map(Self::new).transpose(),
        }
    }

    pub fn new(callable: Bound<'_, PyAny>) -> PyResult<Self> {
        arguments::function("evaluator", callable).map(Self)
    }

    /// The argument `batch`.
    pub fn batch(value: i64) -> PyResult<usize> {
        arguments::count("batch", value, MAX_BATCH).map(|batch| batch as usize)
    }

    /// The function's name, or that of the object's class.
    pub fn name(&self, py: Python<'_>) -> PyResult<String> {
        let callable = self.0.bind(py);
        let own = callable.getattr("__qualname__").and_then(|name| name.extract());
        own.or_else(|_| callable.get_type().qualname()?.extract())
    }

    /// Runs the tasks without the GIL, and answers their leaves on this thread. That keeps the
    /// caller's modes, such as `torch.no_grad`, in force. A task may set `stop` to end the rest,
    /// and so does `should_continue` if it returns false.
    pub fn serve(
        &mut self,
        py: Python<'_>,
        stop: &AtomicBool,
        mut should_continue: impl FnMut() -> bool + Send,
        tasks: impl IntoIterator<Item = impl FnOnce(BatchHandle) + Send> + Send,
    ) -> PyResult<()> {
        stop.store(false, Relaxed);
        let mut signals = Signals::default();
        let should_continue =
            || !stop.load(Relaxed) && signals.should_continue() && should_continue();
        let served = py.detach(|| in_batches(self, tasks, stop, should_continue));
        signals.raise()?;
        served.map_err(exception)
    }

    fn call(&self, py: Python<'_>, boards: &[Board], out: &mut [Prediction]) -> PyResult<()> {
        let size = boards.len();
        let planes = arrays::array(py, arrays::planes(boards.iter().copied()), &[size, 2, 8, 8])?;
        let answer = self.0.bind(py).call1((planes,))?;
        let Ok([values, logits]) = answer.extract::<[Bound<'_, PyAny>; 2]>() else {
            let found = answer.get_type().name()?;
            let message = format!("the evaluator gave a {found}: expected (values, logits)");
            return Err(PyTypeError::new_err(message));
        };
        let values = floats(&values, "values", &[size])?;
        let logits = floats(&logits, "logits", &[size, ACTIONS])?;
        let answers = values.as_slice()?.iter().zip(logits.as_slice()?.as_chunks().0);
        for (prediction, (&value, &logits)) in out.iter_mut().zip(answers) {
            *prediction = Prediction { value, logits };
        }
        Ok(())
    }
}

fn floats<'py>(
    value: &Bound<'py, PyAny>,
    name: &str,
    shape: &[usize],
) -> PyResult<PyReadonlyArrayDyn<'py, f32>> {
    let (py, numpy) = (value.py(), value.py().import(intern!(value.py(), "numpy"))?);
    let array = numpy.call_method1(intern!(py, "asarray"), (value,))?;
    let array = numpy.call_method1(intern!(py, "require"), (array, "float32", "CA"))?;
    let array = array.cast_into::<PyArrayDyn<f32>>()?;
    if array.shape() != shape {
        let (found, wanted) = (PyTuple::new(py, array.shape())?, PyTuple::new(py, shape)?);
        return Err(invalid(format_args!(
            "the evaluator gave {name} of shape {found}: expected {wanted}"
        )));
    }
    Ok(array.try_readonly()?)
}

impl mcts::Evaluator for Evaluator {
    fn evaluate(&mut self, boards: &[Board], out: &mut [Prediction]) -> Result<(), EvaluatorError> {
        Ok(Python::attach(|py| self.call(py, boards, out))?)
    }
}

/// The evaluator's own exception, with its traceback, or one for what it gave.
pub fn exception(error: EvaluatorError) -> PyErr {
    match error.downcast::<PyErr>().map_err(|other| other.downcast::<io::Error>()) {
        Ok(raised) => *raised,
        Err(Ok(system)) => (*system).into(),
        Err(Err(other)) => invalid(other),
    }
}
