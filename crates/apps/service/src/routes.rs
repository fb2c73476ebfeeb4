use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, State},
    routing::get,
};
use montano_frontend::results::page::{self, About, Opponents};
use montano_mcts::{Level, Strategy};
use montano_messages::message;
use serde_json::{Value, json};

use crate::{
    error::Result,
    games,
    host::{Host, Offer},
    lessons, library, limits,
    opponent::{Opponent, Source, title},
    study,
};

/// Every route that both hosts answer.
pub fn routes<H: Host>() -> Router<H> {
    Router::new()
        .route("/api/server", get(about::<H>))
        .route("/api/model", get(model::<H>))
        .route("/api/opponents", get(opponents::<H>))
        .merge(crate::practice::routes())
        .merge(games::routes())
        .merge(study::routes())
        .merge(lessons::routes())
        .merge(library::routes())
        .layer(DefaultBodyLimit::max(limits::FILE))
}

async fn about<H: Host>(State(host): State<H>) -> Json<About> {
    let version = env!("CARGO_PKG_VERSION");
    Json(About { version, training: host.has_run(), max_file_bytes: limits::FILE })
}

/// The model of the levels and the coach, so that what it has said can be kept under its name.
async fn model<H: Host>(State(host): State<H>) -> Result<Json<Value>> {
    let (_place, model) = (host.queue()?, host.model(Source::Main).await?);
    let fingerprint = host.take_turn(move || model.fingerprint()).await?;
    Ok(Json(json!({ "fingerprint": format!("{fingerprint:08x}") })))
}

async fn opponents<H: Host>(State(host): State<H>) -> Result<Json<Opponents>> {
    let entry = |opponent: Opponent, about: String| page::Opponent {
        id: opponent.to_string(),
        name: opponent.name(),
        about,
        summary: None,
    };
    let level = |level: Level| page::Opponent {
        name: format!("Level {level}"),
        summary: Some(message!("level-summary", level = level.to_string()).to_string()),
        ..entry(
            Opponent::Agent(level, Source::Main),
            message!("level-name", level = level.to_string()).to_string(),
        )
    };
    let strategy = |&strategy: &Strategy| page::Opponent {
        name: title(strategy),
        ..entry(
            Opponent::Strategy(strategy),
            message!(format!("strategy-{strategy}-summary")).to_string(),
        )
    };
    let Offer { models, about_models, engines } = host.offer().await?;
    let model =
        |name| entry(Opponent::Agent(Level::TOP, Source::Named(name)), about_models.to_owned());
    let engine = |name| entry(Opponent::Engine(name), message!("about-engine").to_string());
    Ok(Json(Opponents {
        levels: Level::all().map(level).collect(),
        full: level(Level::MAX),
        strategies: Strategy::ALL.iter().map(strategy).collect(),
        models: models.into_iter().take(limits::MODELS).map(model).collect(),
        engines: engines.into_iter().map(engine).collect(),
    }))
}
