//! The computers' moves. A game has at most one search under way, for its latest version.

use std::{collections::HashMap, sync::Mutex, time::Duration};

use montano_core::{Move, Square};
use tokio::{task::AbortHandle, time::sleep};

use super::{change, session::Session};
use crate::{
    App,
    engine::Alarm,
    error::{Error, Result},
    limits,
    opponents::Opponent,
    secret,
};

/// The wait after a failure, such as a model that is missing from its folder.
const RETRY: Duration = Duration::from_secs(10);

/// The task that is finding each game's next move.
#[derive(Default)]
pub struct Thinking(Mutex<HashMap<String, AbortHandle>>);

/// Drops the search for an earlier version of the game, and starts one if a computer is to move.
pub fn respond(app: &App, session: Session) {
    let mut tasks = app.thinking.0.lock().expect("no holder panics");
    if let Some(earlier) = tasks.remove(&session.id) {
        earlier.abort();
    }
    if let Some(opponent) = session.computer_to_move().cloned() {
        let id = session.id.clone();
        tasks.insert(id, tokio::spawn(take_turn(app.clone(), session, opponent)).abort_handle());
    }
}

/// Runs until the game changes, whether by this move or by an undo.
async fn take_turn(app: App, session: Session, opponent: Opponent) {
    loop {
        let pause = sleep(Duration::from_millis(session.pace.into()));
        let (choice, ()) = tokio::join!(choose(&app, &session, opponent.clone()), pause);
        let is_news =
            choice.as_ref().err().is_none_or(|new| session.trouble != Some(new.to_string()));
        if is_news {
            let (shared, id, version) = (app.clone(), session.id.clone(), session.version);
            let apply = move |session: &mut Session| match choice {
                _ if session.version != version => Err(Error::conflict("the game has moved on")),
                Ok(square) => session.place(square),
                Err(error) => {
                    session.trouble = Some(error.to_string());
                    Ok(())
                }
            };
            let _ = app.database.call(move |tx| change(&shared, tx, &id, apply)).await;
        }
        sleep(RETRY).await;
    }
}

async fn choose(app: &App, session: &Session, opponent: Opponent) -> Result<Square> {
    let (shared, position) = (app.clone(), session.game.position());
    let search = move |alarm: Alarm| {
        let mut computer = shared.opponents.computer(&opponent, secret::number())?;
        alarm.start(computer.interrupter());
        let choice = computer.choose(&position, None).and_then(Move::square);
        choice.ok_or_else(|| Error::internal("the computer found no move"))
    };
    app.engine.take_timed_turn(limits::MOVE_TIME, search).await?
}
