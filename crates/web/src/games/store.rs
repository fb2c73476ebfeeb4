//! The table of games. `state` is the game; the other columns follow from it, for searching.

use montano_core::{Game, Position};
use montano_results::game::Status;
use montano_service::table::Table;
use montano_session::Time;
use rusqlite::{Connection, OptionalExtension, Params};

use crate::{
    app::now,
    error::{Error, Result},
};

pub const TABLES: &[&str] = &["
    CREATE TABLE games (
        id TEXT NOT NULL UNIQUE,
        state TEXT NOT NULL,
        changed INTEGER NOT NULL,
        listed TEXT,
        deadline INTEGER,
        thinking_against INTEGER,
        contested TEXT
    ) STRICT;
    CREATE INDEX games_listed ON games (listed, changed) WHERE listed IS NOT NULL;
    CREATE INDEX games_deadline ON games (deadline) WHERE deadline IS NOT NULL;
    CREATE INDEX games_thinking ON games (thinking_against) WHERE thinking_against IS NOT NULL;
    CREATE INDEX games_contested ON games (contested) WHERE contested IS NOT NULL;
"];

/// Many games share their first plies, so one game does not keep the coach out of them.
const COMMON_PLIES: usize = 8;
/// Nor does a game that has seen no move for this long.
const LONGEST_THOUGHT: Time = 30 * 60 * 1000;
/// After this long without a move, a game leaves the lobby.
const FRESH: Time = 24 * 3600 * 1000;

fn listing(status: Status) -> &'static str {
    match status {
        Status::Open => "open",
        Status::Running => "running",
        Status::Finished => "finished",
        Status::Cancelled => "cancelled",
    }
}

/// The same for all orientations of a position.
fn key(position: &Position) -> String {
    position.canonical().0.to_string()
}

pub fn save(connection: &Connection, table: &Table, now: Time) -> Result<()> {
    let is_contested = !table.is_coached() && table.session.plies() >= COMMON_PLIES;
    // No limit on games between computers holds up a tournament, so its games count as people's.
    let people = table.people().max(table.event.is_some().into());
    let mut statement = connection.prepare_cached(
        "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (id) DO UPDATE SET
         (state, changed, listed, deadline, thinking_against, contested) = (?2, ?3, ?4, ?5, ?6, ?7)",
    )?;
    statement.execute((
        &table.id,
        serde_json::to_string(table)?,
        now,
        table.public.then(|| listing(table.session.status())),
        table.session.deadline(),
        table.computer_to_move().map(|_| people),
        is_contested.then(|| key(&table.session.game().position())),
    ))?;
    Ok(())
}

pub fn load(connection: &Connection, id: &str) -> Result<Table> {
    let mut statement = connection.prepare_cached("SELECT state FROM games WHERE id = ?")?;
    let state: Option<String> = statement.query_row([id], |row| row.get(0)).optional()?;
    Ok(serde_json::from_str(&state.ok_or_else(Error::no_such_game)?)?)
}

fn texts(connection: &Connection, query: &str, values: impl Params) -> Result<Vec<String>> {
    let mut statement = connection.prepare_cached(query)?;
    Ok(statement.query_map(values, |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// A damaged game is left out, so that it spoils no other. Opening it tells what is wrong.
fn tables(connection: &Connection, query: &str, values: impl Params) -> Result<Vec<Table>> {
    let states = texts(connection, query, values)?;
    Ok(states.iter().filter_map(|state| serde_json::from_str(state).ok()).collect())
}

/// The games in which a clock runs or a computer is to move.
pub fn under_way(connection: &Connection) -> Result<Vec<Table>> {
    let query = "SELECT state FROM games WHERE deadline IS NOT NULL
                 UNION ALL SELECT state FROM games WHERE thinking_against IS NOT NULL";
    tables(connection, query, [])
}

pub fn out_of_time(connection: &Connection, now: Time) -> Result<Vec<String>> {
    let late = tables(connection, "SELECT state FROM games WHERE deadline <= ?", [now])?;
    Ok(late.into_iter().map(|table| table.id).collect())
}

/// Public games, the last changed first.
pub fn listed(connection: &Connection, status: Status, most: u32) -> Result<Vec<Table>> {
    let since = if status == Status::Finished { 0 } else { now() - FRESH };
    let query =
        "SELECT state FROM games WHERE listed = ? AND changed > ? ORDER BY changed DESC LIMIT ?";
    tables(connection, query, (listing(status), since, most))
}

/// Refuses if `line` reaches or passes a position that people who may have no help are playing
/// from now. The positions after it would tell as much as the position itself.
pub fn check_uncontested(connection: &Connection, line: &Game) -> Result<()> {
    let mut statement =
        connection.prepare_cached("SELECT 1 FROM games WHERE contested = ? AND changed > ?")?;
    let since = now() - LONGEST_THOUGHT;
    for position in line.positions() {
        if statement.exists((key(&position), since))? {
            return Err(Error::forbidden(
                "two people are playing this line online now, so the computer keeps out of it",
            ));
        }
    }
    Ok(())
}

pub fn count(connection: &Connection) -> Result<u32> {
    // No game is ever deleted, and this is far quicker than counting.
    Ok(connection.query_row("SELECT ifnull(max(rowid), 0) FROM games", [], |row| row.get(0))?)
}

/// The running games between two computers that are not stuck.
pub fn computer_games(connection: &Connection) -> Result<u32> {
    let query =
        "SELECT count(*) FROM games WHERE thinking_against = 0 AND state ->> 'trouble' IS NULL";
    Ok(connection.query_row(query, [], |row| row.get(0))?)
}
