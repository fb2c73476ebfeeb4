use axum::{
    Json,
    extract::{FromRequest, Request},
};
use montano_formats::{Notes, Record, Tag};
use montano_frontend::{
    results::{game::GameRecord, study::NotedGame},
    session::line,
};
use serde::Deserialize;

use super::notes;
use crate::{
    error::{Error, Result},
    host::Host,
    request::Zone,
};

/// What a request is about: a stored game, or a line of its own, with any notes.
pub struct Subject {
    pub record: Record,
    is_coached: bool,
}

#[derive(Deserialize)]
struct Body {
    game: Option<String>,
    #[serde(flatten)]
    own: NotedGame,
    /// Where to cut it short, which leaves no notes.
    ply: Option<usize>,
}

fn record_of(game: GameRecord) -> Result<Record> {
    let GameRecord { line, given, black, white, event, date, result } = game;
    let mut record = Record::from(line::replay(&line)?);
    (record.given, record.result) = (line::moves_in(&record.game, given), result.map(Into::into));
    let tags = [(Tag::Black, black), (Tag::White, white), (Tag::Event, event), (Tag::Date, date)];
    record.tags.extend(tags.into_iter().filter_map(|(tag, text)| Some((tag, text?))));
    Ok(record)
}

impl<H: Host> FromRequest<H> for Subject {
    type Rejection = Error;

    async fn from_request(request: Request, host: &H) -> Result<Self> {
        let zone = Zone::of(request.headers());
        let Json(Body { game, own, ply }) = Json::from_request(request, host)
            .await
            .map_err(|error| Error::new(error.status(), error.body_text()))?;
        let (mut record, is_coached) = match game {
            Some(id) => {
                host.load(id).await.map(|table| (table.record(zone), table.is_coached()))?
            }
            None => (record_of(own.game)?, true),
        };
        record.notes = notes::from_request(own.variations, own.comments)?;
        if let Some(ply) = ply.filter(|&ply| ply != line::plies(&record.game)) {
            (record.game, record.result) = (line::cut(&record.game, ply)?, None);
            record.notes = Notes::default();
            record.given = record.given.min(record.game.moves().len());
        }
        Ok(Self { record, is_coached })
    }
}

impl Subject {
    /// Refuses help with a competitive game that is running, whether the request names the game
    /// or only gives its moves.
    pub async fn check_fair(&self, host: &impl Host) -> Result<()> {
        if !self.is_coached {
            return Err(Error::forbidden("the coach is silent until this game is over"));
        }
        host.check_uncontested(self.record.game.clone()).await
    }
}
