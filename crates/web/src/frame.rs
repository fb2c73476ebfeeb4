//! A position with all that the page shows of it. The page knows no rules.

use montano_coach::{Phase, openings};
use montano_core::{Color, Game, Move, Rules, SquareSet};
use serde::Serialize;

use crate::side::{Both, Side};

#[derive(Clone, Debug, Serialize)]
pub struct Frame {
    rules: Rules,
    /// `X`, `O` or `-` for each square, from a1 to h8.
    board: String,
    /// `None` when neither side can move.
    turn: Option<Side>,
    legal: Vec<String>,
    /// The last disc placed.
    last: Option<String>,
    /// The side that has just had to pass.
    passed: Option<Side>,
    discs: Both<u32>,
    in_hand: Option<Both<u8>>,
    phase: String,
    opening: Option<&'static str>,
}

impl Frame {
    /// Where `game` stands.
    pub fn of(game: &Game) -> Self {
        let position = game.position();
        let last = game.moves().iter().rev().find_map(|played| played.square());
        let in_hand = |color| position.discs_in_hand(color);
        Self {
            rules: position.rules(),
            board: position.to_string()[..64].to_owned(),
            turn: (!position.is_over()).then(|| position.to_move().into()),
            legal: names(position.legal_squares()),
            last: last.map(|square| square.to_string()),
            passed: (game.moves().last() == Some(&Move::Pass))
                .then(|| (!position.to_move()).into()),
            discs: Both::each(|color| position.discs(color).len()),
            in_hand: in_hand(Color::Black)
                .zip(in_hand(Color::White))
                .map(|(black, white)| Both { black, white }),
            phase: Phase::of(&position).to_string(),
            opening: openings::of_game(game).map(|opening| opening.name),
        }
    }
}

pub fn names(squares: SquareSet) -> Vec<String> {
    squares.into_iter().map(|square| square.to_string()).collect()
}
