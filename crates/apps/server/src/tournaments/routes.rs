//! The routes under `/api/tournaments`.

use axum::{
    Json, Router,
    extract::{Path, State, WebSocketUpgrade},
    http::header::CONTENT_TYPE,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use montano_service::{
    request::{Token, Zone},
    secret,
};
use serde_json::{Value, json};

use super::{
    action::Action, boards, create::NewTournament, files, online, plan::Plan, store, topic, view,
};
use crate::{
    App,
    error::{Error, Result},
};

/// How often a change is worked out again when a game ended meanwhile.
const ATTEMPTS: usize = 8;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/api/tournaments", post(create))
        .route("/api/tournaments/{id}", get(show))
        .route("/api/tournaments/{id}/live", get(live))
        .route("/api/tournaments/{id}/changes", post(change))
        .route("/api/tournaments/{id}/links", get(links))
        .route("/api/tournaments/{id}/boards", get(boards::show))
        .route("/api/tournaments/{id}/table/{form}", get(files::table))
        .route("/api/tournaments/{id}/journal", get(files::journal))
        .route("/api/tournaments/{id}/export/{format}", get(files::games))
}

fn as_json(text: String) -> Response {
    ([(CONTENT_TYPE, "application/json")], text).into_response()
}

async fn create(
    State(app): State<App>,
    zone: Zone,
    Json(new): Json<NewTournament>,
) -> Result<Json<Value>> {
    let (planner, storer, token) = (app.clone(), app.clone(), secret::token());
    let planned =
        app.engine.run(move || new.plan(&planner, zone).map(|plan| (view::of(&plan.event), plan)));
    let (view, plan) = planned.await??;
    let answer = json!({ "id": plan.event.id, "token": token });
    let stored = app.database.call(move |tx| {
        store::insert(tx, &plan.event, &token)?;
        plan.commit(&storer, tx, view)
    });
    stored.await.map(|_| Json(answer))
}

async fn show(State(app): State<App>, Path(id): Path<String>) -> Result<Response> {
    app.database.call(move |tx| store::view(tx, &id)).await.map(as_json)
}

async fn live(
    State(app): State<App>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response> {
    let follower = app.live.follow(topic(&id))?;
    let view = app.database.call(move |tx| store::view(tx, &id)).await?;
    Ok(follower.serve(upgrade, &serde_json::from_str::<Value>(&view)?))
}

async fn change(
    State(app): State<App>,
    Path(id): Path<String>,
    token: Token,
    Json(action): Json<Action>,
) -> Result<Response> {
    let asked = id.clone();
    if !token.is(&app.database.call(move |tx| store::head(tx, &asked)).await?.0) {
        return Err(Error::forbidden("only the organiser can change a tournament"));
    }
    for _ in 0..ATTEMPTS {
        let (id, action, planner, storer) = (id.clone(), action.clone(), app.clone(), app.clone());
        let stored = app.database.call(move |tx| store::load(tx, &id)).await?;
        let planned = app.engine.run(move || {
            let mut plan = Plan::new(stored.open()?);
            action.plan(&planner, &mut plan)?;
            Ok::<_, Error>((view::of(&plan.event), plan))
        });
        let (view, plan) = planned.await??;
        let committed = app.database.call(move |tx| {
            let is_current = store::head(tx, &plan.event.id)?.1 == plan.event.version;
            is_current.then(|| plan.commit(&storer, tx, view)).transpose()
        });
        if let Some(view) = committed.await? {
            return Ok(as_json(view));
        }
    }
    Err(Error::busy("the tournament keeps changing; try again"))
}

/// The secrets that a token is due: all for the organiser, and a player's own seats.
async fn links(
    State(app): State<App>,
    Path(id): Path<String>,
    token: Token,
) -> Result<Json<Value>> {
    let found = app.database.call(move |tx| {
        let player = store::holder(tx, &id, &token)?;
        let (is_organiser, players) = (player.is_none(), store::player_tokens(tx, &id)?);
        let mut seats = Vec::new();
        for link in online::all(tx, &id)? {
            for (seated, seat) in link.seats {
                if seat.is_some() && (is_organiser || player == Some(seated)) {
                    seats.push(json!({ "number": link.number, "game": link.game, "player": seated, "token": seat }));
                }
            }
        }
        Ok(json!({ "player": player, "players": is_organiser.then_some(players), "seats": seats }))
    });
    found.await.map(Json)
}
