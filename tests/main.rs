//! The `montano` command as its users run it.

mod analysis;
mod devices;
mod fixtures;
mod games;
mod learning;
mod matches;
mod networks;
mod packaging;
mod players;
mod protocols;
mod real_files;
mod recipes;
mod selfplay;
mod serve;
mod support;
mod terminal;
mod tournaments;
mod yardsticks;
