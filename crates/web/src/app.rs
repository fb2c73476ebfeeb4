//! What all requests share, and the routes of every part.

use std::sync::Arc;

use axum::{
    Router,
    extract::{DefaultBodyLimit, State},
    middleware,
    routing::get,
};
use serde_json::{Value, json};

use crate::{
    Options, assets, database::Database, engine::Engine, games, guard, lessons, live::Live,
    opponents, rate::Rate, request::Json, study, tournaments, training,
};

pub(crate) type App = Arc<Shared>;

pub(crate) struct Shared {
    pub options: Options,
    pub database: Database,
    pub engine: Engine,
    pub live: Live,
    pub opponents: opponents::Opponents,
    pub thinking: games::Thinking,
    pub rate: Rate,
}

/// Each part's name in the database, and the steps that make its tables.
pub const TABLES: &[(&str, &[&str])] =
    &[("games", games::TABLES), ("tournaments", tournaments::TABLES)];

/// Starts each part's background work, and returns all the routes.
pub fn start(app: &App) -> Router {
    games::start(app);
    training::start(app);
    tournaments::start(app);
    Router::new()
        .route("/api/server", get(about))
        .route("/api/opponents", get(opponents::list))
        .merge(games::routes())
        .merge(study::routes())
        .merge(lessons::routes())
        .merge(training::routes())
        .merge(tournaments::routes())
        .fallback(assets::serve)
        // The guard has read the body, within its own limits.
        .layer(DefaultBodyLimit::disable())
        .layer(middleware::from_fn_with_state(app.clone(), guard::check))
        .with_state(app.clone())
}

async fn about(State(app): State<App>) -> Json<Value> {
    Json(json!({ "version": env!("CARGO_PKG_VERSION"), "training": app.options.run.is_some() }))
}
