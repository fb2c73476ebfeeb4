//! A dataset's rows again, also after another program has changed them and saved the file.

pub(crate) mod csv;
#[cfg(feature = "npz")]
pub(crate) mod npz;
#[cfg(feature = "parquet")]
pub(crate) mod parquet;
pub(crate) mod shards;

use montano_core::{Margin, Position, Rules};
use montano_formats::{Place, fold};

use crate::{
    LabelledPosition,
    dataset::{
        Entry, SourceError,
        columns::{EXACT, GAME, IN_HAND, MOVE, MOVE_SCORES, POSITION, RESULT, RULES, SCORE},
    },
};

pub(crate) type Entries = Box<dyn Iterator<Item = Result<Entry, SourceError>>>;

/// The columns that are read. A table must have the first two.
const READ: [&str; 9] = [POSITION, SCORE, EXACT, MOVE, GAME, RESULT, MOVE_SCORES, RULES, IN_HAND];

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
fn parse(cells: [&str; 9], row: u64) -> Result<LabelledPosition, String> {
    let cells = cells.map(fold);
    let [position, score, exact, played, game, result, move_scores, rules, in_hand] =
        cells.each_ref().map(|cell| cell.trim());
    let position =
        position.trim_end_matches(';').parse().map_err(|error| format!("{POSITION}: {error}"))?;
    let is_named =
        |known: &Rules| rules.is_empty() || known.to_string().eq_ignore_ascii_case(rules);
    let unknown = || format!("{RULES} is {rules:.24}: expected a name such as othello or classic");
    let rules = Rules::ALL.into_iter().find(is_named).ok_or_else(unknown)?;
    let position = under_rules(position, rules, number(IN_HAND, in_hand)?)?;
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

/// `position` under a row's rules, with the discs that its mover has in hand.
fn under_rules(position: Position, rules: Rules, in_hand: Option<f64>) -> Result<Position, String> {
    let in_hand = in_hand.filter(|discs| *discs == f64::from(*discs as u8));
    position.under(rules, in_hand.map_or(u8::MAX, |discs| discs as u8)).ok_or_else(|| {
        format!("{IN_HAND} does not fit the board: expected the mover's discs under {rules} rules")
    })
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
    let whole = |column, number: Option<f64>, min: i64, max: i64| match number {
        Some(found) if found.fract() != 0.0 || found < min as f64 || found > max as f64 => {
            Err(format!("{column} is {found}: expected a whole number from {min} to {max}"))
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
