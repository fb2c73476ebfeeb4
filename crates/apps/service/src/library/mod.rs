//! What a library in the visitor's browser needs of the rules. No host keeps anything of it.
//!
//! The browser knows no rules. So each position of each game gets a key here, and a search by
//! position compares keys.

mod balanced;
mod explorer;
mod key;
mod read;
mod reading;
mod repertoire;
mod volume;

use axum::{
    Json, Router,
    extract::State,
    routing::{get, post},
};
use montano_frontend::results::library::Exploration;
use serde_json::{Value, json};

use crate::{error::Result, host::Host, study::Subject};

pub fn routes<H: Host>() -> Router<H> {
    Router::new()
        .route("/api/library/read", post(read::games::<H>))
        .route("/api/library/names/{kind}", post(read::names))
        .route("/api/library/openings", get(named_spots))
        .route("/api/explorer", post(explore::<H>))
        .route("/api/repertoire", post(repertoire::repertoire::<H>))
        .route("/api/openings/balanced", post(balanced::draw::<H>))
}

async fn named_spots() -> Json<Value> {
    Json(json!({ "openings": explorer::named_spots() }))
}

/// Without this answer the page cannot search its library for the position either.
async fn explore<H: Host>(State(host): State<H>, subject: Subject) -> Result<Json<Exploration>> {
    subject.check_fair(&host).await?;
    let (_place, book) = (host.queue()?, host.book());
    host.take_turn(move || Json(explorer::explore(&subject.record.game, &book))).await
}
