//! A Python callable as the search's evaluator.

use montano_core::Board;
use montano_mcts::{Evaluator, EvaluatorError, Prediction};
use numpy::{PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn, PyUntypedArrayMethods};
use pyo3::{exceptions::PyTypeError, intern, prelude::*, types::PyTuple};

use crate::{
    arguments,
    arrays::{self, ACTIONS},
    callbacks::Remote,
    errors::invalid,
    model::Model,
};

const MAX_BATCH: u64 = 65_536;

/// The argument `evaluator`, which stands in place of `model`.
pub fn given(
    callable: Option<Bound<'_, PyAny>>,
    model: Option<&Model>,
) -> PyResult<Option<Py<PyAny>>> {
    match callable {
        Some(_) if model.is_some() => Err(invalid("give model or evaluator, not both")),
        other => other.map(|callable| arguments::function("evaluator", callable)).transpose(),
    }
}

/// The argument `batch`.
pub fn batch(value: i64) -> PyResult<usize> {
    arguments::count("batch", value, MAX_BATCH).map(|batch| batch as usize)
}

/// The function's name, or that of the object's class.
pub fn name(callable: &Bound<'_, PyAny>) -> PyResult<String> {
    let own = callable.getattr("__qualname__").and_then(|name| name.extract());
    own.or_else(|_| callable.get_type().qualname()?.extract())
}

impl Remote {
    /// Asks the object's `method` about `boards`.
    pub fn evaluate_by(
        &self,
        method: Option<&'static str>,
        boards: &[Board],
        out: &mut [Prediction],
    ) -> Result<(), EvaluatorError> {
        let (size, planes) = (boards.len(), arrays::planes(boards.iter().copied()));
        let predictions = self.call(move |object| {
            let planes = (arrays::array(object.py(), planes, &[size, 2, 8, 8])?,);
            let answer = match method {
                Some(method) => object.call_method1(method, planes)?,
                None => object.call1(planes)?,
            };
            predictions(&answer, size)
        })?;
        out.copy_from_slice(&predictions);
        Ok(())
    }
}

impl Evaluator for Remote {
    fn evaluate(&mut self, boards: &[Board], out: &mut [Prediction]) -> Result<(), EvaluatorError> {
        self.evaluate_by(None, boards, out)
    }
}

fn predictions(answer: &Bound<'_, PyAny>, size: usize) -> PyResult<Vec<Prediction>> {
    let Ok([values, logits]) = answer.extract::<[Bound<'_, PyAny>; 2]>() else {
        let message = format!(
            "the evaluator gave a {}: expected (values, logits)",
            answer.get_type().name()?
        );
        return Err(PyTypeError::new_err(message));
    };
    let values = floats(&values, "values", &[size])?;
    let logits = floats(&logits, "logits", &[size, ACTIONS])?;
    let answers = values.as_slice()?.iter().zip(logits.as_slice()?.as_chunks().0);
    Ok(answers.map(|(&value, &logits)| Prediction { value, logits }).collect())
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
