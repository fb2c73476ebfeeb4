use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use montano_arena::Entrant;
use montano_mcts::{Book, builtin_book};
use montano_net::Model;

use crate::limits;

/// How a [`Server`](crate::Server) is set up.
#[derive(Clone, Debug)]
pub struct Options {
    /// The model that the levels and the coach use.
    pub model: Arc<Model>,
    /// The opening book of the coach, the explorer, the drills and full strength.
    pub book: Arc<Book>,
    /// The SQLite file of games and tournaments. It is created if need be.
    pub database: PathBuf,
    /// Where to listen. Port 0 takes a free one.
    pub address: SocketAddr,
    /// Host names that the server answers to, besides `localhost` and its addresses.
    pub names: Vec<String>,
    /// The proxies whose `X-Forwarded-For` is believed to name the visitor.
    pub proxies: Vec<IpAddr>,
    /// A folder whose `.model` files are offered as opponents.
    pub models: Option<PathBuf>,
    /// Further opponents, such as other programs, each under its name.
    pub engines: Vec<(String, Entrant)>,
    /// The directory of a learning run, for the training view.
    pub run: Option<PathBuf>,
    /// Runs whose progress that view draws beside it.
    pub other_runs: Vec<PathBuf>,
    /// The threads for searches.
    pub threads: usize,
    /// The requests a second that one address may make.
    pub rate: u32,
    /// The most games in the database.
    pub max_games: u32,
    /// How long a game without a result is kept after its last change, outside tournaments.
    /// Without it, such a game goes only when the database is full, and after 30 days.
    pub expire: Option<Duration>,
    /// How long a client may take over a request, or leave its answer unread.
    pub timeout: Duration,
    /// The most connections for requests, and as many again for live updates. One address gets
    /// at most half of either.
    pub max_connections: u32,
    /// Is told what goes wrong on the server's side while it runs.
    pub on_fault: fn(&str),
}

impl Options {
    /// The default port.
    pub const PORT: u16 = 1876;
    /// The default [`rate`](Self::rate).
    pub const RATE: u32 = 100;
    /// The default [`max_games`](Self::max_games).
    pub const MAX_GAMES: u32 = 100_000;
    /// The default [`max_connections`](Self::max_connections).
    pub const MAX_CONNECTIONS: u32 = 4096;

    /// A server on loopback, which keeps one core free of searches if it has several.
    pub fn new(model: Arc<Model>, database: impl Into<PathBuf>) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            model,
            book: builtin_book(),
            database: database.into(),
            address: (Ipv4Addr::LOCALHOST, Self::PORT).into(),
            names: Vec::new(),
            proxies: Vec::new(),
            models: None,
            engines: Vec::new(),
            run: None,
            other_runs: Vec::new(),
            threads: (cores - 1).max(1),
            rate: Self::RATE,
            max_games: Self::MAX_GAMES,
            expire: None,
            timeout: limits::TIMEOUT,
            max_connections: Self::MAX_CONNECTIONS,
            on_fault: |_| {},
        }
    }
}
