//! Shell completions and man pages, made from the commands' own definitions.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use montano_store::{Existing, write_whole};

use crate::Cli;

#[derive(clap::Args)]
pub struct CompletionArgs {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

#[derive(clap::Args)]
pub struct ManArgs {
    /// Write a page for every command into this directory [default: the main page on standard
    /// output]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn completions(args: CompletionArgs) -> Result<()> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "montano", &mut script);
    print(&script)
}

pub fn man(args: ManArgs) -> Result<()> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    match args.out {
        Some(directory) => write_pages(&command, &directory),
        None => print(&page(&command)?.1),
    }
}

fn write_pages(command: &Command, directory: &Path) -> Result<()> {
    let (name, text) = page(command)?;
    write_whole(&directory.join(name), &text, Existing::Replace)?;
    command.get_subcommands().try_for_each(|command| write_pages(command, directory))
}

/// The name of a command's page, and its text.
fn page(command: &Command) -> Result<(String, Vec<u8>)> {
    let man = Man::new(command.clone()).source(concat!("Montano ", env!("CARGO_PKG_VERSION")));
    let mut text = Vec::new();
    man.render(&mut text)?;
    Ok((man.get_filename(), text))
}

fn print(bytes: &[u8]) -> Result<()> {
    io::stdout().write_all(bytes).context("standard output")
}
