//! Montano's server and its page: play, study, online games and tournaments in a browser.
//!
//! ```
//! use montano_web::{Options, Server};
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
mod database;
mod engine;
mod error;
mod frame;
mod games;
mod guard;
mod lessons;
mod limits;
mod line;
mod live;
mod opponents;
mod options;
mod rate;
mod request;
mod schema;
mod secret;
mod server;
mod side;
mod study;
mod tournaments;
mod training;

use app::App;
pub use error::StartError;
pub use options::Options;
pub use server::Server;
