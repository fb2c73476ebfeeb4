use std::{fs, path::PathBuf, sync::Arc};

use montano_core::Rules;
use montano_net as net;
use montano_store::{FileError, write_whole};
use pyo3::{prelude::*, types::IntoPyDict};

use crate::{
    arguments::{self, existing},
    boards,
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

    /// Reads weights in the layout that `export` writes. If the file has lost its metadata, `like`
    /// is the model that they came from. It warns of weights that had to be cut to fit.
    #[staticmethod]
    #[pyo3(signature = (path, *, like = None))]
    fn from_safetensors(py: Python<'_>, path: PathBuf, like: Option<&Self>) -> PyResult<Self> {
        let (model, clamped) = py.detach(|| {
            let bytes =
                fs::read(&path).map_err(|error| errors::file(FileError::new(&path, error)))?;
            let imported = match like {
                Some(like) => net::Model::from_safetensors(&bytes, Some(&like.0)),
                None => net::Model::from_safetensors_or_tuned(&bytes, &montano_model::builtin()),
            };
            imported.map_err(|error| {
                let is_unknown = error == net::WeightsError::NoShape;
                let hint =
                    if is_unknown { "; give a model of the same shape as `like`" } else { "" };
                invalid(format_args!("{}: {error}{hint}", path.display()))
            })
        })?;
        clamped.iter().try_for_each(|tensor| errors::warn(py, tensor))?;
        Ok(Self(model.into()))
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
        net::check_export_path(&path).map_err(invalid)?;
        py.detach(|| write_whole(&path, &self.0.to_safetensors(), existing(force)))
            .map_err(errors::file)
    }

    /// A checksum of the weights, which tells models apart.
    #[getter]
    fn fingerprint(&self) -> u32 {
        self.0.fingerprint()
    }

    /// What the network thinks of a position, without a search. If the mover must pass, that is the
    /// other side's view turned round, and a finished game has its result. Neither has a policy.
    fn evaluate<'py>(&self, py: Python<'py>, position: &Position) -> PyResult<Bound<'py, PyAny>> {
        let found = self.0.evaluate(&position.0);
        let policy = found.policy.iter().map(|(square, share)| (square.to_string(), *share));
        result(py, "Evaluation", (found.margin, found.win_chance, policy.into_py_dict(py)?))
    }

    /// `evaluate` for `boards` of shape (N, 2, 8, 8), on every core unless `threads` is given.
    #[pyo3(signature = (boards, *, threads = None))]
    fn evaluate_batch<'py>(
        &self,
        boards: &Bound<'py, PyAny>,
        threads: Option<i64>,
    ) -> PyResult<Bound<'py, PyAny>> {
        boards::evaluate_batch(&self.0, boards, threads)
    }

    fn __repr__(&self) -> String {
        format!("<Model {:08x} from {} games>", self.fingerprint(), self.0.provenance().games)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Vec<u8>,))> {
        Ok((py.get_type::<Self>().getattr("_from_bytes")?, (py.detach(|| self.0.to_bytes()),)))
    }
}

/// The rules with this name, or else those that the model learned.
pub fn rules_or_learned(name: Option<&str>, model: Option<&Model>) -> PyResult<Rules> {
    name.map_or_else(
        || Ok(model.map(|model| model.0.rules()).unwrap_or_default()),
        arguments::rules,
    )
}
