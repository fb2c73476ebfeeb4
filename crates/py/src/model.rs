use std::{path::PathBuf, sync::Arc};

use montano_net as net;
use montano_store::write_whole;
use pyo3::{prelude::*, types::IntoPyDict};

use crate::{
    arguments::existing,
    errors::{self, invalid},
    position::Position,
    results::result,
};

/// A network, ready to play. It never changes.
#[pyclass(module = "montano", frozen)]
pub struct Model(pub Arc<net::Model>);

impl Model {
    pub fn or_builtin(model: Option<&Self>) -> Arc<net::Model> {
        model.map_or_else(montano_model::builtin, |model| model.0.clone())
    }
}

#[pymethods]
impl Model {
    /// The model inside the package.
    #[staticmethod]
    fn builtin(py: Python<'_>) -> Self {
        Self(py.detach(montano_model::builtin))
    }

    /// A network that has learned nothing. It is the same every time.
    #[staticmethod]
    fn untrained(py: Python<'_>) -> Self {
        Self(py.detach(net::Model::untrained).into())
    }

    /// Reads a model file.
    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        Ok(Self(py.detach(|| net::Model::load(&path)).map_err(errors::file)?.into()))
    }

    #[staticmethod]
    fn _from_bytes(py: Python<'_>, data: &[u8]) -> PyResult<Self> {
        Ok(Self(py.detach(|| net::Model::read(data)).map_err(invalid)?.into()))
    }

    /// Writes a model file, whole or not at all. Only `force` replaces one.
    #[pyo3(signature = (path, *, force = false))]
    fn save(&self, py: Python<'_>, path: PathBuf, force: bool) -> PyResult<()> {
        py.detach(|| self.0.save(&path, existing(force))).map_err(errors::file)
    }

    /// Writes the weights as a safetensors file of floats. Only `force` replaces one.
    #[pyo3(signature = (path, *, force = false))]
    fn export(&self, py: Python<'_>, path: PathBuf, force: bool) -> PyResult<()> {
        py.detach(|| write_whole(&path, &self.0.to_safetensors(), existing(force)))
            .map_err(errors::file)
    }

    /// A checksum of the weights, which tells models apart.
    #[getter]
    fn fingerprint(&self) -> u32 {
        self.0.fingerprint()
    }

    /// What the network thinks of a position, without a search.
    fn evaluate<'py>(&self, py: Python<'py>, position: &Position) -> PyResult<Bound<'py, PyAny>> {
        let found = self.0.evaluate(&position.0);
        let policy = found.policy.iter().map(|(square, share)| (square.to_string(), *share));
        result(py, "Evaluation", (found.margin, found.win_chance, policy.into_py_dict(py)?))
    }

    fn __repr__(&self) -> String {
        format!("<Model {:08x} from {} games>", self.fingerprint(), self.0.provenance().games)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Vec<u8>,))> {
        Ok((py.get_type::<Self>().getattr("_from_bytes")?, (py.detach(|| self.0.to_bytes()),)))
    }
}
