//! A server in this process, with a directory of its own.

use std::{ops::Deref, path::Path};

use montano_server::{Options, Server};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{Client, Reply};

/// Over at 13-0.
pub const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

/// 32-32, with one pass.
pub const DRAWN: &str = "d3c5f6f5f4c3c4d2e2b4d1f3b5e3f2f1a4d6e6e7f7b6e8c6b3a5d7a3e1a6g1a2c2c7b8d8c8g8g6h6g5h5g4h4h3g7h8f8h7a8a7b7a1b2g3g2h2h1c1b1";
/// White must pass after these moves.
pub const WHITE_MUST_PASS: &str =
    "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3";

/// It has the methods of a [`Client`].
pub struct Site {
    server: Server,
    client: Client,
    pub options: Options,
    pub directory: TempDir,
}

impl Deref for Site {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Site {
    pub fn new() -> Self {
        Self::with(|_, _| {})
    }

    /// `prepare` may change the options, and put files in the directory.
    pub fn with(prepare: impl FnOnce(&mut Options, &Path)) -> Self {
        let directory = TempDir::new().unwrap();
        let database = directory.path().join("games.sqlite");
        let mut options = Options::new(montano_model::builtin(), database);
        options.address.set_port(0);
        options.rate = 100_000;
        prepare(&mut options, directory.path());
        Self::start(options, directory)
    }

    fn start(options: Options, directory: TempDir) -> Self {
        let server = Server::start(options.clone()).unwrap();
        Self { client: Client(server.address()), server, options, directory }
    }

    /// Stops the server and starts another on the same database.
    pub fn restart(self) -> Self {
        self.restart_after(|_| {})
    }

    pub fn restart_after(self, meanwhile: impl FnOnce(&mut Options)) -> Self {
        let Self { server, mut options, directory, .. } = self;
        drop(server);
        meanwhile(&mut options);
        Self::start(options, directory)
    }

    /// Plays `square` as move number `ply + 1` of the game `id`.
    pub fn play(&self, id: &str, token: &str, square: &str, ply: usize) -> Reply {
        let attempt = json!({ "move": square, "ply": ply });
        self.post_as(token, &format!("/api/games/{id}/moves"), attempt)
    }

    /// Plays on to the end of `transcript` with Black's and White's tokens, and returns the game.
    pub fn play_out(&self, id: &str, tokens: [&str; 2], transcript: &str) -> Value {
        let mut game = self.get(&format!("/api/games/{id}")).ok();
        for ply in text(&game["moves"]).len() / 2..transcript.len() / 2 {
            let token = tokens[usize::from(game["frame"]["turn"] == "white")];
            game = self.play(id, token, &transcript[2 * ply..][..2], ply).ok();
        }
        game
    }
}

#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}

/// A game and the tokens of its seats. At one screen the two are the same.
pub struct Table {
    pub id: String,
    pub black: String,
    pub white: String,
}

impl Table {
    /// The game's route, followed by `rest`.
    pub fn at(&self, rest: &str) -> String {
        format!("/api/games/{}{rest}", self.id)
    }

    pub fn tokens(&self) -> [&str; 2] {
        [&self.black, &self.white]
    }
}

pub fn computer(id: &str) -> Value {
    json!({ "type": "computer", "id": id })
}

/// A request for a game of two people at one screen, but for the fields in `changes`.
pub fn new_game(mut changes: Value) -> Value {
    for side in ["black", "white"] {
        changes.as_object_mut().unwrap().entry(side).or_insert(json!({ "type": "person" }));
    }
    changes
}

impl Site {
    /// Starts a [`new_game`].
    pub fn table(&self, changes: Value) -> Table {
        let created = self.post("/api/games", new_game(changes)).ok();
        let token = created["token"].as_str().unwrap_or_default().to_owned();
        Table { id: text(&created["game"]["id"]), black: token.clone(), white: token }
    }

    /// Starts a [`new_game`] in which White joins from another screen.
    pub fn online(&self, mut changes: Value) -> Table {
        changes["white"] = json!({ "type": "open" });
        let table = self.table(changes);
        let joined = self.post(&table.at("/seat"), json!({ "name": "Guest" })).ok();
        Table { white: text(&joined["token"]), ..table }
    }

    /// Sends `undo`, `redo` or `resign`.
    pub fn act(&self, table: &Table, token: &str, action: &str) -> Reply {
        self.post_as(token, &table.at(&format!("/{action}")), json!({}))
    }
}
