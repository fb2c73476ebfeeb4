//! A run's metrics as a TensorBoard event file: protocol buffers in TFRecord frames.

use std::{
    fs::{self, OpenOptions},
    io::Write,
    path::Path,
};

use montano_store::{Existing, FileError, write_whole};
use prost::Message;

use super::Generation;

#[derive(Message)]
struct Event {
    #[prost(double, tag = "1")]
    wall_time: f64,
    #[prost(int64, tag = "2")]
    step: i64,
    #[prost(string, optional, tag = "3")]
    file_version: Option<String>,
    #[prost(message, optional, tag = "5")]
    summary: Option<Summary>,
}

#[derive(Message)]
struct Summary {
    #[prost(message, repeated, tag = "1")]
    value: Vec<Scalar>,
}

#[derive(Message)]
struct Scalar {
    #[prost(string, tag = "1")]
    tag: String,
    #[prost(float, optional, tag = "2")]
    simple_value: Option<f32>,
}

/// Makes the file hold `history`. TensorBoard keeps it open, so it is added to where it can be.
pub(super) fn publish(path: &Path, history: &[Generation]) -> Result<(), FileError> {
    let first = Event { file_version: Some("brain.Event:2".to_owned()), ..Event::default() };
    let events = [first].into_iter().chain(history.iter().map(event));
    let bytes: Vec<u8> = events.flat_map(|event| frame(&event.encode_to_vec())).collect();
    match fs::read(path).ok().and_then(|old| bytes.strip_prefix(&old[..])) {
        Some(new) => {
            let appended =
                OpenOptions::new().append(true).open(path).and_then(|mut file| file.write_all(new));
            appended.map_err(|error| FileError::new(path, error))
        }
        None => write_whole(path, &bytes, Existing::Replace),
    }
}

/// The step is the games so far, and the time is the run's own, so that runs line up.
fn event(line: &Generation) -> Event {
    let scalars = [
        ("loss/training", Some(line.loss)),
        ("loss/validation", line.validation_loss),
        ("loss/policy", line.policy_loss),
        ("loss/value_error", line.value_error),
        ("strength/rating", line.rating),
        ("strength/elo", Some(line.elo)),
        ("strength/score_against_best", Some(line.score_against_best)),
        ("work/generation", Some(line.generation as f64)),
        ("work/sims", Some(line.sims as f64)),
        ("work/selfplay_seconds", Some(line.selfplay_seconds)),
        ("work/train_seconds", Some(line.train_seconds)),
    ];
    let known = scalars.into_iter().filter_map(|(tag, value)| {
        Some(Scalar { tag: tag.to_owned(), simple_value: Some(value? as f32) })
    });
    Event {
        wall_time: line.total_seconds,
        step: line.total_games as i64,
        file_version: None,
        summary: Some(Summary { value: known.collect() }),
    }
}

fn frame(data: &[u8]) -> Vec<u8> {
    let checksum =
        |bytes| crc32c::crc32c(bytes).rotate_right(15).wrapping_add(0xa282_ead8).to_le_bytes();
    let length = (data.len() as u64).to_le_bytes();
    [&length[..], &checksum(&length), data, &checksum(data)].concat()
}
