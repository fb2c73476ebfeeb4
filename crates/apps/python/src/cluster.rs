//! Both ends of `montano-ray`. `montano._cluster` carries tasks between them.

use std::{ffi::OsString, sync::Arc};

use montano_learn::remote::{self, Workers};
use montano_net as net;
use pyo3::{call::PyCallArgs, prelude::*, pybacked::PyBackedBytes};

use crate::{errors::invalid, long_call::parallel, model::Model};

/// A `montano._cluster.Cluster`.
#[derive(Debug)]
struct Cluster(Py<PyAny>);

impl Cluster {
    fn call<T>(
        &self,
        method: &str,
        arguments: impl for<'py> PyCallArgs<'py>,
        read: impl FnOnce(Bound<'_, PyAny>) -> PyResult<T>,
    ) -> Result<T, String> {
        Python::attach(|py| {
            let answer = self.0.bind(py).call_method1(method, arguments);
            answer.and_then(read).map_err(|error| error.value(py).to_string())
        })
    }
}

impl Workers for Cluster {
    fn begin(&self, models: &[&Arc<net::Model>]) -> Result<usize, String> {
        let models: Vec<_> = models.iter().map(|&model| Model(model.clone())).collect();
        self.call("begin", (models,), |cores| cores.extract())
    }

    fn submit(&self, task: &str) -> Result<(), String> {
        self.call("submit", (task,), |_| Ok(()))
    }

    fn collect(&self) -> Result<Option<Vec<u8>>, String> {
        self.call("collect", (), |answer| {
            Ok(answer.extract::<Option<PyBackedBytes>>()?.map(|bytes| bytes.to_vec()))
        })
    }

    fn cancel(&self) {
        // A task that goes on costs only its time.
        let _ = self.call("cancel", (), |_| Ok(()));
    }
}

/// Runs a `montano-ray` command line on the cluster that `connect(address, cores)` gives.
#[pyfunction]
pub fn cluster_main(py: Python<'_>, arguments: Vec<OsString>, connect: Py<PyAny>) -> u8 {
    py.detach(|| {
        montano::cluster_main(arguments, |address, cores| {
            Python::attach(|py| match connect.call1(py, (address, cores)) {
                Ok(cluster) => Ok(Arc::new(Cluster(cluster)) as Arc<dyn Workers>),
                Err(error) => Err(error.value(py).to_string()),
            })
        })
    })
}

/// Carries out a task on one core.
#[pyfunction]
pub fn perform(py: Python<'_>, task: &str, models: Vec<PyRef<'_, Model>>) -> PyResult<Vec<u8>> {
    let models: Vec<_> = models.iter().map(|model| model.0.clone()).collect();
    parallel(py, 1, |should_continue| remote::perform(task, &models, &|_| should_continue()))?
        .map_err(invalid)
}
