//! Stored games of every kind: at one screen, against the computer, online, and between computers.

mod computer;
mod create;
mod offers;
mod routes;

pub use computer::take_turn;
pub use create::{Player, checked_clock, new_table};
pub(crate) use routes::routes;
