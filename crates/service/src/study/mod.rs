//! Studying a game, stored or pasted: its positions, the coach's help, and its files.

mod coach;
mod read;
mod subject;

use axum::{
    Json, Router,
    extract::{Path, State},
    response::Response,
    routing::{get, post},
};
use montano_coach::openings;
use montano_core::Color;
use montano_formats::GameResult;
use montano_results::page::{Opening, Positions};
use montano_session::line;
use serde_json::{Value, json};

pub(crate) use self::subject::Subject;
use crate::{error::Result, files, frame, host::Host};

pub fn routes<H: Host>() -> Router<H> {
    Router::new()
        .route("/api/openings", get(named_openings))
        .route("/api/positions", post(positions))
        .route("/api/hints", post(coach::hints::<H>))
        .route("/api/overlays", post(coach::overlays::<H>))
        .route("/api/review", post(coach::review::<H>))
        .route("/api/read", post(read::read::<H>))
        .route("/api/export/{format}", post(export::<H>))
}

async fn positions(Subject { record, .. }: Subject) -> Json<Positions> {
    let frames = line::stages(&record.game).map(|stage| frame::of(&stage)).collect();
    let end = record.game.position().result_for(Color::Black);
    Json(Positions { frames, result: end.map(|margin| GameResult::from(margin).into()) })
}

async fn named_openings() -> Json<Value> {
    let all = openings::all().iter();
    let all = all.map(|opening| Opening { name: opening.name, moves: opening.game.transcript() });
    Json(json!({ "openings": all.collect::<Vec<_>>() }))
}

async fn export<H: Host>(
    State(host): State<H>,
    Path(format): Path<String>,
    subject: Subject,
) -> Result<Response> {
    files::download(&host, subject.record, &format, "game").await
}
