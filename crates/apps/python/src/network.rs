//! A Python object as a network that learns: the protocol `montano.Network`.
#![expect(clippy::too_many_arguments, reason = "they are keywords in Python")]

use std::{
    fs,
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use montano_core::{Board, Rules};
use montano_learn::{Network, TrainingBatch};
use montano_mcts::{Evaluator, EvaluatorError, Prediction};
use montano_selfplay::{recipe::Recipe, targets::ShardSet};
use numpy::PyArray1;
use pyo3::{exceptions::PyTypeError, prelude::*, types::PyDict};

use crate::{
    arguments::{self, Paths},
    arrays::{self, ACTIONS},
    callbacks::{Callbacks, Remote},
    errors::{self, invalid},
    recipes::overrides,
    results::result,
};

#[derive(Clone)]
pub struct OwnNetwork(Remote);

impl OwnNetwork {
    fn new(
        object: &Bound<'_, PyAny>,
        methods: &[&str],
        callbacks: &mut Callbacks,
    ) -> PyResult<Self> {
        let lacks =
            |method: &&&str| !object.getattr(**method).is_ok_and(|found| found.is_callable());
        if let Some(method) = methods.iter().find(lacks) {
            let kind = object.get_type().name()?;
            return Err(PyTypeError::new_err(format!(
                "network is a {kind}, which has no method {method}; see montano.Network"
            )));
        }
        Ok(Self(callbacks.add(object.clone().unbind())))
    }

    pub fn load_file(&self, path: PathBuf) -> Result<(), EvaluatorError> {
        self.0.call(move |object| object.call_method1("load", (path,)).map(drop))
    }
}

/// `object`, and a deep copy of it to be its opponent.
pub fn with_copy(
    object: &Bound<'_, PyAny>,
    callbacks: &mut Callbacks,
) -> PyResult<[OwnNetwork; 2]> {
    let own = OwnNetwork::new(object, &["evaluate", "train_batch", "save", "load"], callbacks)?;
    let copy = object.py().import("copy")?.call_method1("deepcopy", (object,))?;
    Ok([own, OwnNetwork(callbacks.add(copy.unbind()))])
}

impl Evaluator for OwnNetwork {
    fn evaluate(&mut self, boards: &[Board], out: &mut [Prediction]) -> Result<(), EvaluatorError> {
        self.0.evaluate_by(Some("evaluate"), boards, out)
    }
}

impl Network for OwnNetwork {
    fn train_batch(&mut self, batch: TrainingBatch, rate: f32) -> Result<f64, EvaluatorError> {
        self.0.call(move |object| {
            let (py, size) = (object.py(), batch.boards.len());
            let policies =
                batch.policies.iter().flat_map(|squares| squares.iter().chain(&[0.0]).copied());
            let fields = (
                arrays::array(py, arrays::planes(batch.boards.iter().copied()), &[size, 2, 8, 8])?,
                arrays::array(py, arrays::masks(&batch.legal), &[size, ACTIONS])?,
                arrays::array(py, policies.collect(), &[size, ACTIONS])?,
                PyArray1::from_vec(py, batch.values),
            );
            let loss = object.call_method1("train_batch", (result(py, "Batch", fields)?, rate))?;
            let kind = loss.get_type().name()?;
            loss.extract().map_err(|_| {
                PyTypeError::new_err(format!("train_batch gave a {kind}: expected the loss"))
            })
        })
    }

    fn save(&mut self) -> Result<Vec<u8>, EvaluatorError> {
        let directory = tempfile::tempdir()?;
        let path = directory.path().join("network");
        let given = path.clone();
        self.0.call(move |object| object.call_method1("save", (given,)).map(drop))?;
        Ok(fs::read(path).map_err(|error| format!("the network's `save` must write one file at the very path that it is given: {error}"))?)
    }

    fn load(&mut self, saved: &[u8]) -> Result<(), EvaluatorError> {
        let directory = tempfile::tempdir()?;
        let path = directory.path().join("network");
        fs::write(&path, saved)?;
        self.load_file(path)
    }
}

/// Trains a `Network` of your own on the shards in and below `data`, with a recipe's targets. `batch`
/// is the samples in a step, 256 unless given. The rate falls from 1 to 0.
#[pyfunction]
#[pyo3(signature = (network, data, *, epochs = 3.0, batch = None, seed = 0, threads = None, recipe = None, set = None))]
pub fn fit<'py>(
    network: &Bound<'py, PyAny>,
    data: Paths,
    epochs: f64,
    batch: Option<i64>,
    seed: u64,
    threads: Option<i64>,
    recipe: Option<PathBuf>,
    set: Option<&Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, mut callbacks, stop) = (network.py(), Callbacks::new(), AtomicBool::new(false));
    let mut network = OwnNetwork::new(network, &["evaluate", "train_batch"], &mut callbacks)?;
    let (epochs, mut keys) = (
        arguments::positive("epochs", epochs, 1e6)?,
        overrides(recipe, None, set)?.without_openings(),
    );
    keys.check_settings("fit", |key| key.starts_with("targets.") || key == "optimiser.batch")
        .map_err(invalid)?;
    let batch = batch.map(|batch| arguments::count("batch", batch, 65536)).transpose()?;
    keys.set_flag("optimiser.batch", batch).map_err(invalid)?;
    let recipe = keys.apply(&Recipe::default(), Rules::Othello).map_err(invalid)?;
    let fitted = callbacks.serve_on_pool(py, arguments::threads(threads)?, &stop, || {
        let data = ShardSet::open(&data.into_vec(), Err)?;
        montano_learn::fit(&mut network, &data, &recipe, epochs, seed, &|_| !stop.load(Relaxed))
    })?;
    let fitted = fitted.map_err(errors::training)?;
    result(py, "Fitted", (fitted.samples, fitted.loss, fitted.value_error, fitted.policy_loss))
}
