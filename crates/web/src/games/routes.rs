use axum::{
    Router,
    extract::{Path, State, WebSocketUpgrade},
    http::StatusCode,
    response::Response,
    routing::{get, post},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Player, change,
    create::{self, NewGame},
    now,
    session::{Seat, Session, Status},
    store, topic, view,
};
use crate::{
    App,
    error::{Error, Result},
    request::{Json, Token},
    secret,
    side::Side,
    study,
};

pub fn routes() -> Router<App> {
    let seated = |action: fn(&mut Session, &Token) -> Result<()>| {
        post(move |State(app), Path(id), token: Token| {
            act(app, id, move |session| action(session, &token))
        })
    };
    Router::new()
        .route("/api/lobby", get(lobby))
        .route("/api/games", post(create))
        .route("/api/games/{id}", get(show))
        .route("/api/games/{id}/live", get(live))
        .route("/api/games/{id}/seat", get(seat).post(join))
        .route("/api/games/{id}/moves", post(play))
        .route("/api/games/{id}/undo", seated(Session::undo))
        .route("/api/games/{id}/redo", seated(Session::redo))
        .route("/api/games/{id}/resign", seated(Session::resign))
        .route("/api/games/{id}/export/{format}", get(export))
}

async fn load(app: &App, id: String) -> Result<Session> {
    app.database.call(move |tx| store::load(tx, &id)).await
}

/// Changes a game, and answers with it once the change is on disk.
async fn act(
    app: App,
    id: String,
    action: impl FnOnce(&mut Session) -> Result<()> + Send + 'static,
) -> Result<Json<Value>> {
    let shared = app.clone();
    let session = app.database.call(move |tx| change(&shared, tx, &id, action)).await?;
    Ok(Json(view::game(&session, now())))
}

async fn lobby(State(app): State<App>) -> Result<Json<Value>> {
    let list = |status, most| {
        let sessions = app.database.call(move |tx| store::listed(tx, status, most));
        async { sessions.await.map(|all| all.iter().map(|each| view::game(each, now())).collect()) }
    };
    let lists: (Vec<_>, Vec<_>, Vec<_>) = tokio::try_join!(
        list(Status::Open, 30),
        list(Status::Running, 30),
        list(Status::Finished, 12)
    )?;
    Ok(Json(json!({ "open": lists.0, "running": lists.1, "finished": lists.2 })))
}

async fn create(
    State(app): State<App>,
    Json(request): Json<NewGame>,
) -> Result<(StatusCode, Json<Value>)> {
    let token = secret::token();
    let session = request.session(&token)?;
    for seat in [&session.seats.black, &session.seats.white] {
        // A model that cannot be read is refused now, not at its first move.
        if let Seat::Computer { id } = seat.clone()
            && id.needs_file()
        {
            let shared = app.clone();
            app.engine.run(move || shared.opponents.computer(&id, 0).map(drop)).await??;
        }
    }
    let (shared, stored) = (app.clone(), session.clone());
    app.database.call(move |tx| create::insert(&shared, tx, &stored)).await?;
    let token = (session.people() > 0).then_some(token);
    Ok((StatusCode::CREATED, Json(json!({ "game": view::game(&session, now()), "token": token }))))
}

async fn show(State(app): State<App>, Path(id): Path<String>) -> Result<Json<Value>> {
    Ok(Json(view::game(&load(&app, id).await?, now())))
}

async fn live(
    State(app): State<App>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response> {
    let follower = app.live.follow(topic(&id))?;
    Ok(follower.serve(upgrade, &view::game(&load(&app, id).await?, now())))
}

async fn seat(State(app): State<App>, Path(id): Path<String>, token: Token) -> Result<Json<Value>> {
    let held = load(&app, id).await?.held_by(&token)?;
    Ok(Json(json!({ "sides": held.into_iter().map(Side::from).collect::<Vec<_>>() })))
}

#[derive(Deserialize)]
struct Guest {
    #[serde(default, deserialize_with = "crate::request::text_or_null")]
    name: String,
}

async fn join(
    State(app): State<App>,
    Path(id): Path<String>,
    Json(Guest { name }): Json<Guest>,
) -> Result<Json<Value>> {
    let token = secret::token();
    let seat = Player::Person { name }.seat(&token)?;
    let Json(game) = act(app, id, |session| session.join(seat)).await?;
    Ok(Json(json!({ "game": game, "token": token })))
}

#[derive(Deserialize)]
struct Attempt {
    #[serde(rename = "move")]
    square: String,
    ply: usize,
}

async fn play(
    State(app): State<App>,
    Path(id): Path<String>,
    token: Token,
    Json(Attempt { square, ply }): Json<Attempt>,
) -> Result<Json<Value>> {
    let square = square.parse().map_err(Error::bad)?;
    act(app, id, move |session| session.play(&token, square, ply)).await
}

async fn export(
    State(app): State<App>,
    Path((id, format)): Path<(String, String)>,
) -> Result<Response> {
    let session = load(&app, id).await?;
    study::download(&app, view::record(&session), &format, &format!("game-{}", session.id)).await
}
