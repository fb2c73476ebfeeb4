//! The Go Text Protocol as Othello programs use it, from both ends.

mod client;
mod server;

pub(crate) use client::GtpEngine;
pub use server::serve_gtp;
