//! The routes under `/api/practice`.

use axum::{
    Json, Router,
    extract::{Query, State},
    routing::{get, post},
};
use montano_coach::{
    openings,
    puzzles::{self, Candidate, Puzzle},
};
use montano_core::derive_seed;
use montano_frontend::{
    results::{game::Line, puzzle as result},
    session::line,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    error::{Error, Result},
    host::{Alarm, Host},
    limits,
    study::{Subject, named},
};

/// About one game in four ends in a puzzle, so only a model that cannot keep a game close needs
/// all of these.
const ENDGAME_TRIES: u64 = 200;

/// Real margins are even, so a move that loses no more than this may well lose nothing.
const BOOK_TOLERANCE: f32 = 1.0;

pub fn routes<H: Host>() -> Router<H> {
    Router::new()
        .route("/api/practice/puzzle", post(searched::<H>))
        .route("/api/practice/book", post(booked::<H>))
        .route("/api/practice/openings", get(booked_openings::<H>))
        .route("/api/practice/endgame", post(endgame::<H>))
}

async fn searched<H: Host>(
    State(host): State<H>,
    subject: Subject,
) -> Result<Json<Option<result::Puzzle>>> {
    subject.check_fair(&host).await?;
    let position = subject.record.game.position();
    let _place = host.queue()?;
    let mut settings = Candidate::settings(position.rules());
    settings.memory = limits::SEARCH_MEMORY;
    let (mut agent, mut moves) = (host.agent(settings), Vec::new());
    // A turn for each move lets other games go on in between.
    for play in position.legal_squares() {
        let search = move |alarm: Alarm| {
            agent.reset(0);
            alarm.start(agent.interrupter());
            (Candidate::searched(&position, play, &mut agent), agent)
        };
        let candidate;
        (candidate, agent) = host.take_timed_turn(limits::REVIEW_TIME, search).await?;
        moves.push(candidate);
    }
    Ok(Json(Puzzle::new(&position, moves).as_ref().map(Puzzle::to_result)))
}

#[derive(Deserialize)]
struct Strictness {
    tolerance: Option<f32>,
}

async fn booked<H: Host>(
    State(host): State<H>,
    Query(Strictness { tolerance }): Query<Strictness>,
    subject: Subject,
) -> Result<Json<Option<result::Puzzle>>> {
    subject.check_fair(&host).await?;
    let tolerance = tolerance.unwrap_or(BOOK_TOLERANCE);
    if !(0.0..=128.0).contains(&tolerance) {
        return Err(Error::bad("a tolerance is 0 to 128 discs"));
    }
    let puzzle = Puzzle::booked(&subject.record.game.position(), &host.book(), tolerance);
    Ok(Json(puzzle.as_ref().map(Puzzle::to_result)))
}

/// The named openings in which the book has a reply to the best move, so that either side can drill.
async fn booked_openings<H: Host>(State(host): State<H>) -> Json<Value> {
    let book = host.book();
    let booked = openings::all().iter().filter(|opening| {
        let puzzle = Puzzle::booked(&opening.game.position(), &book, BOOK_TOLERANCE);
        puzzle.is_some_and(|puzzle| puzzle.best().reply.is_some())
    });
    let booked = booked.map(named);
    Json(json!({ "openings": booked.collect::<Vec<_>>() }))
}

#[derive(Deserialize)]
struct Wanted {
    empties: u32,
    #[serde(default)]
    seed: u64,
}

/// The answer is only a line, which tells nothing about any other game.
async fn endgame<H: Host>(
    State(host): State<H>,
    Json(Wanted { empties, seed }): Json<Wanted>,
) -> Result<Json<Line>> {
    if !limits::ENDGAME.contains(&empties) {
        let (fewest, max) = limits::ENDGAME.into_inner();
        return Err(Error::bad(format_args!("an endgame has {fewest} to {max} empty squares")));
    }
    let _place = host.queue()?;
    for attempt in 0..ENDGAME_TRIES {
        let mut agent = host.agent(puzzles::endgame_settings());
        let play = move || puzzles::endgame(&mut agent, empties, derive_seed(seed, attempt));
        if let Some(game) = host.take_turn(play).await? {
            return Ok(Json(line::of(&game)));
        }
    }
    Err(Error::conflict("this model plays no game that is close enough for a puzzle"))
}
