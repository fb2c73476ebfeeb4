//! A board on eight lines, with whatever a program's console prints beside it.

use montano_core::Rules;

use super::{Written, next_row};
use crate::{
    error::Fault,
    grid::Grid,
    lines::Lines,
    symbols::{is_spacer, mover, squares, turn},
    transcript::uncommented,
};

/// Reads the diagram whose first row is `first`, which is folded and already taken from `lines`.
pub(super) fn read(first: &str, lines: &mut Lines) -> Result<Written, Fault> {
    let (mut written, mut margins) = (Written::default(), Vec::new());
    for row in 1..=8 {
        let line = if row == 1 { first.to_owned() } else { next_row(lines)? };
        let (found, margin) = squares(&line, 8);
        // The mover may follow the last row, and a caption any row.
        let is_long = row < 8 && squares(&line, 9).0 != found && turn(margin).is_none();
        if found.chars().count() != 8 || is_long {
            return Err(Fault::at(lines.number())(format!(
                "row {row} of the board does not have 8 squares"
            )));
        }
        lines.finish_line();
        written.squares += &found;
        margins.push(
            margin
                .trim_start_matches(is_spacer)
                .trim_start_matches(char::from(b'0' + row))
                .to_owned(),
        );
    }
    written.mover = margins[..7].iter().find_map(|margin| turn(margin));
    written.game = Grid::beside(&margins).map(|grid| grid.game(Rules::Othello, None));
    let last = uncommented(&margins[7]);
    let has_notes = margins[..7].iter().any(|margin| !uncommented(margin).chars().all(is_spacer));
    if !has_notes || written.mover.is_none() && mover(&last).is_some() {
        written.rest = last;
    }
    Ok(written)
}
