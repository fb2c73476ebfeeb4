//! The games of a tournament that are played on this server, and who holds their seats.
//!
//! A game that no longer counts is *set aside*. If it has moves, it keeps its row under a negative
//! number, so that the tournament can still lead to them.

use montano_core::{Color, Game, Rules};
use montano_formats::GameResult;
use montano_frontend::{
    results::{Both, game::TimeControl},
    session::{End, Time},
};
use montano_messages::{Message, message};
use montano_service::{
    games::new_table,
    table::{Seat, Table},
};
use rusqlite::{Connection, OptionalExtension};
use serde_json::{Value, json};

use super::{MAX_SHOWN_ASIDE, MAX_UNATTENDED, seen::Seen};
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
         WHERE tournament = ? AND number > 0 ORDER BY number",
    )?;
    let links = statement.query_map([id], |row| {
        let number = |column| row.get::<_, u32>(column).map(|number| number as usize);
        let seats = [(number(2)?, row.get(4)?), (number(3)?, row.get(5)?)];
        Ok(Link { game: row.get(0)?, number: number(1)?, seats })
    })?;
    Ok(links.collect::<Result<_, _>>()?)
}

/// The numbers and the stored forms of the games from number `first` on.
pub fn states(connection: &Connection, id: &str, first: u32) -> Result<Vec<(u32, String)>> {
    let mut statement = connection.prepare_cached(
        "SELECT number, state FROM tournament_games JOIN games ON games.id = game
         WHERE tournament = ? AND number >= max(?, 1)",
    )?;
    Ok(statement.query_map((id, first), |row| row.try_into())?.collect::<Result<_, _>>()?)
}

/// The games that were set aside with their moves, the latest first.
pub fn aside(connection: &Connection, id: &str) -> Result<Value> {
    let mut statement = connection.prepare_cached(
        "SELECT game, black, white, state FROM tournament_games JOIN games ON games.id = game
         WHERE tournament = ? AND number < 0 ORDER BY number LIMIT ?",
    )?;
    let rows = statement
        .query_map((id, MAX_SHOWN_ASIDE), |row| <(String, u32, u32, String)>::try_from(row))?;
    let shown = rows.collect::<Result<Vec<_>, _>>()?.into_iter().filter_map(|row| {
        let (game, black, white, state) = row;
        let Table { session, remark, .. } = serde_json::from_str(&state).ok()?;
        let plies = session.plies();
        Some(json!({ "game": game, "black": black, "white": white, "plies": plies, 
            "remark": remark.as_ref().map(Message::to_string), "remark_message": remark }))
    });
    Ok(shown.collect())
}

/// Notes that a stored game is over, and returns its tournament and its number there.
pub fn finish(connection: &Connection, game: &str) -> Result<Option<(String, usize)>> {
    let query = "UPDATE tournament_games SET unattended = 0 WHERE game = ? AND number > 0
                 RETURNING tournament, number";
    let place = connection.query_row(query, [game], |row| <(String, u32)>::try_from(row));
    Ok(place.optional()?.map(|(id, number)| (id, number as usize)))
}

/// A game to open.
pub struct Opening {
    pub number: usize,
    pub players: [usize; 2],
    pub seats: Both<Seat>,
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    pub event: String,
}

/// What a change does to the online game of a number.
pub enum Order {
    /// Refuses the whole change if the game has since begun, or an absent player has come.
    Check(Seen),
    Open(Opening),
    /// With the remark for its players, and the game that they play instead.
    SetAside(usize, Message, Option<Opening>),
    /// The result in the table, or none if both have forfeited.
    Rule(usize, Option<GameResult>),
    StartClock(usize),
    /// A player's name, in all of their games.
    Rename(usize, String),
}

/// The online games of one tournament, during a transaction.
pub struct Hall<'a> {
    pub app: &'a App,
    pub tx: &'a Transaction<'a>,
    pub id: &'a str,
}

impl Hall<'_> {
    pub fn carry_out(&self, order: Order) -> Result<()> {
        match order {
            Order::Check(seen) => {
                seen.check_board(&games::store::load(self.tx, &self.game(seen.game)?)?)
            }
            Order::Open(opening) => self.open(opening).map(drop),
            Order::SetAside(number, remark, again) => self.set_aside(number, remark, again),
            Order::Rule(number, result) => self.rule(number, result),
            Order::StartClock(number) => {
                self.change(&self.game(number)?, |table, now| Ok(table.session.start_clock(now)?))
            }
            Order::Rename(player, name) => self.rename(player, &name),
        }
    }

    fn game(&self, number: usize) -> Result<String> {
        let query = "SELECT game FROM tournament_games WHERE tournament = ? AND number = ?";
        Ok(self.tx.query_row(query, (self.id, number as u32), |row| row.get(0))?)
    }

    fn change(
        &self,
        game: &str,
        action: impl FnOnce(&mut Table, Time) -> Result<()>,
    ) -> Result<()> {
        games::change(self.app, self.tx, game, action).map(drop)
    }

    /// Starts a game without hints or undo, whose result goes to the tournament. Returns its id.
    fn open(
        &self,
        Opening { number, players, seats, rules, clock, event }: Opening,
    ) -> Result<String> {
        let table = new_table(Game::new(rules), seats.clone(), clock, now())?;
        let mut table = Table { event: Some(event), ..table };
        table.await_players();
        games::insert(self.app, self.tx, &table)?;
        // No person's pace holds such a game back, so only their number bounds the engine's work.
        let unattended = table.people() == 0;
        let query = "SELECT count(*) FROM tournament_games WHERE unattended";
        if unattended && self.tx.query_row(query, [], |row| row.get::<_, u32>(0))? >= MAX_UNATTENDED
        {
            return Err(Error::busy(format_args!(
                "at most {MAX_UNATTENDED} games between computers can run; wait for some to end"
            )));
        }
        let [black, white] = players.map(|player| player as u32);
        let (black_token, white_token) = (seats.black.token(), seats.white.token());
        let row =
            (&table.id, self.id, number as u32, black, white, black_token, white_token, unattended);
        self.tx
            .prepare_cached("INSERT INTO tournament_games VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?
            .execute(row)?;
        Ok(table.id)
    }

    /// Ends the game if it is running. From here on it does not count.
    fn set_aside(&self, number: usize, remark: Message, again: Option<Opening>) -> Result<()> {
        let game = self.game(number)?;
        let session = games::store::load(self.tx, &game)?.session;
        let query = if session.has_begun() {
            "UPDATE tournament_games AS own SET unattended = 0, number =
             (SELECT min(min(number), 0) - 1 FROM tournament_games WHERE tournament = own.tournament)
             WHERE game = ?"
        } else {
            "DELETE FROM tournament_games WHERE game = ?"
        };
        self.tx.execute(query, [&game])?;
        // With the same tokens, the links that the players have lead on to the new game.
        let again = again.map(|opening| Opening { seats: session.seats().clone(), ..opening });
        let next = again.map(|opening| self.open(opening)).transpose()?;
        self.change(&game, |table, now| {
            // A game that the players ended themselves still shows how.
            if !table.session.is_over() || table.remark.is_some() {
                table.session.overrule(End::Cancelled, now);
            }
            (table.remark, table.next) = (Some(remark), next);
            Ok(())
        })
    }

    /// Gives the game the table's result. If it was running, its moves then reach the tournament
    /// as those of any game that ends.
    fn rule(&self, number: usize, result: Option<GameResult>) -> Result<()> {
        let game = self.game(number)?;
        finish(self.tx, &game)?;
        self.change(&game, |table, now| {
            let (end, remark) = match result {
                _ if result.is_some() && result == table.session.result() => return Ok(()),
                Some(result) => (End::Declared(result.into()), message!("remark-ruled")),
                // Its files would go on giving the result on the board.
                None if table.session.game().position().is_over() => {
                    return Err(Error::conflict(
                        "the game was played to its end; clear it before both forfeit",
                    ));
                }
                None => (End::Cancelled, message!("remark-both-forfeit")),
            };
            table.session.overrule(end, now);
            table.remark = Some(remark);
            Ok(())
        })
    }

    fn rename(&self, player: usize, name: &str) -> Result<()> {
        let mut statement = self.tx.prepare_cached(
            "SELECT game, black = ?2 FROM tournament_games WHERE tournament = ?1 AND ?2 IN (black, white)",
        )?;
        let rows = statement.query_map((self.id, player as u32), |row| row.try_into())?;
        for (game, is_black) in rows.collect::<Result<Vec<(String, bool)>, _>>()? {
            self.change(&game, |table, _| {
                let color = if is_black { Color::Black } else { Color::White };
                table.session.seat_mut(color).rename(name);
                Ok(())
            })?;
        }
        Ok(())
    }
}
