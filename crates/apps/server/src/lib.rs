//! Montano's server and its page: play, study, online games and tournaments in a browser.
//!
//! ```
//! use montano_server::{Options, Server};
//!
//! let directory = tempfile::tempdir()?;
//! let mut options = Options::new(montano_model::builtin(), directory.path().join("games.sqlite"));
//! options.address.set_port(0);
//! let server = Server::start(options)?;
//! assert!(server.address().ip().is_loopback());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod app;
mod assets;
mod backup;
mod computers;
mod connection;
mod contested;
mod database;
mod engine;
mod error;
mod external;
mod games;
mod guard;
mod host;
mod limits;
mod live;
mod models;
mod options;
mod rate;
mod room;
mod routes;
mod schema;
mod server;
mod tournaments;
mod training;
mod turns;
mod visitor;

use app::App;
pub use backup::{Backup, BackupError, back_up};
pub use error::StartError;
pub use options::Options;
pub use server::Server;
