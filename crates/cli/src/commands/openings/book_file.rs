//! Reading and writing whole books, and the commands that do no more: `merge` and `cut`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use montano_coach::openings;
use montano_core::Position;
use montano_frontend::limits;
use montano_mcts::{Book, BookDraft};
use montano_store::{Existing, FileError};
use serde_json::json;

use crate::{
    destination, models,
    output::{Output, grouped},
};

pub const MAX_POSITIONS: u64 = Book::MAX_POSITIONS as u64;

/// `first`, and then every named opening if those are wanted.
pub fn roots(first: Position, named: bool) -> Vec<Position> {
    let named = openings::all().iter().filter(|_| named).map(|each| each.game.position());
    [first].into_iter().chain(named).collect()
}

pub fn add_to(draft: &mut BookDraft, book: &Book, name: &Path) -> Result<()> {
    for entry in book.entries() {
        let (position, entry) = entry.map_err(|cause| FileError::new(name, cause))?;
        draft.insert(&position, entry);
    }
    Ok(())
}

pub fn save(draft: &BookDraft, path: &Path, existing: Existing) -> Result<()> {
    let bytes = draft.encode().map_err(|cause| FileError::new(path, cause))?;
    Ok(montano_store::write_whole(path, &bytes, existing)?)
}

pub fn report(positions: usize, path: &Path, output: Output) -> Result<()> {
    let text = format!("{} positions are in {}", grouped(positions as u64), path.display());
    output.result(json!({ "positions": positions }), text)
}

#[derive(clap::Args)]
pub struct NewBookArgs {
    /// The book file to write
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl NewBookArgs {
    /// Refuses a file that cannot be written, before the work.
    pub fn check(&self) -> Result<Existing> {
        let existing = destination::existing(self.force);
        destination::create(&self.out, existing).map(|_| existing)
    }
}

#[derive(clap::Args)]
pub struct MergeArgs {
    /// The books: files, or `builtin`
    #[arg(required = true, num_args = 2..)]
    books: Vec<PathBuf>,
    #[command(flatten)]
    new: NewBookArgs,
}

pub fn merge(args: &MergeArgs, output: Output) -> Result<()> {
    let existing = args.new.check()?;
    let books = args.books.iter().map(|name| models::book(name)).collect::<Result<Vec<_>>>()?;
    for (book, name) in books.iter().zip(&args.books) {
        book.check_rules(books[0].rules()).with_context(|| name.display().to_string())?;
    }
    let total: usize = books.iter().map(|book| book.len()).sum();
    let limit = grouped(MAX_POSITIONS);
    anyhow::ensure!(total <= Book::MAX_POSITIONS, "together they have over {limit} positions");
    let mut draft = BookDraft::default();
    for (book, name) in books.iter().zip(&args.books) {
        add_to(&mut draft, book, name)?;
    }
    draft.back_up();
    save(&draft, &args.new.out, existing)?;
    report(draft.len(), &args.new.out, output)
}

#[derive(clap::Args)]
pub struct CutArgs {
    /// The book: a file, or `builtin`
    book: PathBuf,
    /// The positions to keep, the most important first
    #[arg(long, value_name = "N")]
    #[arg(value_parser = |text: &str| limits::count(text, 1..=MAX_POSITIONS))]
    positions: u64,
    /// Keep the play after every named opening too
    #[arg(long)]
    named: bool,
    #[command(flatten)]
    new: NewBookArgs,
}

pub fn cut(args: &CutArgs, output: Output) -> Result<()> {
    let (existing, book) = (args.new.check()?, models::book(&args.book)?);
    let mut draft = BookDraft::default();
    add_to(&mut draft, &book, &args.book)?;
    let roots = roots(Position::start(book.rules()), args.named);
    let draft = draft.cut_to(args.positions as usize, &roots);
    save(&draft, &args.new.out, existing)?;
    report(draft.len(), &args.new.out, output)
}
