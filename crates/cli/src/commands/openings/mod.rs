mod balanced;
mod book_file;
mod exchange;
mod grow;
mod look_up;

use anyhow::Result;
use clap::Subcommand;

use crate::{input::Source, output::Output};

#[derive(Subcommand)]
pub enum Command {
    /// List the named openings and their moves
    List,
    /// Name the opening of each game in a file
    Name(Source),
    /// Show the moves that a database's games play from a position, and how they fared
    Explore(look_up::ExploreArgs),
    /// Build a book from Montano's own search, or extend one
    Book(grow::Args),
    /// Make one book of several. Each move keeps its best known score
    Merge(book_file::MergeArgs),
    /// Make a smaller book of the positions that matter most
    Cut(book_file::CutArgs),
    /// Show a book's moves and scores in a position
    Show(look_up::ShowArgs),
    /// Make a book from one in Edax's format
    Import(exchange::ImportArgs),
    /// Write a book in Edax's format
    Export(exchange::ExportArgs),
    /// Make a list of even openings for matches
    Balanced(balanced::Args),
}

impl Command {
    pub fn run(self, output: Output) -> Result<()> {
        match self {
            Self::List => look_up::list(output),
            Self::Name(source) => look_up::name(&source, output),
            Self::Explore(args) => look_up::explore(&args, output),
            Self::Book(args) => grow::run(args, output),
            Self::Merge(args) => book_file::merge(&args, output),
            Self::Cut(args) => book_file::cut(&args, output),
            Self::Show(args) => look_up::show(&args, output),
            Self::Import(args) => exchange::import(&args, output),
            Self::Export(args) => exchange::export(&args, output),
            Self::Balanced(args) => balanced::run(args, output),
        }
    }
}
