//! A repertoire, which the browser keeps as a list of lines.

use axum::{Json, extract::State};
use montano_coach::openings::{self, Gap, Repertoire};
use montano_core::{Color, Game, Move, Rules};
use montano_frontend::results::{Discs, Side, library as result};
use serde::Deserialize;

use super::{explorer::spot, key};
use crate::{
    error::{Error, Result},
    host::Host,
};

const MAX_LINES: usize = 2000;

#[derive(Deserialize)]
pub struct Asked {
    side: Side,
    lines: Vec<String>,
    /// A line whose last move is to be taken out.
    without: Option<String>,
}

pub async fn repertoire<H: Host>(
    State(host): State<H>,
    Json(Asked { side, lines, without }): Json<Asked>,
) -> Result<Json<result::Repertoire>> {
    if lines.len() > MAX_LINES {
        return Err(Error::bad(format_args!("a repertoire has at most {MAX_LINES} lines")));
    }
    let (_place, book, color) = (host.queue()?, host.book(), Color::from(side));
    let work = move || {
        let game =
            |moves: &String| Game::from_transcript(Rules::Othello, moves).map_err(Error::bad);
        let games = lines.iter().map(game).collect::<Result<Vec<_>>>()?;
        let mut repertoire = Repertoire::new(color, &games);
        if let Some(moves) = &without {
            repertoire.remove(&game(moves)?);
        }
        let (lines, gaps) = repertoire.lines_and_gaps(&book);
        let plies = lines.iter().flat_map(Game::plies);
        let own = plies.filter(|(at, play)| at.to_move() == color && *play != Move::Pass);
        let mut marks: Vec<_> =
            own.map(|(at, play)| [key::of(&at), key::of(&key::after(&at, play))]).collect();
        marks.sort_unstable();
        marks.dedup();
        let lines = lines.iter().map(Game::transcript).collect();
        Ok(Json(result::Repertoire { lines, marks, gaps: gaps.iter().map(gap).collect() }))
    };
    host.take_turn(work).await?
}

fn gap(Gap { game, loss }: &Gap) -> result::Gap {
    let (before, _) = game.plies().last().expect("a gap is after a reply");
    result::Gap {
        moves: game.transcript(),
        opening: openings::of_game(game).map(|opening| opening.name),
        loss: Discs::new(*loss),
        before: spot(&before),
        key: key::of(&key::settled(game.position())),
    }
}
