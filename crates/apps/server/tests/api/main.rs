//! The routes, as a client on loopback uses them.

mod client;
mod contested;
mod database;
mod deletion;
mod desk;
mod games;
mod guards;
mod lessons;
mod library;
mod offers;
mod online;
mod practice;
mod rulings;
mod shares;
mod study;
mod support;
mod tournaments;
mod training;
