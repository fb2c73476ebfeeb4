//! The `montano` command: arguments, progress and printing.

mod args;
mod board;
mod commands;
mod destination;
mod input;
mod interrupt;
mod models;
mod output;
mod progress;

use std::process::ExitCode;

use clap::Parser;

use crate::{commands::Command, interrupt::Interrupted, output::Output};

// Training allocates and frees large tensors at every step, which the system allocator answers
// with page faults.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Reversi on an ordinary CPU: generate games, train a network on them, and play against it.
#[derive(Parser)]
#[command(name = "montano", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object a line, and nothing else, on standard output
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    match cli.command.run(Output { json: cli.json }) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever read the output has all that they wanted.
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) if error.is::<Interrupted>() => {
            output::note(&error);
            ExitCode::from(interrupt::EXIT_CODE)
        }
        Err(error) => {
            output::note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
