//! Results are instances of the plain classes in `montano._results`.

use pyo3::{call::PyCallArgs, intern, prelude::*};

/// An instance of `class`, with its fields in their order.
pub fn result<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import(intern!(py, "montano._results"))?.call_method1(class, fields)
}
