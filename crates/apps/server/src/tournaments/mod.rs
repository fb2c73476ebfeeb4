//! Tournaments of people and computers. The rules are `montano_tournament`'s.
//!
//! The database thread only moves rows. Replaying, pairing and rating run on the engine's threads,
//! and their result is stored as the view that everyone reads.

mod action;
mod boards;
mod create;
pub(crate) mod delete;
mod files;
mod online;
mod plan;
mod routes;
mod seen;
mod store;
mod view;

use montano_service::table::Table;
use montano_tournament::Change;
pub(crate) use routes::routes;
use serde_json::Value;
pub(crate) use store::TABLES;

use crate::{
    App,
    database::Transaction,
    error::{Error, Result},
};

// `docs/tournaments.md` states these limits.
const MAX_TOURNAMENTS: u32 = 10_000;
const MAX_GAMES: usize = 2500;
const MAX_GAMES_A_PAIRING: u32 = 4;
const MAX_COMPUTERS: usize = 16;
/// The running games between two computers, in all tournaments together. Any one round fits.
const MAX_UNATTENDED: u32 = MAX_COMPUTERS as u32 / 2 * MAX_GAMES_A_PAIRING;
const MAX_CHANGES: usize = 10_000;
const MAX_SHOWN_ASIDE: u32 = 200;
const MAX_REASON_LEN: usize = 200;

fn topic(id: &str) -> String {
    format!("tournament/{id}")
}

/// Completes a view, stores it unless a later one is there, and then sends it to the followers.
fn show(app: &App, tx: &Transaction, id: &str, version: i64, mut view: Value) -> Result<String> {
    let online = online::all(tx, id)?.into_iter().map(|link| (link.number.to_string(), link.game));
    (view["version"], view["online_games"]) = (version.into(), online.collect());
    view["set_aside"] = online::aside(tx, id)?;
    let text = view.to_string();
    if store::set_view(tx, id, version, &text)? {
        let (app, topic) = (app.clone(), topic(id));
        tx.after_commit(move || app.live.publish(&topic, || view));
    }
    Ok(text)
}

/// Brings a tournament's view up to date.
async fn refresh(app: App, id: String) {
    let stale = app.database.call(move |tx| store::load_if_stale(tx, &id)).await;
    let Ok(Some(stored)) = stale else { return };
    let made = app.engine.take_turn(move || stored.open().map(|event| (view::of(&event), event)));
    let Ok(Ok((view, event))) = made.await else { return };
    let shown = app.clone();
    // The database reports its own failures, and the next change or start tries again.
    let _ = app.database.call(move |tx| show(&shown, tx, &event.id, event.version, view)).await;
}

/// Makes the views that a stop of the server left undone, or that an earlier release made.
pub(crate) fn start(app: &App) {
    let (app, stale) = (app.clone(), app.database.call(|tx| store::stale(tx)));
    tokio::spawn(async move {
        for id in stale.await.unwrap_or_default() {
            refresh(app.clone(), id).await;
        }
    });
}

/// Called in the transaction that ends an arranged game.
pub(crate) fn game_ended(app: &App, tx: &Transaction, table: &Table) -> Result<()> {
    let Some((id, number)) = online::finish(tx, &table.id)? else { return Ok(()) };
    let mut played =
        Change::played(number, &table.record(Default::default()), None).map_err(Error::bad)?;
    if let Change::Score { line, .. } = &mut played {
        line.take_if(|_| !table.session.has_begun());
    }
    store::append(tx, &id, &[played])?;
    let app = app.clone();
    tx.after_commit(move || drop(tokio::spawn(refresh(app, id))));
    Ok(())
}
