//! Whether `Key: value` lines between two games close the first or head the second.

use super::{Kind, Passage};
use crate::fields::{Field, Fields};

/// How many lines a game's fields may stand above it.
const TALLEST_HEADING: usize = 16;

impl Passage<'_, '_> {
    /// Whether fields under the game are its own, and not the heading of the next.
    pub(super) fn owns(&mut self, fields: &Fields, adjacent: bool) -> bool {
        if fields.0.keys().any(|&field| self.fields.has(field) && field != Field::Notes) {
            return false;
        }
        if fields.has(Field::Mover) {
            return !self.has_grid && !matches!(self.game_below(false), Some(Kind::Board));
        }
        // A blank line ties fields to the game on their other side.
        adjacent && !self.has_heading
            || fields.0.keys().all(|&field| field.is_of_result())
            || self.game_below(adjacent || !self.has_heading).is_none()
    }

    /// The start of a game in the next few lines, which may be cut off by a blank one.
    fn game_below(&mut self, until_blank: bool) -> Option<Kind> {
        let mut last = None;
        for index in 0..TALLEST_HEADING {
            let number = self.lines.peek(index)?.number;
            if until_blank && last.replace(number).is_some_and(|last| number > last + 1) {
                break;
            }
            match Kind::at(self.lines, index, self.rules)? {
                Kind::Moves(moves) if moves.squares().is_empty() => {}
                found @ (Kind::Moves(_) | Kind::Board | Kind::Grid(_)) => return Some(found),
                _ => {}
            }
        }
        None
    }
}
