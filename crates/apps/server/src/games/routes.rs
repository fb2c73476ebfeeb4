use axum::{
    Json, Router,
    extract::{Path, State, WebSocketUpgrade},
    response::Response,
    routing::get,
};
use montano_frontend::results::{game::Status, page::Lobby};

use super::{store, topic};
use crate::{
    app::{App, now},
    error::Result,
};

pub fn routes() -> Router<App> {
    Router::new().route("/api/lobby", get(lobby)).route("/api/games/{id}/live", get(live))
}

async fn lobby(State(app): State<App>) -> Result<Json<Lobby>> {
    let list = |status, max| {
        let tables = app.database.call(move |tx| store::listed(tx, status, max));
        async { tables.await.map(|all| all.iter().map(|each| each.view(now())).collect()) }
    };
    let (open, running, finished) = tokio::try_join!(
        list(Status::Open, 30),
        list(Status::Running, 30),
        list(Status::Finished, 12)
    )?;
    Ok(Json(Lobby { open, running, finished }))
}

async fn live(
    State(app): State<App>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response> {
    let follower = app.live.follow(topic(&id))?;
    let table = app.database.call(move |tx| store::load(tx, &id)).await?;
    Ok(follower.serve(upgrade, &table.view(now())))
}
