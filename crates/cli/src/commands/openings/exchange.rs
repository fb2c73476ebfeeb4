//! Books to and from Edax's format.

use std::{
    fs::File,
    io::{BufReader, Cursor},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, bail};
use montano_core::Rules;
use montano_formats::edax_book::{EdaxBookError, Entry, read_edax_book, write_edax_book};
use montano_frontend::limits;
use montano_mcts::{Book, BookEntry};
use montano_store::FileError;
use serde_json::json;

use super::book_file::{self, MAX_POSITIONS, NewBookArgs};
use crate::{
    destination, input, models,
    output::{Output, grouped, note},
};

#[derive(clap::Args)]
pub struct ImportArgs {
    /// Edax's book, such as data/book.dat
    file: PathBuf,
    #[command(flatten)]
    new: NewBookArgs,
    /// Keep only the first N moves of each line
    #[arg(long, value_name = "N", default_value = "60")]
    #[arg(value_parser = |text: &str| limits::count(text, 1..=60))]
    depth: u64,
}

pub fn import(args: &ImportArgs, output: Output) -> Result<()> {
    let (name, depth) = (input::name(&args.file), args.depth as u32);
    let existing = args.new.check()?;
    let read = if args.file != *"-" && args.file.is_file() {
        read_edax_book(
            BufReader::new(File::open(&args.file).with_context(|| name.clone())?),
            depth,
            MAX_POSITIONS,
        )
    } else {
        // The book is read twice, which a pipe cannot be.
        let mut bytes = Vec::new();
        input::open(&args.file)?.0.read_to_end(&mut bytes).with_context(|| name.clone())?;
        read_edax_book(Cursor::new(bytes), depth, MAX_POSITIONS)
    };
    let entries = read.map_err(|error| match error {
        EdaxBookError::TooLarge { fitting, .. } => {
            anyhow!("{name}: {error}; give --depth {}", fitting - 1)
        }
        _ => anyhow!("{name}: {error}"),
    })?;
    if entries.is_empty() {
        bail!("{name}: the book has no moves");
    }
    let entries =
        entries.into_iter().map(|at| (at.position, BookEntry::from_scores(at.moves, at.level)));
    let out = &args.new.out;
    let bytes = Book::encode(entries).map_err(|cause| FileError::new(out, cause))?;
    montano_store::write_whole(out, &bytes, existing)?;
    book_file::report(Book::load(out)?.len(), out, output)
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
    /// The level that Edax is to credit every score with [default: the depth of each position's search]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = |text: &str| limits::count(text, 0..=60))]
    level: Option<u64>,
}

pub fn export(args: &ExportArgs, output: Output) -> Result<()> {
    let book = models::book(&args.book)?;
    let mut file = destination::create(&args.out, destination::existing(args.force))?;
    let mut entries = Vec::new();
    for entry in book.entries() {
        let (position, entry) = entry.map_err(|cause| FileError::new(&args.book, cause))?;
        let moves = entry.moves.iter().map(|each| (each.play, each.discs)).collect();
        let level = args.level.map_or(entry.depth.min(60), |level| level as u8);
        entries.extend((position.rules() == Rules::Othello).then_some(Entry {
            position,
            moves,
            level,
        }));
    }
    let written =
        write_edax_book(entries, &mut file).with_context(|| args.out.display().to_string())?;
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
    output.result(json!({ "positions": written.positions, "lost_moves": written.lost_moves, "level": written.level }), text)
}
