//! A dataset's rows again, also after another program has changed them and saved the file.

pub(crate) mod csv;
pub(crate) mod npz;
#[cfg(feature = "parquet")]
pub(crate) mod parquet;
pub(crate) mod shards;

use montano_core::{Margin, Position};
use montano_formats::Place;
use montano_selfplay::LabelledPosition;

use crate::{
    Entry, SourceError,
    columns::{EXACT, GAME, MOVE, MOVE_SCORES, POSITION, RESULT, SCORE},
};

pub(crate) type Entries = Box<dyn Iterator<Item = Result<Entry, SourceError>>>;

/// The columns that are read. A table must have the first two.
const READ: [&str; 7] = [POSITION, SCORE, EXACT, MOVE, GAME, RESULT, MOVE_SCORES];

/// The entry of a row whose labels fit its position, or the row's error.
fn entry(row: Result<LabelledPosition, String>, place: Place) -> Result<Entry, SourceError> {
    match row.and_then(|row| row.checked().map_err(|error| error.to_string())) {
        Ok(row) => Ok(Entry::of_position(row, place)),
        Err(cause) => Err(match place.line {
            Some(line) => SourceError::Row(format!("line {line}"), cause),
            None => SourceError::Row(format!("row {}", place.game), cause),
        }),
    }
}

/// The row with this number, from the text of its cells in the order of [`READ`]. A cell that is
/// not there is empty.
fn parse(cells: [&str; 7], row: u64) -> Result<LabelledPosition, String> {
    let [position, score, exact, played, game, result, move_scores] = cells.map(str::trim);
    let position = position.parse().map_err(|error| format!("{POSITION}: {error}"))?;
    let exact = match &*exact.to_lowercase() {
        "true" => Some(1.0),
        "false" => Some(0.0),
        text => number(EXACT, text)?,
    };
    let numbers = [number(SCORE, score)?, exact, number(GAME, game)?, number(RESULT, result)?];
    let mut labelled = with_numbers(position, row, numbers)?;
    if !played.is_empty() {
        labelled.played = Some(played.parse().map_err(|error| format!("{MOVE}: {error}"))?);
    }
    for pair in move_scores.split_whitespace() {
        let scored = pair
            .split_once(':')
            .and_then(|(square, score)| Some((square.parse().ok()?, score.parse().ok()?)));
        let wrong = || format!("{MOVE_SCORES} has {pair:.24}: expected pairs such as g8:18");
        labelled.move_scores.push(scored.ok_or_else(wrong)?);
    }
    Ok(labelled)
}

/// A number, with a decimal point or comma, unless the cell is empty or NaN.
fn number(column: &str, text: &str) -> Result<Option<f64>, String> {
    match text.replace(',', ".").parse::<f64>() {
        Ok(number) => Ok(Some(number).filter(|number| !number.is_nan())),
        Err(_) if text.is_empty() => Ok(None),
        Err(_) => Err(format!("{column} is {text:.24}: expected a number")),
    }
}

/// A position with the labels that every format has as numbers. Without a game, each row is one.
fn with_numbers(
    position: Position,
    row: u64,
    [score, exact, game, result]: [Option<f64>; 4],
) -> Result<LabelledPosition, String> {
    let whole = |column, number: Option<f64>, least: i64, most: i64| match number {
        Some(found) if found.fract() != 0.0 || found < least as f64 || found > most as f64 => {
            Err(format!("{column} is {found}: expected a whole number from {least} to {most}"))
        }
        _ => Ok(number.map(|found| found as i64)),
    };
    let game = whole(GAME, game, 0, i64::MAX)?.map_or(row, |game| game as u64);
    let mut labelled = LabelledPosition::new(position, game);
    labelled.score = score.map(|score| score as f32);
    labelled.exact = whole(EXACT, exact, 0, 1)? == Some(1) && score.is_some();
    labelled.result = whole(RESULT, result, -64, 64)?.map(|discs| Margin::new(discs as i32));
    Ok(labelled)
}
