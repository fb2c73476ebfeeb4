//! Game files in, and game files and kifu out.

use axum::{
    body::Bytes,
    extract::{Path, State},
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use montano_core::{Color, Rules};
use montano_formats::{Encoding, Format, Reader, Record, Tag, Writer, kifu};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Subject, result_json};
use crate::{
    App,
    error::{Error, Result},
    limits,
    line::Line,
    request::{Json, Query},
};

/// The faults of one file that are spelled out.
const MOST_FAULTS: usize = 10;

#[derive(Deserialize)]
pub struct Assumed {
    /// For formats that do not say.
    #[serde(default)]
    rules: Rules,
    encoding: Option<String>,
}

pub async fn read(
    State(app): State<App>,
    Query(Assumed { rules, encoding }): Query<Assumed>,
    file: Bytes,
) -> Result<Json<Value>> {
    let encoding = encoding.filter(|name| !name.is_empty()).map(|name| name.parse());
    let encoding = encoding.transpose().map_err(Error::bad)?;
    app.engine.run(move || games_in(&file, rules, encoding)).await?.map(Json)
}

fn games_in(file: &[u8], rules: Rules, encoding: Option<Encoding>) -> Result<Value> {
    let mut reader = Reader::new(file, rules).encoding(encoding);
    let (mut games, mut faults) = (Vec::new(), Vec::new());
    for read in reader.by_ref().take(limits::GAMES_IN_FILE) {
        match read {
            Ok(record) => games.push(subject_json(&record)),
            Err(error) => faults.push(error.to_string()),
        }
    }
    if games.is_empty() {
        return Err(Error::bad(faults.first().map_or("no games or positions", String::as_str)));
    }
    let mut remarks = reader.take_remarks();
    let unspoken = faults.len().saturating_sub(MOST_FAULTS);
    remarks.extend(faults.iter().take(MOST_FAULTS).map(|fault| format!("left out {fault}")));
    if unspoken > 0 {
        remarks.push(format!("left out {unspoken} more games"));
    }
    if reader.next().is_some() {
        remarks.push(format!("only the first {} games were read", limits::GAMES_IN_FILE));
    }
    Ok(json!({ "games": games, "remarks": remarks }))
}

/// A record in the form that the other routes take.
fn subject_json(record: &Record) -> Value {
    let Line { rules, start, moves } = Line::of(&record.game);
    let given = record.game.moves().iter().take(record.given).filter_map(|each| each.square());
    json!({
        "rules": rules,
        "start": start,
        "moves": moves,
        "given": given.count(),
        "black": record.player(Color::Black),
        "white": record.player(Color::White),
        "event": record.tag(Tag::Event).or(record.tag(Tag::Title)),
        "date": record.tag(Tag::Date),
        "result": record.final_result().map(result_json),
    })
}

pub async fn export(
    State(app): State<App>,
    Path(format): Path<String>,
    subject: Subject,
) -> Result<Response> {
    download(&app, subject.record, &format, "game").await
}

/// `record` as a kifu or a game file called `stem`, which must be safe in a header.
pub async fn download(app: &App, record: Record, format: &str, stem: &str) -> Result<Response> {
    let (kind, bytes) = match format {
        "svg" => ("image/svg+xml", kifu::svg(&record).into_bytes()),
        "png" => ("image/png", app.engine.run(move || kifu::png(&record)).await?),
        _ => return game_file(&[record], format, stem),
    };
    Ok(file(kind, &format!("inline; filename=\"{stem}.{format}\""), bytes))
}

/// `records` as one game file called `stem`, which must be safe in a header.
pub fn game_file(records: &[Record], format: &str, stem: &str) -> Result<Response> {
    let format = game_format(format)?;
    let mut writer = Writer::new(format, Vec::new());
    records.iter().try_for_each(|record| writer.write(record)).map_err(Error::bad)?;
    let is_text = format != Format::Wthor;
    let kind = if is_text { "text/plain; charset=utf-8" } else { "application/octet-stream" };
    let disposition = format!("attachment; filename=\"{stem}.{}\"", format.extension());
    Ok(file(kind, &disposition, writer.finish().map_err(Error::internal)?.0))
}

fn file(kind: &str, disposition: &str, bytes: Vec<u8>) -> Response {
    ([(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, disposition)], bytes).into_response()
}

fn game_format(name: &str) -> Result<Format> {
    let extension = match name {
        "transcript" => "txt",
        "wthor" => "wtb",
        _ => name,
    };
    Format::ALL.iter().copied().find(|format| format.extension() == extension).ok_or_else(|| {
        Error::missing("the formats are transcript, ggf, pgn, sgf, wthor, obf, jsonl, svg and png")
    })
}
