//! Reading `metrics.jsonl`.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use montano_store::Generation;
use serde::Deserialize;

/// Some 100,000 generations.
const MAX_BYTES: u64 = 64 << 20;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it has more than {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    /// serde_json counts lines from the start of this one, so its own count is left out.
    #[error("line {0}: {cause}", cause = .1.to_string().split(" at line").next().unwrap_or(""))]
    Line(usize, serde_json::Error),
}

/// Adds the generations in a file to `history`, up to the first fault. A run that has finished no
/// generation may have no file.
pub fn read(path: &Path, history: &mut Vec<Generation>) -> Result<(), Unreadable> {
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        opened => opened?,
    };
    if file.metadata()?.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let mut bytes = Vec::new();
    file.take(MAX_BYTES).read_to_end(&mut bytes)?;
    // This goes by a byte-order mark, if there is one.
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
    for (number, line) in (1..).zip(text.split_inclusive(['\n', '\r'])) {
        match parse(line) {
            Ok(generation) => history.push(generation),
            Err(_) if line.trim().is_empty() => {}
            // A copy that is under way ends in the middle of a line.
            Err(error) if error.is_eof() && !line.ends_with(['\n', '\r']) => {}
            Err(error) => return Err(Unreadable::Line(number, error)),
        }
    }
    Ok(())
}

fn parse(line: &str) -> serde_json::Result<Generation> {
    #[derive(Deserialize)]
    struct Header {
        format: String,
    }
    let Header { format } = serde_json::from_str(line)?;
    let known = Generation::FORMAT;
    if format != known {
        let cause = format_args!("the format is {format:.40}, and this release reads {known}");
        return Err(serde::de::Error::custom(cause));
    }
    serde_json::from_str(line)
}
