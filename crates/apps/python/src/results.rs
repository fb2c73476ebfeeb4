//! Results are instances of the plain classes in `montano._results`.

use pyo3::{call::PyCallArgs, intern, prelude::*};
use serde::Serialize;

/// An instance of `class`, with its fields in their order.
pub fn result<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import(intern!(py, "montano._results"))?.call_method1(class, fields)
}

/// An instance of `class`, with the fields of a result that the command prints as JSON.
pub fn shared<'py>(
    py: Python<'py>,
    class: &str,
    fields: &impl Serialize,
) -> PyResult<Bound<'py, PyAny>> {
    let json = serde_json::to_string(fields).expect("a result always serialises");
    result(py, "from_json", (class, json))
}
