//! Deleting games: those that their players ask for, and those that were abandoned.

use std::time::Duration;

use axum::{
    Json, Router,
    extract::{Path, State},
    routing::delete,
};
use montano_frontend::{results::game::Status, session::Time};
use montano_service::request::Token;
use serde_json::{Value, json};

use super::{change, store, topic};
use crate::{
    app::{App, Saved, now},
    database::Transaction,
    error::{Error, Result},
};

/// The games that expire in one commit, which moves wait for.
const AT_ONCE: usize = 100;
/// A server that was down gives the players this long to come back.
const GRACE: Duration = Duration::from_secs(24 * 3600);
/// How long a game must have been left before it makes room for another.
const ABANDONED: Duration = Duration::from_secs(30 * 24 * 3600);
const SWEEP: Duration = Duration::from_secs(600);

pub fn routes() -> Router<App> {
    Router::new().route("/api/games/{id}", delete(on_request))
}

async fn on_request(
    State(app): State<App>,
    Path(id): Path<String>,
    token: Token,
) -> Result<Json<Value>> {
    let shared = app.clone();
    let deleted = app.database.call(move |tx| give_up(&shared, tx, &id, &token)).await?;
    Ok(Json(json!({ "deleted": deleted })))
}

/// Deletes a player's game, unless an opponent still has a claim to it. Returns whether it did.
fn give_up(app: &App, tx: &Transaction, id: &str, token: &Token) -> Result<bool> {
    let table = store::load(tx, id)?;
    let holders = table.session.seats().iter().filter_map(|(_, seat)| seat.token());
    let (own, other): (Vec<_>, Vec<_>) = holders.partition(|holder| token.is(holder));
    let own = own.first().ok_or_else(|| Error::forbidden("you have no seat in this game"))?;
    if tx.prepare_cached("SELECT 1 FROM tournament_games WHERE game = ?")?.exists([id])? {
        return Err(Error::conflict("a tournament's game is deleted only with its tournament"));
    }
    if let Some(other) = other.first() {
        if table.session.status() == Status::Running {
            return Err(Error::conflict("your opponent is still playing; resign first"));
        }
        if !tx.prepare("SELECT 1 FROM games WHERE id = ? AND given_up = ?")?.exists([id, other])? {
            tx.execute("UPDATE games SET given_up = ? WHERE id = ?", [own, id])?;
            change(app, tx, id, |table, _| {
                (table.public, table.given_up) = (false, true);
                Ok(())
            })?;
            return Ok(false);
        }
    }
    remove(app, tx, id).map(|()| true)
}

/// Deletes a game, and then sends away its followers and its computer.
pub fn remove(app: &App, tx: &Transaction, id: &str) -> Result<()> {
    tx.prepare_cached("DELETE FROM games WHERE id = ?")?.execute([id])?;
    let (app, id) = (app.clone(), id.to_owned());
    tx.after_commit(move || {
        app.live.close(&topic(&id));
        app.contested.forget(&id);
        let _ = app.saved.send(Saved::Deleted(id));
    });
    Ok(())
}

/// Deletes some of the abandoned games, and returns how many.
pub fn expire(app: &App, tx: &Transaction) -> Result<usize> {
    let age = Time::try_from(app.options.expire.unwrap_or(ABANDONED).as_millis());
    let before = now().saturating_sub(age.unwrap_or(Time::MAX));
    let ids = store::abandoned(tx, before, AT_ONCE as u32)?;
    ids.iter().try_for_each(|id| remove(app, tx, id))?;
    Ok(ids.len())
}

pub async fn keep_expiring(app: App) {
    let Some(age) = app.options.expire else { return };
    tokio::time::sleep(GRACE.min(age)).await;
    loop {
        let shared = app.clone();
        // The database reports its own failures.
        if !matches!(app.database.call(move |tx| expire(&shared, tx)).await, Ok(AT_ONCE)) {
            tokio::time::sleep(SWEEP.min(age)).await;
        }
    }
}
