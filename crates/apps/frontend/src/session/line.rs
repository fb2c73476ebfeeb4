//! Games in which every forced pass is played at once, so that a *ply* is a disc placed.

use montano_core::{
    Game, IllegalMove, Move, ParseObfError, Position, Rules, Square, TranscriptError,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::results::game::Line;

/// A line that is no game.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    /// The start is no OBF board.
    #[error(transparent)]
    Board(#[from] ParseObfError),
    #[error(
        "a board does not say how many discs each side has left, so give a classic position as moves"
    )]
    /// A board cannot say which discs are in hand.
    ClassicBoard,
    /// A move is wrong.
    #[error(transparent)]
    Move(#[from] TranscriptError),
    /// The game has only this many moves.
    #[error("the game has only {0} moves")]
    TooShort(usize),
}

/// The line that gives `game`.
pub fn of(game: &Game) -> Line {
    let (start, rules) = (game.start(), game.start().rules());
    let start = (start != Position::start(rules)).then(|| start.to_string());
    Line { rules, start, moves: game.transcript() }
}

/// The game that `line` gives.
pub fn replay(line: &Line) -> Result<Game, LineError> {
    let mut game = opened(match &line.start {
        None => Position::start(line.rules),
        Some(board) if line.rules == Rules::Othello => board.parse()?,
        Some(_) => return Err(LineError::ClassicBoard),
    });
    for (number, pair) in (1..).zip(line.moves.as_bytes().chunks(2)) {
        let square = String::from_utf8_lossy(pair).parse();
        let square = square.map_err(|error| TranscriptError::Syntax(number, error))?;
        place(&mut game, square).map_err(|error| TranscriptError::Illegal(number, error))?;
    }
    Ok(game)
}

pub(crate) fn pass_if_forced(game: &mut Game) {
    // A pass is legal only when it is forced.
    let _ = game.play(Move::Pass);
}

fn opened(start: Position) -> Game {
    let mut game = Game::from_position(start);
    pass_if_forced(&mut game);
    game
}

/// Plays a square, and the pass that it may force.
pub(crate) fn place(game: &mut Game, square: Square) -> Result<(), IllegalMove> {
    game.play(square.into())?;
    pass_if_forced(game);
    Ok(())
}

/// The discs placed in `game`.
pub fn plies(game: &Game) -> usize {
    (game.start().empties() - game.position().empties()) as usize
}

/// The game at its start, and after each ply.
pub fn stages(game: &Game) -> impl Iterator<Item = Game> {
    let mut squares = game.moves().iter().filter_map(|played| played.square());
    std::iter::successors(Some(opened(game.start())), move |before| {
        let mut after = before.clone();
        place(&mut after, squares.next()?).ok().map(|()| after)
    })
}

/// The game after `ply` plies, if it has that many.
pub fn cut(game: &Game, ply: usize) -> Result<Game, LineError> {
    stages(game).nth(ply).ok_or(LineError::TooShort(plies(game)))
}

/// The moves, passes included, that the game's first `plies` take.
pub fn moves_in(game: &Game, plies: usize) -> usize {
    let placed = (1..).zip(game.moves()).filter(|(_, played)| played.square().is_some());
    placed.take(plies).last().map_or(0, |(count, _)| count)
}

/// The plies among the game's first `moves`.
pub fn plies_in(game: &Game, moves: usize) -> usize {
    game.moves().iter().take(moves).filter_map(|played| played.square()).count()
}

pub(crate) fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    of(game).serialize(serializer)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    replay(&Line::deserialize(deserializer)?).map_err(de::Error::custom)
}
