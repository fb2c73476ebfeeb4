//! Reading the files that a library is made of.

use axum::{
    Json,
    body::Bytes,
    extract::{Path, Query, State},
};
use montano_core::Rules;
use montano_formats::{Encoding, WthorNames, piece::Piece};
use montano_frontend::results::library::Reading;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    error::{Error, Result},
    host::Host,
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct About {
    /// For formats that do not say.
    rules: Rules,
    encoding: String,
    /// Whether the file goes on after this piece.
    more: bool,
    /// As the answer to the piece before gave them.
    games: u32,
    lines: u32,
}

impl About {
    fn encoding(&self) -> Result<Option<Encoding>> {
        (!self.encoding.is_empty()).then(|| self.encoding.parse()).transpose().map_err(Error::bad)
    }
}

pub async fn games<H: Host>(
    State(host): State<H>,
    Query(about): Query<About>,
    bytes: Bytes,
) -> Result<Json<Reading>> {
    let (encoding, About { rules, more, games, lines, .. }) = (about.encoding()?, about);
    let read = move || {
        let (games, lines) = (games.into(), lines.into());
        super::reading::read(&Piece {
            bytes: &bytes,
            is_last: !more,
            games,
            lines,
            rules,
            encoding,
        })
    };
    let _place = host.queue()?;
    host.take_turn(read).await.map(Json)
}

pub async fn names(
    Path(kind): Path<String>,
    Query(about): Query<About>,
    file: Bytes,
) -> Result<Json<Value>> {
    let names = match kind.as_str() {
        "players" => WthorNames::players_in(&file, about.encoding()?),
        "events" => WthorNames::events_in(&file, about.encoding()?),
        _ => return Err(Error::missing("WTHOR has names of players and of events")),
    };
    let names = names.ok_or_else(|| Error::bad("not a whole WTHOR file of names"))?;
    Ok(Json(json!({ "names": names })))
}
