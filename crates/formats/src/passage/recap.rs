//! A game that its text tells twice, as in a transcript, a grid and a table of moves.

use montano_core::{Game, Move, Square};

use super::{Form, Kind, Passage};
use crate::{
    Record,
    error::Fault,
    fields::Field,
    fold,
    grid::Grid,
    moves::{Token, squares_in, tokens},
};

impl Passage<'_, '_> {
    /// Takes a grid that shows this game again.
    pub(super) fn take_grid(&mut self, grid: &Grid, line: u64) -> bool {
        if self.has_grid {
            return false;
        }
        let (own, is_announced) = (squares_of(&self.record.game), self.fields.has(Field::Mover));
        let outcome = match grid.game(self.rules, self.fields.mover()) {
            _ if self.fault.is_some() && (is_announced || self.has_words) => Ok(()),
            _ if self.fault.is_some() || own.is_empty() => return false,
            Ok(shown) => {
                let told = squares_of(&shown.game);
                if !is_announced && !are_alike(&own, &told) {
                    self.warnings.add(
                        format_args!("line {line}: the grid"),
                        "differs from the moves above it, so it is taken for another game",
                    );
                    return false;
                }
                let whole = if told.len() < own.len() {
                    Err(differs(told.len(), "the grid").into())
                } else {
                    Ok(())
                };
                check(&own, 0, &told, "the grid").and(whole).map_err(Fault::at(line))
            }
            Err(fault) => Err(Fault::at(line)(fault)),
        };
        self.lines.skip(grid.height);
        (self.has_grid, self.has_words) = (true, true);
        outcome.unwrap_or_else(|fault| self.fail(fault));
        true
    }

    /// Takes a line that tells the game's moves again: a table's row, or a transcript of a grid.
    pub(super) fn take_recap(&mut self, kind: &Kind, text: &str) -> bool {
        if !self.has_words && !self.has_grid {
            return false;
        }
        let (own, told) = (squares_of(&self.record.game), self.recap.unwrap_or(0));
        let squares = match (row(&fold(text)), kind) {
            (Some((number, squares)), _) if self.recap.is_some() && number > 1 => squares,
            (Some((1, squares)), _)
                if self.recap.is_none()
                    && (self.fault.is_some() || squares.first() == own.first())
                    && (self.form == Form::Grid || !self.is_game(kind)) =>
            {
                squares
            }
            (None, Kind::Moves(moves))
                if self.form == Form::Grid && told < own.len() && moves.indices.is_none() =>
            {
                let squares = moves.squares();
                let starts_alike = own.starts_with(&squares) && squares.len() >= own.len().min(10);
                if self.recap.is_none() && !starts_alike && !are_alike(&own, &squares) {
                    return false;
                }
                squares
            }
            _ => return false,
        };
        self.recap = Some(told + squares.len());
        let outcome = check(&own, told, &squares, "this line");
        self.take(outcome);
        true
    }

    /// Whether a line would read as a game of its own.
    fn is_game(&self, kind: &Kind) -> bool {
        matches!(kind, Kind::Moves(moves) if moves.play(&mut Record::from(Game::new(self.rules))).is_ok())
    }
}

fn squares_of(game: &Game) -> Vec<Square> {
    game.moves().iter().filter_map(|played| played.square()).collect()
}

/// Whether two lists of moves agree in so many places that they were meant for one game.
fn are_alike(one: &[Square], other: &[Square]) -> bool {
    let same = one.iter().zip(other).filter(|(a, b)| a == b).count();
    2 * same > one.len().max(other.len())
}

/// The fault of `form`, whose moves from the one with this index on are `told`, if they are not
/// the game's.
fn check(game: &[Square], from: usize, told: &[Square], form: &str) -> Result<(), Fault> {
    match (from..).zip(told).find(|&(index, square)| game.get(index) != Some(square)) {
        Some((index, _)) => Err(differs(index, form).into()),
        None => Ok(()),
    }
}

fn differs(index: usize, form: &str) -> String {
    format!(
        "{form} and the moves above it differ at move {}, so this could be two games",
        index + 1
    )
}

/// The number that a row of a table of moves starts with, and the moves played. Each follows its
/// number, before any best move or evaluation, unless the row has nothing but moves.
fn row(line: &str) -> Option<(u32, Vec<Square>)> {
    let all: Vec<Token> = tokens(line).collect();
    let [Token::Number(first) | Token::Numbering(first), Token::Move(_) | Token::Side(_), ..] =
        all[..]
    else {
        return None;
    };
    let named: Vec<Square> = squares_in(line).collect();
    let mut led = Vec::new();
    for (before, word) in line.split_whitespace().zip(line.split_whitespace().skip(1)) {
        let is_number = before.strip_suffix(':').is_some_and(|digits| digits.parse::<u8>().is_ok());
        led.extend(word.parse::<Move>().ok().filter(|_| is_number).map(Move::square));
    }
    Some((first, if led.is_empty() { named } else { led.into_iter().flatten().collect() }))
}
