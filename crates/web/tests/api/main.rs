//! The routes, as a client on loopback uses them.

mod client;
mod database;
mod games;
mod guards;
mod lessons;
mod online;
mod study;
mod support;
mod tournaments;
mod training;
