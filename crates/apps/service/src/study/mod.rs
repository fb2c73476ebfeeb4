//! Studying a game, stored or pasted: its positions, the coach's help, and its files.

mod deepening;
mod hints;
mod kept;
mod notes;
mod read;
mod review;
mod subject;

use axum::{
    Extension, Json, Router,
    extract::{Path, State},
    response::Response,
    routing::{get, post},
};
use montano_coach::openings;
use montano_frontend::{
    results::page::{Opening, Positions},
    session::{Time, line},
};
use montano_mcts::{Agent, Budget, Settings};
use serde_json::{Value, json};

use self::kept::Kept;
pub(crate) use self::subject::Subject;
use crate::{
    error::{Error, Result},
    files, frame,
    host::Host,
    limits,
};

pub fn routes<H: Host>() -> Router<H> {
    let deepenings = hints::Deepenings::new(limits::DEEPENINGS, limits::DEEPENING_SHARE);
    // A review that lost its place would start again, and might never end.
    let reviews: review::Reviews =
        (Kept::new(limits::REVIEWS, Time::MAX), Kept::new(limits::SOLVING_REVIEWS, Time::MAX));
    Router::new()
        .route("/api/openings", get(named_openings))
        .route("/api/positions", post(positions::<H>))
        .route("/api/hints", post(hints::hints::<H>))
        .route("/api/deepen", post(hints::deepen::<H>).layer(Extension(deepenings)))
        .route("/api/overlays", post(hints::overlays::<H>))
        .route("/api/review", post(review::whole::<H>))
        .route("/api/review/step", post(review::step::<H>).layer(Extension(reviews)))
        .route("/api/read", post(read::read::<H>))
        .route("/api/export/{format}", post(export::<H>))
}

/// An agent that has searched nothing, so that no earlier request changes an answer.
fn agent(host: &impl Host, budget: Budget) -> Agent {
    let mut settings = Settings::new(budget);
    settings.memory = limits::SEARCH_MEMORY;
    host.agent(settings).with_book(Some(host.book()))
}

async fn positions<H: Host>(
    State(host): State<H>,
    Subject { record, .. }: Subject,
) -> Result<Json<Positions>> {
    let is_light = record.notes.variations.is_empty();
    let work = move || {
        let side_lines = record.notes.games(&record.game).map_err(Error::bad)?;
        let frames = line::stages(&record.game).chain(side_lines).map(|stage| frame::of(&stage));
        let result = frame::of(&record.game).result;
        let recorded = record.result.map(Into::into);
        Ok(Json(Positions { frames: frames.collect(), result, recorded }))
    };
    if is_light {
        return work();
    }
    let _place = host.queue()?;
    host.take_turn(work).await?
}

pub(crate) fn named(opening: &openings::Opening) -> Opening {
    Opening { name: opening.name, moves: opening.game.transcript(), japanese: opening.japanese }
}

async fn named_openings() -> Json<Value> {
    let all = openings::all().iter();
    let all = all.map(named);
    Json(json!({ "openings": all.collect::<Vec<_>>() }))
}

async fn export<H: Host>(
    State(host): State<H>,
    Path(format): Path<String>,
    subject: Subject,
) -> Result<Response> {
    files::download(&host, subject.record, &format, "game").await
}
