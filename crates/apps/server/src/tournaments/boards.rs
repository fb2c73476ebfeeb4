//! How the running games stand, and who has not come. It changes with every move, so it is no part
//! of the view.

use axum::{
    Json,
    extract::{Path, Query, State},
};
use montano_frontend::results::game::Status;
use montano_service::{request::Token, table::Table};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::{online, store};
use crate::{
    app::{App, now},
    error::{Error, Result},
};

#[derive(Deserialize)]
pub struct Range {
    /// The number of the first game to look at.
    #[serde(default)]
    from: u32,
}

fn board((number, state): (u32, String)) -> Option<(String, Value)> {
    let table: Table = serde_json::from_str(&state).ok()?;
    let (session, absent) = (&table.session, table.absent_at(now()));
    let clock = session.clock().map(|clock| {
        // A clock that has not yet run in a game without moves waits for the organiser too.
        let waits = clock.is_waiting() || !(clock.is_running() || session.has_begun());
        if waits { "waiting" } else { "started" }
    });
    let board = json!({ "plies": session.plies(), "absent": absent, "clock": clock });
    (session.status() == Status::Running).then(|| (number.to_string(), board))
}

pub async fn show(
    State(app): State<App>,
    Path(id): Path<String>,
    Query(Range { from }): Query<Range>,
    token: Token,
) -> Result<Json<Value>> {
    let states = app.database.call(move |tx| {
        store::holder(tx, &id, &token)?;
        online::states(tx, &id, from)
    });
    let states = states.await?;
    let boards = spawn_blocking(|| states.into_iter().filter_map(board).collect());
    boards.await.map(Json).map_err(Error::internal)
}
