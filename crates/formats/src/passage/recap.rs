//! A game that its text tells twice, as in a transcript, a grid and a table of moves.

use montano_core::{Game, Move, Square};

use crate::moves::{Token, squares_in, tokens};

pub(super) fn squares(game: &Game) -> Vec<Square> {
    game.moves().iter().filter_map(|played| played.square()).collect()
}

/// Whether two lists of moves agree in so many places that they were meant for one game.
pub(super) fn are_alike(one: &[Square], other: &[Square]) -> bool {
    let same = one.iter().zip(other).filter(|(a, b)| a == b).count();
    2 * same > one.len().max(other.len())
}

/// The fault of `form`, whose moves from the one with this index on are `told`, if they are not
/// the game's.
pub(super) fn check(
    game: &[Square],
    from: usize,
    told: &[Square],
    form: &str,
) -> Result<(), String> {
    match (from..).zip(told).find(|&(index, square)| game.get(index) != Some(square)) {
        Some((index, _)) => Err(differs(index, form)),
        None => Ok(()),
    }
}

pub(super) fn differs(index: usize, form: &str) -> String {
    format!(
        "{form} and the moves above it differ at move {}, so this could be two games",
        index + 1
    )
}

/// The number that a row of a table of moves starts with, and the moves played. Each follows its
/// number, before any best move or evaluation, unless the row has nothing but moves.
pub(super) fn row(line: &str) -> Option<(u32, Vec<Square>)> {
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
