//! Moves as numbers from 0 (a1) to 63 (h8), row by row, as in data sets for machine learning.

use montano_core::Move;

use crate::{Record, error::Fault};

/// The numbers of a text that holds nothing else, in brackets or not.
pub(crate) fn parse(text: &str) -> Option<Vec<i64>> {
    let words = text.split(|c: char| c.is_whitespace() || ",;[]()\"".contains(c));
    let numbers = words
        .filter(|word| !word.is_empty())
        .map(|word| word.strip_suffix(".0").unwrap_or(word).parse().ok());
    numbers.collect::<Option<Vec<_>>>().filter(|numbers| !numbers.is_empty())
}

/// The move with this number. 64 is a pass.
pub(crate) fn to_move(number: i64) -> Option<Move> {
    Move::from_byte(number.try_into().ok()?)
}

/// Plays the moves. A negative number is a pass where one is due, and pads a short game.
pub(crate) fn play(record: &mut Record, numbers: &[i64]) -> Result<(), Fault> {
    let played =
        numbers.iter().rposition(|&number| number >= 0).map_or(numbers.len(), |last| last + 1);
    for &number in &numbers[..played] {
        let passes = number < 0 && record.game.position().must_pass();
        let next = to_move(number).or(passes.then_some(Move::Pass)).ok_or_else(|| {
            format!("move {}: {number} is not a square (0 to 63)", record.next_move_number())
        })?;
        record.play(None, next).map_err(|fault| {
            fault.reworded(|cause| format!("{cause} (a1 is 0, and {next} is {number})"))
        })?;
    }
    Ok(())
}
