//! The server's side of games: the database, the clocks, the lobby and live updates.

pub mod delete;
mod routes;
pub mod store;

use std::time::Duration;

use montano_frontend::session::Time;
use montano_service::table::Table;
pub use routes::routes;

use crate::{
    app::{App, Saved, now},
    database::Transaction,
    error::{Error, Result},
    limits,
};

/// How often clocks are checked for a fallen flag.
const TICK: Duration = Duration::from_millis(200);

fn topic(id: &str) -> String {
    format!("game/{id}")
}

/// Stores a new game, if the server's limits allow it.
pub fn insert(app: &App, tx: &Transaction, table: &Table) -> Result<()> {
    let max = app.options.max_games;
    let count = store::count(tx)?;
    if count >= max && count - delete::expire(app, tx)? as u32 >= max {
        return Err(Error::busy(format_args!("the server is full: it keeps {max} games")));
    }
    if table.people() < 2 && table.event.is_none() {
        app.contested.check(table.session.game(), now())?;
    }
    let is_show = table.people() == 0 && table.event.is_none();
    if is_show && store::computer_games(tx)? >= limits::COMPUTER_GAMES {
        return Err(Error::busy(format_args!(
            "{} games between computers are running; wait for one to end",
            limits::COMPUTER_GAMES
        )));
    }
    save(app, tx, table)
}

/// Applies `action` to a stored game.
pub fn change(
    app: &App,
    tx: &Transaction,
    id: &str,
    action: impl FnOnce(&mut Table, Time) -> Result<()>,
) -> Result<Table> {
    let table = store::load(tx, id)?;
    let had_result = table.session.result().is_some();
    let table = table.change(now(), action)?;
    save(app, tx, &table)?;
    if table.event.is_some() && table.session.result().is_some() && !had_result {
        (app.on_result)(app, tx, &table)?;
    }
    Ok(table)
}

/// Stores a game. Followers and the computer hear of it only once it is on disk.
fn save(app: &App, tx: &Transaction, table: &Table) -> Result<()> {
    store::save(tx, table, now())?;
    let (app, table, visitor) = (app.clone(), Box::new(table.clone()), tx.visitor);
    tx.after_commit(move || {
        app.contested.note(&table, now());
        app.live.publish(&topic(&table.id), || table.view(now()));
        let _ = app.saved.send(Saved::Game(table, visitor));
    });
    Ok(())
}

/// Takes up the games that were running, and from then on watches the clocks.
pub fn start(app: &App) {
    // Queued before any request can be, so that nobody pays for a server that was down.
    let resumed = app.clone();
    let resuming = app.database.call(move |tx| {
        let resume = |table: &mut Table, now| {
            table.session.resume(now);
            Ok(())
        };
        let mut tables = store::under_way(tx)?.into_iter();
        tables.try_for_each(|table| save(&resumed, tx, &table.change(now(), resume)?))
    });
    tokio::spawn(delete::keep_expiring(app.clone()));
    let app = app.clone();
    tokio::spawn(async move {
        let mut failed = resuming.await.is_err();
        loop {
            // The database has reported its failure, and need not repeat it at every tick.
            tokio::time::sleep(if failed { 50 * TICK } else { TICK }).await;
            let watched = app.clone();
            failed = app.database.call(move |tx| drop_flags(&watched, tx)).await.is_err();
        }
    });
}

fn drop_flags(app: &App, tx: &Transaction) -> Result<()> {
    for id in store::out_of_time(tx, now())? {
        change(app, tx, &id, |table, now| {
            table.session.drop_flag(now);
            Ok(())
        })?;
    }
    Ok(())
}
