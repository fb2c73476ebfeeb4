//! The `montano` command as its users run it.

mod analysis;
mod datasets;
#[cfg(feature = "train")]
mod devices;
#[cfg(feature = "train")]
mod fixtures;
mod games;
#[cfg(feature = "train")]
mod learning;
#[cfg(target_os = "linux")]
mod long_commands;
mod matches;
#[cfg(feature = "train")]
mod networks;
mod packaging;
mod players;
mod protocols;
mod puzzles;
mod real_files;
#[cfg(feature = "train")]
mod recipes;
mod selfplay;
mod serve;
mod support;
mod terminal;
mod thinking;
mod tournaments;
#[cfg(feature = "train")]
mod training;
#[cfg(not(feature = "train"))]
mod without_trainer;
mod yardsticks;
