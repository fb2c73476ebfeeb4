//! The tables. A tournament is its settings and its changes; `view` follows from them.

use std::collections::BTreeSet;

use montano_frontend::results::game::TimeControl;
use montano_service::{request::Token, secret};
use montano_tournament::{Change, Config, Tournament};
use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};

use super::{MAX_TOURNAMENTS, online};
use crate::error::{Error, Result};

pub const TABLES: &[&str] = &[
    "
    CREATE TABLE tournaments (
        id TEXT NOT NULL UNIQUE,
        token TEXT NOT NULL,
        version INTEGER NOT NULL DEFAULT 0,
        shown INTEGER NOT NULL DEFAULT -1,
        terms TEXT NOT NULL,
        venue TEXT NOT NULL
    ) STRICT;
    CREATE TABLE tournament_views (tournament TEXT NOT NULL UNIQUE, view TEXT NOT NULL) STRICT;
    CREATE TABLE tournament_changes (tournament TEXT NOT NULL, change TEXT NOT NULL) STRICT;
    CREATE INDEX tournament_changes_of ON tournament_changes (tournament);
    CREATE TABLE tournament_players (
        tournament TEXT NOT NULL,
        player INTEGER NOT NULL,
        token TEXT NOT NULL,
        UNIQUE (tournament, player)
    ) STRICT;
    CREATE TABLE tournament_games (
        game TEXT NOT NULL UNIQUE,
        tournament TEXT NOT NULL,
        number INTEGER NOT NULL,
        black INTEGER NOT NULL,
        white INTEGER NOT NULL,
        black_token TEXT,
        white_token TEXT,
        unattended INTEGER NOT NULL,
        UNIQUE (tournament, number)
    ) STRICT;
    CREATE INDEX tournament_games_unattended ON tournament_games (unattended) WHERE unattended;
",
    // Has each view made again, with its legend, its tie-breaks and who sits out.
    "UPDATE tournaments SET shown = -1",
];

/// How the games are played.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Venue {
    /// Whether games between people open online as they are paired.
    pub online: bool,
    pub clock: Option<TimeControl>,
}

/// A tournament's rows, not yet read.
pub struct Stored {
    id: String,
    version: i64,
    config: String,
    venue: String,
    changes: Vec<String>,
    games: BTreeSet<usize>,
}

/// A tournament as of one version.
pub struct Event {
    pub id: String,
    /// Rises with everything that is done to it.
    pub version: i64,
    pub venue: Venue,
    pub tournament: Tournament,
    /// The settings as they began, and the changes since.
    pub history: (Config, Vec<Change>),
    /// The numbers of the games that are or were online.
    pub games: BTreeSet<usize>,
}

impl Stored {
    /// Replays the changes. Call it on the engine's threads.
    pub fn open(self) -> Result<Event> {
        let Self { id, version, config, venue, changes, games } = self;
        let config: Config = serde_json::from_str(&config)?;
        let changes = changes.iter().map(|change| serde_json::from_str(change));
        let changes: Vec<Change> = changes.collect::<Result<_, _>>()?;
        let mut tournament = Tournament::new(config.clone()).map_err(Error::internal)?;
        changes.iter().try_for_each(|change| tournament.apply(change)).map_err(Error::internal)?;
        let venue = serde_json::from_str(&venue)?;
        Ok(Event { id, version, venue, tournament, history: (config, changes), games })
    }
}

fn missing() -> Error {
    Error::missing("there is no such tournament")
}

pub fn insert(connection: &Connection, event: &Event, token: &str) -> Result<()> {
    let query = "SELECT count(*) FROM tournaments";
    if connection.query_row(query, [], |row| row.get::<_, u32>(0))? >= MAX_TOURNAMENTS {
        return Err(Error::busy(format_args!(
            "the server is full: it keeps {MAX_TOURNAMENTS} tournaments"
        )));
    }
    let (config, venue) =
        (serde_json::to_string(&event.history.0)?, serde_json::to_string(&event.venue)?);
    let query = "INSERT INTO tournaments (id, token, terms, venue) VALUES (?, ?, ?, ?)";
    connection.execute(query, (&event.id, token, config, venue))?;
    Ok(())
}

pub fn load(connection: &Connection, id: &str) -> Result<Stored> {
    let query = "SELECT version, terms, venue FROM tournaments WHERE id = ?";
    let head = connection.query_row(query, [id], |row| row.try_into()).optional()?;
    let (version, config, venue) = head.ok_or_else(missing)?;
    let query = "SELECT change FROM tournament_changes WHERE tournament = ? ORDER BY rowid";
    let changes = connection
        .prepare_cached(query)?
        .query_map([id], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    let games = online::all(connection, id)?.into_iter().map(|link| link.number);
    Ok(Stored { id: id.to_owned(), version, config, venue, changes, games: games.collect() })
}

pub fn load_if_stale(connection: &Connection, id: &str) -> Result<Option<Stored>> {
    let query = "SELECT 1 FROM tournaments WHERE id = ? AND shown < version";
    connection.prepare_cached(query)?.exists([id])?.then(|| load(connection, id)).transpose()
}

/// The tournaments whose views are behind, the latest first.
pub fn stale(connection: &Connection) -> Result<Vec<String>> {
    let mut statement = connection
        .prepare("SELECT id FROM tournaments WHERE shown < version ORDER BY rowid DESC")?;
    Ok(statement.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// Adds changes as one new version, whose number it returns. Each newcomer gets a token.
pub fn append(connection: &Connection, id: &str, changes: &[Change]) -> Result<i64> {
    for change in changes {
        let query = "INSERT INTO tournament_changes VALUES (?, ?)";
        connection.prepare_cached(query)?.execute((id, serde_json::to_string(change)?))?;
        if matches!(change, Change::Enter { .. }) {
            let query = "INSERT INTO tournament_players
                         SELECT ?1, count(*), ?2 FROM tournament_players WHERE tournament = ?1";
            connection.prepare_cached(query)?.execute((id, secret::token()))?;
        }
    }
    let query = "UPDATE tournaments SET version = version + 1 WHERE id = ? RETURNING version";
    Ok(connection.query_row(query, [id], |row| row.get(0))?)
}

/// The organiser's token, and the version.
pub fn head(connection: &Connection, id: &str) -> Result<(String, i64)> {
    let query = "SELECT token, version FROM tournaments WHERE id = ?";
    connection.query_row(query, [id], |row| row.try_into()).optional()?.ok_or_else(missing)
}

/// The players' tokens, in the order of entry.
pub fn player_tokens(connection: &Connection, id: &str) -> Result<Vec<String>> {
    let query = "SELECT token FROM tournament_players WHERE tournament = ? ORDER BY player";
    Ok(connection
        .prepare_cached(query)?
        .query_map([id], |row| row.get(0))?
        .collect::<Result<_, _>>()?)
}

/// The view, as JSON.
pub fn view(connection: &Connection, id: &str) -> Result<String> {
    let query = "SELECT view FROM tournament_views WHERE tournament = ?";
    connection.query_row(query, [id], |row| row.get(0)).optional()?.ok_or_else(missing)
}

/// Returns whether it is the latest so far.
pub fn set_view(connection: &Connection, id: &str, version: i64, view: &str) -> Result<bool> {
    let query = "UPDATE tournaments SET shown = ?2 WHERE id = ?1 AND shown < ?2";
    let is_latest = connection.execute(query, (id, version))? > 0;
    if is_latest {
        connection.execute("REPLACE INTO tournament_views VALUES (?, ?)", (id, view))?;
    }
    Ok(is_latest)
}

/// The number of the player whose token it is, or none for the organiser. Others are refused.
pub fn holder(connection: &Connection, id: &str, token: &Token) -> Result<Option<usize>> {
    let is_organiser = token.is(&head(connection, id)?.0);
    match player_tokens(connection, id)?.iter().position(|own| token.is(own)) {
        None if !is_organiser => Err(Error::forbidden("this link is not one of the tournament's")),
        player => Ok(player),
    }
}
