//! The models and the books that a command can name.

use std::{path::Path, sync::Arc};

use anyhow::{Context, Result};
use montano_mcts::Book;
use montano_net::Model;

/// A file, `-` for standard input, `none` for an untrained network, or `builtin`, which is also
/// what no name gives.
pub fn load(name: Option<&Path>) -> Result<Arc<Model>> {
    let name = name.unwrap_or(Path::new("builtin"));
    let model = match name.to_str() {
        Some("builtin") => return Ok(montano_model::builtin()),
        Some("none") => Model::untrained(),
        Some("-") => Model::read(std::io::stdin().lock()).context("standard input")?,
        _ => Model::load(name)?,
    };
    Ok(Arc::new(model))
}

/// The model that training starts from. Without one, or with `none`, it starts from its seed.
#[cfg(feature = "train")]
pub fn start(name: Option<&Path>) -> Result<Option<Arc<Model>>> {
    name.filter(|&name| name != "none").map(|name| load(Some(name))).transpose()
}

/// A book's file, or `builtin`.
pub fn book(name: &Path) -> Result<Arc<Book>> {
    Ok(montano_frontend::player::load_book(name)?.unwrap_or_default())
}
