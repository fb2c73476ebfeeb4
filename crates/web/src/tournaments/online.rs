//! The games of a tournament that are played on this server, and who holds their seats.

use montano_core::{Game, Rules};
use montano_results::{Both, game::TimeControl};
use montano_service::{
    games::{Player, new_table},
    secret,
    table::Table,
};
use rusqlite::{Connection, OptionalExtension};

use super::MOST_UNATTENDED;
use crate::{
    app::{App, now},
    database::Transaction,
    error::{Error, Result},
    games,
};

pub struct Link {
    /// The stored game.
    pub game: String,
    /// Its number in the tournament.
    pub number: usize,
    /// Black's and White's numbers, and the tokens of their seats.
    pub seats: [(usize, Option<String>); 2],
}

pub fn all(connection: &Connection, id: &str) -> Result<Vec<Link>> {
    let mut statement = connection.prepare_cached(
        "SELECT game, number, black, white, black_token, white_token FROM tournament_games
         WHERE tournament = ? ORDER BY number",
    )?;
    let links = statement.query_map([id], |row| {
        let number = |column| row.get::<_, u32>(column).map(|number| number as usize);
        let seats = [(number(2)?, row.get(4)?), (number(3)?, row.get(5)?)];
        Ok(Link { game: row.get(0)?, number: number(1)?, seats })
    })?;
    Ok(links.collect::<Result<_, _>>()?)
}

/// Notes that a stored game is over, and returns its tournament and its number there.
pub fn finish(connection: &Connection, game: &str) -> Result<Option<(String, usize)>> {
    let query =
        "UPDATE tournament_games SET unattended = 0 WHERE game = ? RETURNING tournament, number";
    let place = connection.query_row(query, [game], |row| <(String, u32)>::try_from(row));
    Ok(place.optional()?.map(|(id, number)| (id, number as usize)))
}

/// A game to open.
pub struct Opening {
    pub number: usize,
    pub players: [usize; 2],
    pub seats: Both<Player>,
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    pub event: String,
}

/// Starts a game without hints or undo, whose result goes to the tournament.
pub fn open(app: &App, tx: &Transaction, id: &str, opening: Opening) -> Result<()> {
    let Both { black, white } = opening.seats;
    let seats = Both { black: black.seat(&secret::token())?, white: white.seat(&secret::token())? };
    let table = new_table(Game::new(opening.rules), seats.clone(), opening.clock, now())?;
    let table = Table { event: Some(opening.event), ..table };
    games::insert(app, tx, &table)?;
    let (game, black_token, white_token) = (&table.id, seats.black.token(), seats.white.token());
    let (number, [black, white]) = (opening.number as u32, opening.players.map(|p| p as u32));
    // No person's pace holds such a game back, so only their number bounds the engine's work.
    let unattended = black_token.is_none() && white_token.is_none();
    let query = "SELECT count(*) FROM tournament_games WHERE unattended";
    if unattended && tx.query_row(query, [], |row| row.get::<_, u32>(0))? >= MOST_UNATTENDED {
        return Err(Error::busy(format_args!(
            "at most {MOST_UNATTENDED} games between computers can run; wait for some to end"
        )));
    }
    let row = (game, id, number, black, white, black_token, white_token, unattended);
    tx.prepare_cached("INSERT INTO tournament_games VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?
        .execute(row)?;
    Ok(())
}

/// Ends the game if it is running. From here on it is nothing to the tournament.
pub fn close(app: &App, tx: &Transaction, id: &str, number: usize) -> Result<()> {
    let query = "DELETE FROM tournament_games WHERE tournament = ? AND number = ? RETURNING game";
    let game: String = tx.query_row(query, (id, number as u32), |row| row.get(0))?;
    games::cancel(app, tx, &game)
}
