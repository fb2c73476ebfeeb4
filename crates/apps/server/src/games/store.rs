//! The table of games. `state` is the game; the other columns follow from it, for searching.

use montano_frontend::{results::game::Status, session::Time};
use montano_service::table::Table;
use rusqlite::{Connection, OptionalExtension, Params};

use crate::{
    app::now,
    contested::{self, Contested},
    error::{Error, Result},
};

pub const TABLES: &[&str] = &[
    "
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
",
    "
    -- Whether it can expire. A game from before this column cannot.
    ALTER TABLE games ADD COLUMN expires INTEGER NOT NULL DEFAULT 0;
    -- The token of a player who has deleted it, while the other has not.
    ALTER TABLE games ADD COLUMN given_up TEXT;
    CREATE INDEX games_expiring ON games (changed) WHERE expires;
",
];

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

pub fn save(connection: &Connection, table: &Table, now: Time) -> Result<()> {
    // No limit on games between computers holds up a tournament, so its games count as people's.
    let people = table.people().max(table.event.is_some().into());
    let mut statement = connection.prepare_cached(
        "INSERT INTO games (id, state, changed, listed, deadline, thinking_against, contested, expires)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO UPDATE SET
         (state, changed, listed, deadline, thinking_against, contested) = (?2, ?3, ?4, ?5, ?6, ?7),
         expires = expires AND ?8",
    )?;
    statement.execute((
        &table.id,
        serde_json::to_string(table)?,
        now,
        table.public.then(|| listing(table.session.status())),
        table.session.deadline(),
        table.computer_to_move().map(|_| people),
        contested::position_of(table).map(|position| position.to_string()),
        table.event.is_none() && table.session.result().is_none(),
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
pub fn listed(connection: &Connection, status: Status, max: u32) -> Result<Vec<Table>> {
    let since = if status == Status::Finished { 0 } else { now() - FRESH };
    let query =
        "SELECT state FROM games WHERE listed = ? AND changed > ? ORDER BY changed DESC LIMIT ?";
    tables(connection, query, (listing(status), since, max))
}

/// The games that the coach keeps out of.
pub fn contested(connection: &Connection) -> rusqlite::Result<Contested> {
    let query = "SELECT state, changed FROM games WHERE contested IS NOT NULL AND changed > ?";
    let (mut statement, contested) = (connection.prepare(query)?, Contested::default());
    for row in statement.query_map([now() - contested::MAX_THINKING_TIME], |row| row.try_into())? {
        let (state, changed): (String, Time) = row?;
        if let Ok(table) = serde_json::from_str(&state) {
            contested.note(&table, changed);
        }
    }
    Ok(contested)
}

/// Games that can expire, and have not changed since `time`.
pub fn abandoned(connection: &Connection, time: Time, max: u32) -> Result<Vec<String>> {
    texts(
        connection,
        "SELECT id FROM games WHERE expires AND changed < ? ORDER BY changed LIMIT ?",
        (time, max),
    )
}

pub fn count(connection: &Connection) -> Result<u32> {
    Ok(connection.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?)
}

/// The running games between two computers that are not stuck.
pub fn computer_games(connection: &Connection) -> Result<u32> {
    let query =
        "SELECT count(*) FROM games WHERE thinking_against = 0 AND state ->> 'trouble' IS NULL";
    Ok(connection.query_row(query, [], |row| row.get(0))?)
}
