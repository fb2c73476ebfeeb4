//! Stored games of every kind: at one screen, against the computer, online, and between computers.

mod clock;
mod computer;
mod create;
mod routes;
mod session;
mod store;
mod view;

use std::time::{Duration, SystemTime};

pub(crate) use clock::TimeControl;
pub(crate) use computer::Thinking;
pub(crate) use create::{Arranged, Pairing, Player, arrange};
use montano_formats::Record;
pub(crate) use routes::routes;
use session::{End, Session};
pub(crate) use store::{TABLES, check_uncontested};

use crate::{
    App,
    database::Transaction,
    error::{Error, Result},
    tournaments,
};

/// How often clocks are checked for a fallen flag.
const TICK: Duration = Duration::from_millis(200);

/// Milliseconds since 1970.
type Time = i64;

fn now() -> Time {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as Time)
}

fn topic(id: &str) -> String {
    format!("game/{id}")
}

/// Applies `action` to a stored game. Every change goes this way.
fn change(
    app: &App,
    tx: &Transaction,
    id: &str,
    action: impl FnOnce(&mut Session) -> Result<()>,
) -> Result<Session> {
    let mut session = store::load(tx, id)?;
    let had_result = session.result().is_some();
    session.change(now(), action)?;
    save(app, tx, &session)?;
    if let Some(result) = session.result().filter(|_| !had_result && session.event.is_some()) {
        tournaments::game_ended(app, tx, id, result)?;
    }
    Ok(session)
}

/// Stores a game. Followers and the computer hear of it only once it is on disk.
fn save(app: &App, tx: &Transaction, session: &Session) -> Result<()> {
    store::save(tx, session, now())?;
    let (app, session) = (app.clone(), session.clone());
    tx.after_commit(move || {
        app.live.publish(&topic(&session.id), || view::game(&session, now()));
        computer::respond(&app, session);
    });
    Ok(())
}

/// A stored game with its names, date and result.
pub(crate) fn record(tx: &Transaction, id: &str) -> Result<Record> {
    Ok(view::record(&store::load(tx, id)?))
}

/// Refuses if the coach must keep out of the game for now.
pub(crate) fn check_coached(tx: &Transaction, id: &str) -> Result<()> {
    if store::load(tx, id)?.is_coached() {
        Ok(())
    } else {
        Err(Error::forbidden("the coach is silent until this game is over"))
    }
}

/// Ends a game without a result, unless it is over.
pub(crate) fn cancel(app: &App, tx: &Transaction, id: &str) -> Result<()> {
    let cancel = |session: &mut Session| {
        if !session.is_over() {
            session.end = Some(End::Cancelled);
        }
        Ok(())
    };
    change(app, tx, id, cancel).map(drop)
}

/// Takes up the games that were running, and from then on watches the clocks.
pub(crate) fn start(app: &App) {
    // Queued before any request can be, so that no move meets a clock that ran on.
    let resumed = app.clone();
    let resuming = app.database.call(move |tx| {
        for mut session in store::under_way(tx)? {
            session.resume(now());
            save(&resumed, tx, &session)?;
        }
        Ok(())
    });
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
        change(app, tx, &id, |session| {
            session.end = Some(End::Timeout(session.mover().into()));
            Ok(())
        })?;
    }
    Ok(())
}
