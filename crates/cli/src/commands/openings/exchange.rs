//! Books to and from Edax's format.

use std::{
    fs::File,
    io::{BufReader, Cursor},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, bail};
use montano_formats::edax_book::{EdaxBookError, read_edax_book, write_edax_book};
use montano_frontend::limits;
use montano_mcts::Book;
use serde_json::json;

use crate::{
    destination, input, models,
    output::{Output, grouped, note},
};

#[derive(clap::Args)]
pub struct ImportArgs {
    /// Edax's book, such as data/book.dat
    file: PathBuf,
    /// The book file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// Keep only the first N moves of each line
    #[arg(long, value_name = "N", default_value = "60")]
    #[arg(value_parser = |text: &str| limits::count(text, 1..=60))]
    depth: u64,
}

pub fn import(args: &ImportArgs, output: Output) -> Result<()> {
    let (name, depth) = (input::name(&args.file), args.depth as u32);
    let existing = destination::existing(args.force);
    drop(destination::create(&args.out, existing)?);
    let read = if args.file != *"-" && args.file.is_file() {
        read_edax_book(BufReader::new(File::open(&args.file).with_context(|| name.clone())?), depth)
    } else {
        // The book is read twice, which a pipe cannot be.
        let mut bytes = Vec::new();
        input::open(&args.file)?.0.read_to_end(&mut bytes).with_context(|| name.clone())?;
        read_edax_book(Cursor::new(bytes), depth)
    };
    let book: Book = read.map_err(|error| match error {
        EdaxBookError::TooLarge(first_left_out) => {
            anyhow!("{name}: {error}; give --depth {}", first_left_out - 1)
        }
        _ => anyhow!("{name}: {error}"),
    })?;
    if book.is_empty() {
        bail!("{name}: the book has no moves");
    }
    book.save(&args.out, existing)?;
    let text = format!("{} positions are in {}", grouped(book.len() as u64), args.out.display());
    output.result(json!({ "positions": book.len() }), text)
}

#[derive(clap::Args)]
pub struct ExportArgs {
    /// The book: a file, or `builtin`
    book: PathBuf,
    /// The file to write, such as book.dat
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// The level that Edax credits the scores with, and grows the book at
    #[arg(long, value_name = "N", default_value = "21")]
    #[arg(value_parser = |text: &str| limits::count(text, 0..=60))]
    level: u64,
}

pub fn export(args: &ExportArgs, output: Output) -> Result<()> {
    let book = models::book(&args.book)?;
    let mut file = destination::create(&args.out, destination::existing(args.force))?;
    let written = write_edax_book(book.othello_entries(), args.level as u8, &mut file)
        .with_context(|| args.out.display().to_string())?;
    if written.positions == 0 {
        bail!(
            "{}: the book has no positions of Othello, which is all that Edax plays",
            args.book.display()
        );
    }
    file.finish()?;
    if written.kept < book.len() {
        note(format_args!(
            "left out {} positions that Edax cannot have",
            grouped((book.len() - written.kept) as u64)
        ));
    }
    if written.lost_moves > 0 {
        note(format_args!(
            "of a position's moves that leave the book, Edax keeps only the best, so {} were left out",
            grouped(written.lost_moves as u64)
        ));
    }
    let text =
        format!("{} positions are in {}", grouped(written.positions as u64), args.out.display());
    output.result(json!({ "positions": written.positions, "lost_moves": written.lost_moves }), text)
}
