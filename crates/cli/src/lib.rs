//! The `montano` command: arguments, progress and printing.
//!
//! It is a library so that the Python package can ship the command too. To use Montano from Rust,
//! start from `montano-core`, `montano-mcts` and `montano-train`.
//!
//! ```
//! assert_eq!(montano::main(["montano", "perft", "3"]), 0);
//! assert_eq!(montano::main(["montano", "perft", "deep"]), 2);
//! ```

mod args;
mod board;
#[cfg(feature = "train")]
mod cluster;
mod commands;
mod destination;
mod input;
mod interrupt;
#[cfg(not(all(feature = "train", feature = "serve", feature = "png")))]
mod left_out;
mod models;
mod output;
#[cfg(feature = "train")]
mod place;
mod progress;
mod recipe;

use std::ffi::OsString;

use anyhow::Result;
use clap::Parser;

#[cfg(feature = "train")]
pub use crate::cluster::cluster_main;
use crate::{commands::Command, interrupt::Interrupted, output::Output};

/// Compiles and runs the examples of the guide to the crates.
#[cfg(all(doctest, feature = "train"))]
#[doc = include_str!("../../../docs/guides/rust.md")]
struct RustGuide;

// Training allocates and frees large tensors at every step, which the system allocator answers
// with page faults.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Reversi on an ordinary CPU: generate games, train a network on them, and play against it.
#[derive(Parser)]
#[command(name = "montano", bin_name = "montano", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object a line, and nothing else, on standard output
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

/// Runs a command line, the program's name first, and returns its exit status. A command may take
/// over Ctrl-C and the global thread pool, so a process should run only one.
pub fn main(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    execute(arguments, |cli: Cli| cli.command.run(Output { json: cli.json }))
}

/// Parses `arguments` for `run`, reports any failure, and returns the exit status.
fn execute<P: Parser>(
    arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    run: impl FnOnce(P) -> Result<()>,
) -> u8 {
    // A Windows console shows escape codes as text until it is told not to.
    let _ = anstyle_query::windows::enable_ansi_colors();
    let outcome = match P::try_parse_from(arguments) {
        Ok(parsed) => run(parsed),
        Err(usage) => {
            let _ = usage.print();
            return usage.exit_code() as u8;
        }
    };
    // Inside Python, nothing else would flush an unfinished line.
    let _ = std::io::Write::flush(&mut std::io::stdout());
    match outcome {
        Ok(()) => 0,
        // Whoever read the output has all that they wanted.
        Err(error) if output::is_closed_pipe(&error) => 0,
        Err(error) if error.is::<Interrupted>() => {
            output::note(&error);
            interrupt::EXIT_CODE
        }
        Err(error) => {
            output::note(format_args!("error: {error:#}"));
            1
        }
    }
}
