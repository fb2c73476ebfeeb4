//! Games as requests and the database give them. The server plays every forced pass at once, so
//! here a *ply* is a disc placed.

use montano_core::{Game, Move, Position, Rules, Square};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::{Error, Result};

/// Moves from the usual start, or from a position that was set up.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Line {
    pub rules: Rules,
    /// An OBF board and mover.
    pub start: Option<String>,
    /// A transcript.
    pub moves: String,
}

impl Line {
    pub fn of(game: &Game) -> Self {
        let (start, rules) = (game.start(), game.start().rules());
        let start = (start != Position::start(rules)).then(|| start.to_string());
        Self { rules, start, moves: game.transcript() }
    }

    pub fn game(&self) -> Result<Game> {
        let start = match &self.start {
            None => Position::start(self.rules),
            Some(board) if self.rules == Rules::Othello => board.parse().map_err(Error::bad)?,
            Some(_) => {
                return Err(Error::bad(
                    "a board does not say how many discs each side has left, so give a classic \
                     position as moves",
                ));
            }
        };
        let mut game = opened(start);
        for (number, pair) in (1..).zip(self.moves.as_bytes().chunks(2)) {
            let square = String::from_utf8_lossy(pair).parse().map_err(Error::bad);
            square
                .and_then(|square| place(&mut game, square))
                .map_err(|error| Error::bad(format_args!("move {number}: {error}")))?;
        }
        Ok(game)
    }
}

fn pass_if_forced(game: &mut Game) {
    // A pass is legal only when it is forced.
    let _ = game.play(Move::Pass);
}

fn opened(start: Position) -> Game {
    let mut game = Game::from_position(start);
    pass_if_forced(&mut game);
    game
}

/// Plays a square, and the pass that it may force.
pub fn place(game: &mut Game, square: Square) -> Result<()> {
    game.play(square.into()).map_err(Error::bad)?;
    pass_if_forced(game);
    Ok(())
}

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
pub fn cut(game: &Game, ply: usize) -> Result<Game> {
    let short = || Error::bad(format_args!("the game has only {} moves", plies(game)));
    stages(game).nth(ply).ok_or_else(short)
}

pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    Line::of(game).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    Line::deserialize(deserializer)?.game().map_err(de::Error::custom)
}

/// The moves, passes included, that the game's first `plies` take.
pub fn moves_in(game: &Game, plies: usize) -> usize {
    let placed = (1..).zip(game.moves()).filter(|(_, played)| played.square().is_some());
    placed.take(plies).last().map_or(0, |(count, _)| count)
}
