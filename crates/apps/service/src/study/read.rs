//! Reading a game file.

use axum::{
    Json,
    body::Bytes,
    extract::{Query, State},
};
use montano_core::Rules;
use montano_formats::{Encoding, Reader, Record, Tag};
use montano_frontend::{
    results::{game::GameRecord, page::GameFile, study::NotedGame},
    session::line,
};
use serde::Deserialize;

use super::notes;
use crate::{
    error::{Error, Result},
    host::Host,
    limits,
};

/// The faults of one file that are spelled out.
const MAX_FAULTS: usize = 10;

#[derive(Deserialize)]
pub struct Assumed {
    /// For formats that do not say.
    #[serde(default)]
    rules: Rules,
    encoding: Option<String>,
}

pub async fn read<H: Host>(
    State(host): State<H>,
    Query(Assumed { rules, encoding }): Query<Assumed>,
    file: Bytes,
) -> Result<Json<GameFile>> {
    let encoding = encoding.filter(|name| !name.is_empty()).map(|name| name.parse());
    let encoding = encoding.transpose().map_err(Error::bad)?;
    let _place = host.queue()?;
    host.take_turn(move || games_in(&file, rules, encoding)).await?.map(Json)
}

fn games_in(file: &[u8], rules: Rules, encoding: Option<Encoding>) -> Result<GameFile> {
    let mut reader = Reader::new(file, rules).encoding(encoding).with_notes();
    let (mut games, mut faults) = (Vec::new(), Vec::new());
    for read in reader.by_ref().take(limits::GAMES_IN_FILE) {
        match read {
            Ok(record) => {
                let (game, (variations, comments)) =
                    (game_of(&record), notes::for_page(record.notes));
                games.push(NotedGame { game, variations, comments });
            }
            Err(error) => faults.push(error.to_string()),
        }
    }
    if games.is_empty() {
        return Err(Error::bad(faults.first().map_or("no games or positions", String::as_str)));
    }
    let mut remarks = reader.take_warnings();
    let unspoken = faults.len().saturating_sub(MAX_FAULTS);
    remarks.extend(faults.iter().take(MAX_FAULTS).map(|fault| format!("left out {fault}")));
    if unspoken > 0 {
        remarks.push(format!("left out {unspoken} more games"));
    }
    if reader.next().is_some() {
        remarks.push(format!("only the first {} games were read", limits::GAMES_IN_FILE));
    }
    Ok(GameFile { games, remarks })
}

/// A record in the form that the other routes take.
fn game_of(record: &Record) -> GameRecord {
    let tag = |tag| record.tag(tag).map(str::to_owned);
    GameRecord {
        line: line::of(&record.game),
        given: line::plies_in(&record.game, record.given),
        black: tag(Tag::Black),
        white: tag(Tag::White),
        event: tag(Tag::Event).or(tag(Tag::Title)),
        date: tag(Tag::Date),
        result: record.final_result().map(Into::into),
    }
}
