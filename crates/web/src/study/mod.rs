//! Studying a game, stored or pasted: its positions, the coach's help, and its files.

mod coach;
mod files;
mod review;

use axum::{
    Router,
    extract::{FromRequest, Request},
    routing::{get, post},
};
pub(crate) use files::{download, game_file};
use montano_coach::openings;
use montano_core::Color;
use montano_formats::{Ending, GameResult, Outcome, Record, Tag};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    App,
    error::{Error, Result},
    frame::Frame,
    games,
    line::{self, Line},
    request::Json,
    side::Side,
};

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/openings", get(named_openings))
        .route("/api/positions", post(positions))
        .route("/api/hints", post(coach::hints))
        .route("/api/overlays", post(coach::overlays))
        .route("/api/review", post(review::review))
        .route("/api/read", post(files::read))
        .route("/api/export/{format}", post(files::export))
}

/// What a request is about: a stored game, or a line of its own.
struct Subject {
    record: Record,
    stored: Option<String>,
}

#[derive(Deserialize)]
struct Body {
    game: Option<String>,
    #[serde(flatten)]
    line: Line,
    /// Where to cut it short.
    ply: Option<usize>,
    #[serde(default)]
    given: usize,
    black: Option<String>,
    white: Option<String>,
    event: Option<String>,
    date: Option<String>,
    result: Option<Verdict>,
}

/// A result as [`result_json`] writes it.
#[derive(Deserialize)]
struct Verdict {
    winner: Option<Side>,
    margin: Option<f32>,
    #[serde(default)]
    ending: Ending,
}

impl Body {
    fn record(self) -> Result<Record> {
        let mut record = Record::from(self.line.game()?);
        record.given = line::moves_in(&record.game, self.given);
        let tags = [
            (Tag::Black, self.black),
            (Tag::White, self.white),
            (Tag::Event, self.event),
            (Tag::Date, self.date),
        ];
        record.tags.extend(tags.into_iter().filter_map(|(tag, text)| Some((tag, text?))));
        record.result = self.result.map(|Verdict { winner, margin, ending }| {
            let outcome = match (margin, winner) {
                (None, Some(winner)) => Outcome::Winner(winner.into()),
                _ => Outcome::Margin(margin.unwrap_or(0.0).clamp(-128.0, 128.0)),
            };
            GameResult { outcome, ending }
        });
        Ok(record)
    }
}

impl FromRequest<App> for Subject {
    type Rejection = Error;

    async fn from_request(request: Request, app: &App) -> Result<Self> {
        let Json(body) = Json::<Body>::from_request(request, app)
            .await
            .map_err(|refusal| Error::new(refusal.status(), refusal.body_text()))?;
        let (stored, ply) = (body.game.clone(), body.ply);
        let mut record = match stored.clone() {
            Some(id) => app.database.call(move |tx| games::record(tx, &id)).await?,
            None => body.record()?,
        };
        if let Some(ply) = ply.filter(|&ply| ply != line::plies(&record.game)) {
            (record.game, record.result) = (line::cut(&record.game, ply)?, None);
            record.given = record.given.min(record.game.moves().len());
        }
        Ok(Self { record, stored })
    }
}

impl Subject {
    /// Refuses help with a game that is being played in earnest, whether the request names the
    /// game or only gives its moves.
    async fn check_fair(&self, app: &App) -> Result<()> {
        let (stored, game) = (self.stored.clone(), self.record.game.clone());
        let check = app.database.call(move |tx| {
            stored.map(|id| games::check_coached(tx, &id)).transpose()?;
            games::check_uncontested(tx, &game)
        });
        check.await
    }
}

pub(crate) fn result_json(result: GameResult) -> Value {
    json!({
        "winner": result.outcome.winner().map(Side::from),
        "margin": if let Outcome::Margin(lead) = result.outcome { Some(lead) } else { None },
        "score": result.outcome.discs().map(|(black, white)| json!({ "black": black, "white": white })),
        "ending": result.ending,
    })
}

async fn positions(Subject { record, .. }: Subject) -> Json<Value> {
    let frames: Vec<_> = line::stages(&record.game).map(|stage| Frame::of(&stage)).collect();
    let end = record.game.position().result_for(Color::Black);
    Json(json!({ "frames": frames, "result": end.map(|margin| result_json(margin.into())) }))
}

async fn named_openings() -> Json<Value> {
    let all = openings::all().iter();
    let all =
        all.map(|opening| json!({ "name": opening.name, "moves": opening.game.transcript() }));
    Json(json!({ "openings": all.collect::<Vec<_>>() }))
}
