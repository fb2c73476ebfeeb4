//! Deleting a tournament.

use axum::{
    Json, Router,
    extract::{Path, State},
    routing::delete,
};
use montano_service::request::Token;
use serde_json::{Value, json};

use super::{store, topic};
use crate::{
    App,
    database::Transaction,
    error::{Error, Result},
    games,
};

pub fn routes() -> Router<App> {
    Router::new().route("/api/tournaments/{id}", delete(on_request))
}

async fn on_request(
    State(app): State<App>,
    Path(id): Path<String>,
    token: Token,
) -> Result<Json<Value>> {
    let shared = app.clone();
    let deleted = app.database.call(move |tx| {
        if !token.is(&store::head(tx, &id)?.0) {
            return Err(Error::forbidden("only the organiser can delete a tournament"));
        }
        remove(shared, tx, id)
    });
    deleted.await.map(|()| Json(json!({ "deleted": true })))
}

/// Its games go with it, even those that are running.
fn remove(app: App, tx: &Transaction, id: String) -> Result<()> {
    let mut unlink =
        tx.prepare("DELETE FROM tournament_games WHERE tournament = ? RETURNING game")?;
    let games: Vec<String> =
        unlink.query_map([&id], |row| row.get(0))?.collect::<Result<_, _>>()?;
    games.iter().try_for_each(|game| games::delete::remove(&app, tx, game))?;
    for table in ["tournament_changes", "tournament_players", "tournament_views"] {
        tx.execute(&format!("DELETE FROM {table} WHERE tournament = ?"), [&id])?;
    }
    tx.execute("DELETE FROM tournaments WHERE id = ?", [&id])?;
    tx.after_commit(move || app.live.close(&topic(&id)));
    Ok(())
}
