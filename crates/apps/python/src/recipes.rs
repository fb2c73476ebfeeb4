//! The arguments that choose a recipe.

use std::path::PathBuf;

use montano_core::Rules;
use montano_selfplay::recipe::{Overrides, Recipe};
use pyo3::{prelude::*, types::PyDict};

use crate::errors::invalid;

/// The keys of the file `recipe`, then those of `network`, then each of `set`.
pub fn overrides(
    recipe: Option<PathBuf>,
    network: Option<&str>,
    set: Option<&Bound<'_, PyDict>>,
) -> PyResult<Overrides> {
    let mut overrides = Overrides::default();
    if let Some(path) = recipe {
        // This gives a missing file the exception that Python's own functions would.
        std::fs::metadata(&path)
            .map_err(|error| crate::errors::file(montano_store::FileError::new(&path, error)))?;
        overrides.read(&path).map_err(invalid)?;
    }
    if let Some(name) = network {
        overrides.network(
            name.parse().map_err(|why| invalid(format_args!("network is {name:?}: {why}")))?,
        );
    }
    for (key, value) in set.into_iter().flatten() {
        overrides.set(&format!("{key}={}", as_toml(&value)?)).map_err(invalid)?;
    }
    Ok(overrides)
}

/// JSON writes numbers, truths, texts and lists as TOML does.
fn as_toml(value: &Bound<'_, PyAny>) -> PyResult<String> {
    let (py, options) = (value.py(), PyDict::new(value.py()));
    options.set_item("ensure_ascii", false)?;
    options.set_item("default", py.import("os")?.getattr("fspath")?)?;
    // A sweep's numbers often come from NumPy.
    let value = if value.hasattr("tolist")? { &value.call_method0("tolist")? } else { value };
    py.import("json")?.call_method("dumps", (value,), Some(&options))?.extract()
}

/// The default recipe as TOML, with the reason for each value, after any changes.
#[pyfunction]
#[pyo3(signature = (*, recipe = None, network = None, set = None))]
pub fn recipe(
    recipe: Option<PathBuf>,
    network: Option<&str>,
    set: Option<&Bound<'_, PyDict>>,
) -> PyResult<String> {
    let changed = overrides(recipe, network, set)?.apply(&Recipe::default(), Rules::Othello);
    Ok(changed.map_err(invalid)?.to_toml())
}
