//! A server in this process, with a directory of its own.

use std::{ops::Deref, path::Path};

use montano_web::{Options, Server};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{Client, Reply};

/// Over at 13-0.
pub const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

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
