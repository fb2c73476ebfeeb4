//! The routes, as a client on loopback uses them.

mod client;
mod games;
mod lessons;
mod support;
mod tournaments;
mod training;
