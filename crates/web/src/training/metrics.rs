//! Reading `metrics.jsonl`.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use serde::{Deserialize, Serialize};

const FORMAT: &str = "montano-metrics/1";
/// Some 100,000 generations.
const MOST_BYTES: u64 = 64 << 20;

/// What the page shows of a line. A figure that is missing is a gap in its plot.
#[derive(Debug, Deserialize, Serialize)]
pub struct Generation {
    pub generation: u64,
    pub best: Option<u64>,
    elo: Option<f64>,
    elo_low: Option<f64>,
    elo_high: Option<f64>,
    loss: Option<f64>,
    validation_loss: Option<f64>,
    value_error: Option<f64>,
    sims: Option<u64>,
    games: Option<u64>,
    samples: Option<u64>,
    selfplay_seconds: Option<f64>,
    train_seconds: Option<f64>,
    total_games: Option<u64>,
    total_seconds: Option<f64>,
}

/// Adds the generations in a file to `history`, up to the first fault. A run that has finished no
/// generation may have no file.
pub fn read(path: &Path, history: &mut Vec<Generation>) -> Result<(), String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| {
        if file.metadata()?.len() > MOST_BYTES {
            return Err(io::Error::other(format!("it has more than {} MiB", MOST_BYTES >> 20)));
        }
        file.take(MOST_BYTES).read_to_end(&mut bytes)
    });
    if let Some(error) = read.err().filter(|error| error.kind() != io::ErrorKind::NotFound) {
        return Err(error.to_string());
    }
    // This goes by a byte-order mark, if there is one.
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
    for (number, line) in (1..).zip(text.split_inclusive(['\n', '\r'])) {
        match parse(line) {
            Ok(generation) => history.push(generation),
            Err(_) if line.trim().is_empty() => {}
            // A copy that is under way ends in the middle of a line.
            Err(error) if error.is_eof() && !line.ends_with(['\n', '\r']) => {}
            Err(error) => {
                let cause = error.to_string();
                return Err(format!(
                    "line {number}: {}",
                    cause.split(" at line").next().unwrap_or("")
                ));
            }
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
    if format != FORMAT {
        let cause = format_args!("the format is {format:.40}, and this release reads {FORMAT}");
        return Err(serde::de::Error::custom(cause));
    }
    serde_json::from_str(line)
}
