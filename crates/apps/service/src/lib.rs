//! The routes behind Montano's page that need no other visitor: games, study and lessons.
//!
//! They do no I/O. A [`Host`] gives them storage, time and turns on the engine: the server with
//! SQLite and threads, and the browser with IndexedDB and a worker.
//!
//! `docs/routes.md` describes the routes.

/// Errors as HTTP answers.
pub mod error;
pub mod files;
mod frame;
pub mod games;
mod host;
mod lessons;
mod library;
pub mod limits;
pub mod opponent;
mod practice;
pub mod request;
mod routes;
pub mod secret;
mod study;
pub mod table;

pub use host::{Alarm, Host, Offer};
pub use routes::routes;
