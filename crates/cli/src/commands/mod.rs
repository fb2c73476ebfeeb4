//! One module for each command.

mod analyze;
#[cfg(feature = "serve")]
mod backup;
#[cfg(feature = "train")]
mod compare;
mod convert;
mod dataset;
#[cfg(feature = "train")]
mod devices;
mod evaluate;
mod export;
mod gtp;
mod import;
mod info;
#[cfg(feature = "train")]
pub mod learn;
mod manual;
mod matches;
mod nboard;
mod openings;
mod perft;
mod play;
mod puzzles;
mod rate;
mod recipe;
mod review;
pub mod selfplay;
#[cfg(feature = "serve")]
mod serve;
mod solve;
mod tournament;
#[cfg(feature = "train")]
mod train;

use anyhow::Result;
use clap::Subcommand;

#[cfg(not(feature = "serve"))]
use crate::left_out::{self as backup, self as serve};
#[cfg(not(feature = "train"))]
use crate::left_out::{self as compare, self as devices, self as learn, self as train};
use crate::output::Output;

#[derive(Subcommand)]
pub enum Command {
    /// Play, study and hold tournaments in a browser
    Serve(serve::Args),
    /// Copy the server's games and tournaments, even while it runs
    Backup(backup::Args),
    /// Play the computer or a friend in the terminal
    Play(play::Args),
    /// Learn from nothing or from a model: self-play, training and matches in a loop
    Learn(Box<learn::Args>),
    /// Tell which recipe learns better, from runs with several seeds
    Compare(compare::Args),
    /// Print the default recipe for learning, with the reason for each value
    Recipe(recipe::Args),
    /// Generate training games
    Selfplay(selfplay::Args),
    /// Train a model on shards of games
    Train(Box<train::Args>),
    /// Measure a model or a search against exact answers, or a model on shards
    Evaluate(evaluate::Args),
    /// List the devices that `train` and `learn` can use, or check them
    Devices(devices::Args),
    /// Write a model's weights as safetensors, for other frameworks
    Export(export::Args),
    /// Write positions or games as NPZ, Parquet or CSV, for other frameworks
    Dataset(Box<dataset::Args>),
    /// Turn game files into shards to train on
    Import(import::Args),
    /// Play two players against each other, and measure the difference
    Match(matches::Args),
    /// Put a player on the fixed Elo scale
    Rate(rate::Args),
    /// Play a round robin, a gauntlet or a Swiss event, and print its cross table
    Tournament(tournament::Args),
    /// Score every move of each position in a file
    Analyze(analyze::Args),
    /// Find the best move and the discs lost at each move of each game in a file
    Review(review::Args),
    /// Turn the endgame mistakes in games into puzzles, with every move solved
    Puzzles(puzzles::Args),
    /// Name openings, explore a database, and build books and balanced lists
    #[command(subcommand)]
    Openings(openings::Command),
    /// Solve each position in a file exactly
    Solve(solve::Args),
    /// Be an engine that speaks GTP on standard input and output
    Gtp(gtp::Args),
    /// Be an engine for the NBoard program
    Nboard(nboard::Args),
    /// Write games in another format, or as a diagram
    Convert(convert::Args),
    /// Describe a model, a shard, a directory of shards, a run or a book
    Info(info::Args),
    /// Count the lines of play to a depth, to check and time the rules
    Perft(perft::Args),
    /// Print a shell's script that completes commands and flags
    Completions(manual::CompletionArgs),
    /// Print the man page, or write one for every command
    Man(manual::ManArgs),
}

impl Command {
    pub fn run(self, output: Output) -> Result<()> {
        match self {
            #[cfg(feature = "serve")]
            Self::Serve(args) => serve::run(args, output),
            #[cfg(feature = "serve")]
            Self::Backup(args) => backup::run(&args, output),
            Self::Tournament(args) => tournament::run(args, output),
            Self::Play(args) => play::run(args),
            #[cfg(feature = "train")]
            Self::Learn(args) => learn::run(*args, output),
            #[cfg(feature = "train")]
            Self::Compare(args) => compare::run(&args, output),
            Self::Recipe(args) => recipe::run(args, output),
            Self::Selfplay(args) => selfplay::run(args, output),
            #[cfg(feature = "train")]
            Self::Train(args) => train::run(*args, output),
            Self::Evaluate(args) => evaluate::run(args, output),
            Self::Dataset(args) => dataset::run(*args, output),
            Self::Import(args) => import::run(args, output),
            Self::Review(args) => review::run(args, output),
            Self::Puzzles(args) => puzzles::run(args, output),
            Self::Openings(command) => command.run(output),
            Self::Nboard(args) => nboard::run(args),
            Self::Match(args) => matches::run(args, output),
            Self::Rate(args) => rate::run(args, output),
            Self::Analyze(args) => analyze::run(args, output),
            Self::Solve(args) => solve::run(args, output),
            Self::Gtp(args) => gtp::run(args),
            Self::Convert(args) => convert::run(args),
            Self::Info(args) => info::run(args, output),
            Self::Perft(args) => perft::run(args, output),
            #[cfg(feature = "train")]
            Self::Devices(args) => devices::run(args, output),
            Self::Export(args) => export::run(args, output),
            Self::Completions(args) => manual::completions(args),
            Self::Man(args) => manual::man(args),
            #[cfg(not(feature = "serve"))]
            Self::Serve(_) | Self::Backup(_) => Err(serve::error("serve")),
            #[cfg(not(feature = "train"))]
            Self::Learn(_) | Self::Compare(_) | Self::Train(_) | Self::Devices(_) => {
                Err(train::error("train"))
            }
        }
    }
}
