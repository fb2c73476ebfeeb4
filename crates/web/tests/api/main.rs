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
mod rulings;
mod practice;
mod shares;
mod study;
mod support;
mod tournaments;
mod training;
