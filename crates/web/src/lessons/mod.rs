//! The routes under `/api/lessons`.

use axum::Router;

use crate::App;

pub(crate) const TABLES: &[&str] = &[];

pub(crate) fn routes() -> Router<App> {
    Router::new()
}

pub(crate) fn start(_: &App) {}
