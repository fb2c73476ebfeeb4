//! The `montano` command as its users run it.

mod analysis;
mod books;
mod datasets;
#[cfg(feature = "train")]
mod devices;
#[cfg(all(unix, feature = "train", feature = "serve"))]
mod docs;
#[cfg(feature = "train")]
mod fixtures;
mod games;
#[cfg(feature = "train")]
mod learning;
#[cfg(target_os = "linux")]
mod long_commands;
mod matches;
#[cfg(not(any(feature = "train", feature = "png", feature = "npz")))]
mod minimal_build;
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
#[cfg(feature = "serve")]
mod serve;
mod support;
mod terminal;
mod thinking;
mod tournaments;
#[cfg(feature = "train")]
mod training;
mod yardsticks;
