//! The routes under `/api/tournaments`.

use axum::Router;
use montano_formats::GameResult;

use crate::{App, database::Transaction, error::Result};

pub(crate) const TABLES: &[&str] = &[];

pub(crate) fn routes() -> Router<App> {
    Router::new()
}

pub(crate) fn start(_: &App) {}

/// Called in the transaction that ends an arranged game.
pub(crate) fn game_ended(_: &App, _: &Transaction, _game: &str, _: GameResult) -> Result<()> {
    Ok(())
}
