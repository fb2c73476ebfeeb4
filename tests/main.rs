//! The `montano` command as its users run it.

mod analysis;
mod fixtures;
mod games;
mod learning;
mod matches;
mod protocols;
mod real_files;
mod selfplay;
mod support;
mod terminal;
