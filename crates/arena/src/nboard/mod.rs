//! Version 2 of the NBoard protocol, from both ends.

mod client;
mod clock;
mod notation;
mod server;

pub(crate) use client::NBoardEngine;
pub use server::serve_nboard;
