//! Montano's errors as Python's exceptions.

use std::{fmt::Display, io};

use montano_learn::Error;
use montano_solve::OutOfMemory;
use montano_store::{Cause, FileError};
use montano_train::Error as TrainError;
use pyo3::{
    exceptions::{PyFileExistsError, PyMemoryError, PyOSError, PyRuntimeError, PyValueError},
    prelude::*,
};

pub fn invalid(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

pub fn memory(error: OutOfMemory) -> PyErr {
    PyMemoryError::new_err(error.to_string())
}

/// A `UserWarning`, which is an exception if the program has asked for that.
pub fn warn(py: Python<'_>, message: impl Display) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (message.to_string(),)).map(drop)
}

/// An `OSError` if the file could not be reached, and a `ValueError` if its contents are wrong.
pub fn file(error: FileError) -> PyErr {
    let message = error.to_string();
    match error.cause {
        Cause::Io(cause) => io::Error::new(cause.kind(), message).into(),
        Cause::Exists => PyFileExistsError::new_err(message),
        Cause::Locked => PyOSError::new_err(message),
        _ => invalid(message),
    }
}

pub fn training(error: impl Into<Error>) -> PyErr {
    match error.into() {
        Error::File(error) => file(error),
        error @ (Error::Recipe(_)
        | Error::NotARun(_)
        | Error::Network(_)
        | Error::OtherNetwork { .. }
        | Error::Unsupported(_)
        | Error::Conflict { .. }
        | Error::Training(
            TrainError::Recipe(_)
            | TrainError::NoValidation(_)
            | TrainError::MixedRules(..)
            | TrainError::NoDevice { .. },
        )) => invalid(error),
        error => PyRuntimeError::new_err(error.to_string()),
    }
}
