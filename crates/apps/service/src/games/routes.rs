use axum::{
    Json, Router,
    extract::{Path, Query, State},
    http::StatusCode,
    response::Response,
    routing::{MethodFilter, get, on, post},
};
use montano_frontend::{
    results::{
        Side,
        game::{Game, Proposal},
        page::{Held, Seated},
    },
    session::Time,
};
use serde::Deserialize;

use super::{
    create::{NewGame, Player},
    offers,
};
use crate::{
    error::{Error, Result},
    files,
    host::Host,
    opponent::{Opponent, Source},
    request::{Token, Zone},
    table::Table,
};

pub fn routes<H: Host>() -> Router<H> {
    type Action = fn(&mut Table, &Token, Time) -> Result<()>;
    let with_seat = |method, action: Action| {
        on(method, move |State(host): State<H>, Path(id), token: Token| {
            act(host, id, move |table, now| action(table, &token, now))
        })
    };
    let seated = |action: Action| with_seat(MethodFilter::POST, action);
    let revoke = |action: Action| with_seat(MethodFilter::DELETE, action);
    let pause = seated(|table, token, now| table.set_paused(token, true, now))
        .merge(revoke(|table, token, now| table.set_paused(token, false, now)));
    let draw = seated(offers::draw)
        .merge(revoke(|table, token, _| offers::refuse(table, token, Proposal::Draw)));
    let rematch = post(rematch::<H>)
        .merge(revoke(|table, token, _| offers::refuse(table, token, Proposal::Rematch)));
    Router::new()
        .route("/api/games", post(create::<H>))
        .route("/api/games/{id}", get(show::<H>))
        .route("/api/games/{id}/seat", get(seat::<H>).post(join::<H>))
        .route("/api/games/{id}/moves", post(play::<H>))
        .route("/api/games/{id}/undo", seated(Table::undo))
        .route("/api/games/{id}/redo", seated(Table::redo))
        .route("/api/games/{id}/resign", post(resign::<H>))
        .route("/api/games/{id}/arrive", seated(Table::arrive).merge(revoke(Table::leave)))
        .route("/api/games/{id}/cancel", seated(Table::call_off))
        .route("/api/games/{id}/pause", pause)
        .route("/api/games/{id}/draw", draw)
        .route("/api/games/{id}/rematch", rematch)
        .route("/api/games/{id}/export/{format}", get(export::<H>))
}

/// Changes a game, and answers with it once the change is stored.
async fn act<H: Host>(
    host: H,
    id: String,
    action: impl FnOnce(&mut Table, Time) -> Result<()> + Send + 'static,
) -> Result<Json<Game>> {
    Ok(Json(host.change(id, action).await?.view(host.now())))
}

async fn create<H: Host>(
    State(host): State<H>,
    Json(request): Json<NewGame>,
) -> Result<(StatusCode, Json<Seated>)> {
    let token = host.new_token();
    let table = request.table(&token, host.now())?;
    // A computer that cannot play is refused now, not at its first move.
    for (_, seat) in table.session.seats().iter() {
        match seat.computer() {
            Some(Opponent::Agent(_, source)) if *source != Source::Main => {
                let _place = host.queue()?;
                host.model(source.clone()).await?;
            }
            Some(Opponent::Engine(name)) => host.check_engine(name, table.session.game())?,
            _ => {}
        }
    }
    host.insert(table.clone()).await?;
    let token = (table.people() > 0).then_some(token);
    Ok((StatusCode::CREATED, Json(Seated { game: table.view(host.now()), token })))
}

async fn show<H: Host>(State(host): State<H>, Path(id): Path<String>) -> Result<Json<Game>> {
    Ok(Json(host.load(id).await?.view(host.now())))
}

async fn seat<H: Host>(
    State(host): State<H>,
    Path(id): Path<String>,
    token: Token,
) -> Result<Json<Held>> {
    let held = host.load(id).await?.held_by(&token)?;
    Ok(Json(Held { sides: held.into_iter().map(Side::from).collect() }))
}

#[derive(Deserialize)]
struct Guest {
    #[serde(default, deserialize_with = "crate::request::text_or_null")]
    name: String,
    /// With a token of its own, a guest whose answer is lost still has the seat.
    token: Option<String>,
}

async fn join<H: Host>(
    State(host): State<H>,
    Path(id): Path<String>,
    Json(Guest { name, token }): Json<Guest>,
) -> Result<Json<Seated>> {
    let claim = token.as_deref().map(Token::chosen).transpose()?;
    let token = token.unwrap_or_else(|| host.new_token());
    let seat = Player::Person { name }.seat(&token)?;
    let sit = move |table: &mut Table, now| match claim {
        Some(claim) if table.held_by(&claim).is_ok() => Ok(()),
        _ => table.join(seat, now),
    };
    let Json(game) = act(host, id, sit).await?;
    Ok(Json(Seated { game, token: Some(token) }))
}

#[derive(Deserialize)]
struct Resigner {
    side: Option<Side>,
}

async fn resign<H: Host>(
    State(host): State<H>,
    Path(id): Path<String>,
    Query(Resigner { side }): Query<Resigner>,
    token: Token,
) -> Result<Json<Game>> {
    act(host, id, move |table, now| table.resign(&token, side, now)).await
}

async fn rematch<H: Host>(
    State(host): State<H>,
    Path(id): Path<String>,
    token: Token,
) -> Result<Json<Game>> {
    Ok(Json(offers::rematch(&host, id, token).await?.view(host.now())))
}

#[derive(Deserialize)]
struct Attempt {
    #[serde(rename = "move")]
    square: String,
    ply: usize,
}

async fn play<H: Host>(
    State(host): State<H>,
    Path(id): Path<String>,
    token: Token,
    Json(Attempt { square, ply }): Json<Attempt>,
) -> Result<Json<Game>> {
    let square = square.parse().map_err(Error::bad)?;
    act(host, id, move |table, now| table.play(&token, square, ply, now)).await
}

async fn export<H: Host>(
    State(host): State<H>,
    Path((id, format)): Path<(String, String)>,
    zone: Zone,
) -> Result<Response> {
    let table = host.load(id).await?;
    files::download(&host, table.record(zone), &format, &format!("game-{}", table.id)).await
}
