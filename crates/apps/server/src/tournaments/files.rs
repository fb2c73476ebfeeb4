//! A tournament's downloads.

use axum::{
    extract::{Path, State},
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use montano_service::files::game_file;
use montano_tournament::Journal;

use super::store::{self, Event};
use crate::{
    App,
    error::{Error, Result},
};

/// What `make` makes of a tournament, on the engine's threads.
async fn made<T: Send + 'static>(
    app: &App,
    id: String,
    make: impl FnOnce(Event) -> Result<T> + Send + 'static,
) -> Result<T> {
    let stored = app.database.call(move |tx| store::load(tx, &id)).await?;
    app.engine.run(move || make(stored.open()?)).await?
}

fn attachment(name: &str, kind: &str, text: String) -> Response {
    let kind = format!("{kind}; charset=utf-8");
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, disposition)], text).into_response()
}

pub async fn table(
    State(app): State<App>,
    Path((id, form)): Path<(String, String)>,
) -> Result<Response> {
    let make = move |Event { tournament, .. }| match form.as_str() {
        "text" => Ok(attachment("table.txt", "text/plain", tournament.table().text())),
        "csv" => Ok(attachment("table.csv", "text/csv", tournament.table().csv())),
        "json" => Ok(attachment("table.json", "application/json", tournament.table().json())),
        "html" => Ok(attachment("table.html", "text/html", tournament.html())),
        _ => Err(Error::missing("the forms are text, csv, json and html")),
    };
    made(&app, id, make).await
}

pub async fn journal(State(app): State<App>, Path(id): Path<String>) -> Result<Response> {
    let text =
        made(&app, id, |event| Ok(Journal::text(&event.history.0, &event.history.1))).await?;
    Ok(attachment("tournament.jsonl", "text/plain", text))
}

pub async fn games(
    State(app): State<App>,
    Path((id, format)): Path<(String, String)>,
) -> Result<Response> {
    let make = move |event: Event| {
        game_file(&event.tournament.records().collect::<Vec<_>>(), &format, "games")
    };
    made(&app, id, make).await
}
