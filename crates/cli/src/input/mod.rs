//! Opening what a command is given: a file, standard input, or an opening.

mod games;
mod live;

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Cursor, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use montano_coach::openings;
use montano_core::{Game, Rules};
use montano_formats::{Encoding, Reader};
use montano_store::Kind;

pub use self::games::{Games, is_named};
use crate::{args::RulesArgs, output::note};

/// What messages call the input.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// The bytes of a file, and its kind if it is one of Montano's own.
pub fn open(path: &Path) -> Result<(Box<dyn BufRead>, Option<Kind>)> {
    let (mut source, mut magic) = (BufReader::new(bytes_of(path)?), Vec::new());
    source.by_ref().take(8).read_to_end(&mut magic).with_context(|| name(path))?;
    let kind = Kind::of_bytes(&magic);
    Ok((Box::new(Cursor::new(magic).chain(source)), kind))
}

/// Whether an input is all there, unlike a pipe or a terminal.
pub fn is_stored(path: &Path) -> bool {
    path != "-" && (path.is_file() || path.is_dir())
}

fn bytes_of(path: &Path) -> Result<Box<dyn Read + Send>> {
    Ok(if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(|| name(path))?)
    })
}

/// The game that an option gives by an opening's name, as moves or as a board.
pub fn opening(text: Option<&str>, rules: Rules) -> Result<Game> {
    let Some(text) = text else { return Ok(Game::new(rules)) };
    if let Some(named) = openings::by_name(text).filter(|_| rules == Rules::Othello) {
        return Ok(named.game.clone());
    }
    let mut reader = Reader::new(text.as_bytes(), rules);
    match reader.next() {
        Some(Ok(record)) => {
            reader.take_warnings().into_iter().for_each(note);
            Ok(record.game)
        }
        Some(Err(error)) if error.is_one_game() => bail!("{text:?}: {}", error.cause),
        _ => bail!(
            "{text:?} is not an opening's name, moves or a board; \
             `montano openings list` gives the names"
        ),
    }
}

/// The argument of every command that reads text.
#[derive(Clone, Copy, clap::Args)]
pub struct EncodingArgs {
    /// The encoding of the text, such as shift_jis, gbk or windows-1251 [default: as a byte order
    /// mark or an SGF's CA says, or else UTF-8]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
}

/// The arguments of a command that reads games.
#[derive(clap::Args)]
pub struct Source {
    /// Games or positions: transcripts, boards, grids, OBF, WTHOR, GGF, PGN, SGF, CSV, JSON, Edax's
    /// .edx, a dataset, a shard or a directory of shards. `-` is standard input
    pub file: PathBuf,
    /// Leave out games that cannot be read, and count them
    #[arg(long)]
    skip_bad: bool,
    /// Take only the game with this number, from 1
    #[arg(long, value_name = "N", value_parser = crate::args::games)]
    game: Option<u64>,
    /// Take only the games with this text in a player's name, in any case
    #[arg(long, value_name = "TEXT")]
    player: Option<String>,
    #[command(flatten)]
    pub rules: RulesArgs,
    #[command(flatten)]
    encoding: EncodingArgs,
}

impl Source {
    pub fn name(&self) -> String {
        name(&self.file)
    }

    pub fn rules(&self) -> Result<Rules> {
        self.rules.get()
    }

    pub fn open(&self) -> Result<Games> {
        self.open_other(&self.file)
    }

    /// Opens another file with the same options.
    pub fn open_other(&self, file: &Path) -> Result<Games> {
        Ok(self.narrow(Games::open(file, self.rules()?, self.skip_bad)?))
    }

    fn narrow(&self, games: Games) -> Games {
        games.encoding(self.encoding).only(self.game).player(self.player.as_deref())
    }

    /// As [`open`](Self::open), for a command that answers each game before it reads the next.
    pub fn open_live(&self) -> Result<Games> {
        if self.is_stored() {
            return self.open();
        }
        Ok(self.narrow(Games::open_live(&self.file, self.rules()?, self.skip_bad)?))
    }

    /// Whether the input is all there, unlike a pipe or a terminal.
    pub fn is_stored(&self) -> bool {
        is_stored(&self.file)
    }

    /// Reads the input through once, if it can be read twice, and returns its number of games.
    pub fn check(&self) -> Result<Option<u64>> {
        if !self.is_stored() {
            return Ok(None);
        }
        self.open()?.quiet().try_fold(0, |count, record| record.map(|_| count + 1)).map(Some)
    }
}
