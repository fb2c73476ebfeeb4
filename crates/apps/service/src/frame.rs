use montano_coach::{Phase, openings};
use montano_core::{Color, Game, Move, SquareSet};
use montano_formats::GameResult;
use montano_frontend::results::{Both, game::Frame};

/// Where `game` stands, with all that the page shows of it.
pub fn of(game: &Game) -> Frame {
    let position = game.position();
    let last = game.moves().iter().rev().find_map(|played| played.square());
    let in_hand = |color| position.discs_in_hand(color);
    Frame {
        rules: position.rules(),
        board: position.to_string()[..64].to_owned(),
        turn: (!position.is_over()).then(|| position.to_move().into()),
        legal: names(position.legal_squares()),
        last: last.map(|square| square.to_string()),
        passed: (game.moves().last() == Some(&Move::Pass)).then(|| (!position.to_move()).into()),
        discs: Both::each(|color| position.discs(color).len()),
        in_hand: in_hand(Color::Black)
            .zip(in_hand(Color::White))
            .map(|(black, white)| Both { black, white }),
        phase: Phase::of(&position).to_string(),
        opening: openings::of_game(game).map(|opening| opening.name.to_owned()),
        result: position.result_for(Color::Black).map(|margin| GameResult::from(margin).into()),
    }
}

pub fn names(squares: SquareSet) -> Vec<String> {
    squares.into_iter().map(|square| square.to_string()).collect()
}
