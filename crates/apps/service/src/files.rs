//! Games and kifu as downloads.

use axum::{
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use montano_formats::{Format, Record, Writer, kifu};

use crate::{
    error::{Error, Result},
    host::Host,
};

/// `record` as a kifu or a game file called `stem`, which must be safe in a header.
pub(crate) async fn download(
    host: &impl Host,
    record: Record,
    format: &str,
    stem: &str,
) -> Result<Response> {
    let (kind, bytes) = match format {
        "svg" => ("image/svg+xml", kifu::svg(&record).into_bytes()),
        "png" => ("image/png", host.png(record).await?),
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
