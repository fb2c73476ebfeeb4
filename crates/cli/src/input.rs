//! Games and positions from a file, a directory of shards, or standard input.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Cursor, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail};
use montano_coach::openings;
use montano_core::{Game, Rules};
use montano_formats::{Place, Reader, Record};
use montano_selfplay::{Label, Shard, shard_paths};
use montano_store::Kind;

use crate::{
    args::RulesArgs,
    output::{grouped, note},
};

/// What messages call the input.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// The bytes of a file, and its kind if it is one of Montano's own.
pub fn open(path: &Path) -> Result<(Box<dyn BufRead>, Option<Kind>)> {
    let mut source: Box<dyn BufRead> = if path == "-" {
        Box::new(io::stdin().lock())
    } else {
        Box::new(BufReader::new(File::open(path).with_context(|| name(path))?))
    };
    let mut magic = Vec::new();
    // Looking no further than it must keeps a line typed at a terminal from waiting.
    if source.fill_buf().with_context(|| name(path))?.starts_with(b"M") {
        source.by_ref().take(8).read_to_end(&mut magic).with_context(|| name(path))?;
    }
    let kind = Kind::of_bytes(&magic);
    Ok((Box::new(Cursor::new(magic).chain(source)), kind))
}

/// The game that an option gives by an opening's name, as moves or as a board.
pub fn opening(text: Option<&str>, rules: Rules) -> Result<Game> {
    let Some(text) = text else { return Ok(Game::new(rules)) };
    if let Some(named) = openings::by_name(text).filter(|_| rules == Rules::Othello) {
        return Ok(named.game.clone());
    }
    match Reader::new(text.as_bytes(), rules).next() {
        Some(Ok(record)) => Ok(record.game),
        Some(Err(error)) if error.is_one_game() => bail!("{text:?}: {}", error.cause),
        _ => bail!(
            "{text:?} is not an opening's name, moves or a board; \
             `montano openings list` gives the names"
        ),
    }
}

/// The arguments of a command that reads games.
#[derive(clap::Args)]
pub struct Source {
    /// Games or positions: transcripts, boards, OBF, WTHOR, GGF, PGN, SGF, JSON Lines, a shard or a
    /// directory of shards. `-` is standard input
    file: PathBuf,
    /// Leave out games that cannot be read, and count them
    #[arg(long)]
    skip_bad: bool,
    /// Take only the game with this number, from 1
    #[arg(long, value_name = "N", value_parser = crate::args::games)]
    game: Option<u64>,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Source {
    pub fn name(&self) -> String {
        name(&self.file)
    }

    pub fn rules(&self) -> Result<Rules> {
        self.rules.get()
    }

    pub fn open(&self) -> Result<Games> {
        let mut games = Games::open(&self.file, self.rules()?, self.skip_bad)?;
        games.only = self.game;
        Ok(games)
    }

    /// Reads the input through once, if it can be read twice, and returns its number of games.
    pub fn check(&self) -> Result<Option<u64>> {
        if self.file == Path::new("-") || !(self.file.is_file() || self.file.is_dir()) {
            return Ok(None);
        }
        let mut games = self.open()?;
        games.quiet = true;
        games.try_fold(0, |count, record| record.map(|_| count + 1)).map(Some)
    }
}

/// The games of one input. When dropped, it says how many were left out.
pub struct Games {
    name: String,
    origin: Origin,
    skip_bad: bool,
    only: Option<u64>,
    /// Whether remarks are left to a later reading.
    quiet: bool,
    /// The games met so far, bad ones included.
    met: u64,
    left_out: u64,
}

enum Origin {
    Text(Box<Reader<'static>>),
    Shards { files: std::vec::IntoIter<PathBuf>, pending: std::vec::IntoIter<Record> },
}

impl Games {
    pub fn open(path: &Path, rules: Rules, skip_bad: bool) -> Result<Self> {
        let origin = if path != "-" && path.is_dir() {
            let files = shard_paths(path)?;
            if files.is_empty() {
                bail!("{}: the directory holds no shards", path.display());
            }
            Origin::Shards { files: files.into_iter(), pending: Default::default() }
        } else {
            match open(path)? {
                (source, Some(_)) => {
                    let shard = Shard::read(source).with_context(|| name(path))?;
                    Origin::Shards {
                        files: Default::default(),
                        pending: records(&shard).into_iter(),
                    }
                }
                (source, None) if path == "-" => Origin::Text(Box::new(Reader::new(source, rules))),
                (source, None) => Origin::Text(Box::new(Reader::new(source, rules).at(path))),
            }
        };
        Ok(Self {
            name: name(path),
            origin,
            skip_bad,
            only: None,
            quiet: false,
            met: 0,
            left_out: 0,
        })
    }

    /// Stops at a game that is bad for this reason, or with `--skip-bad` counts it.
    pub fn reject(&mut self, place: Place, cause: impl std::fmt::Display) -> Result<()> {
        self.leave_out(format!("{}: {place}: {cause}", self.name))
    }

    fn remark(&self, text: std::fmt::Arguments) {
        if !self.quiet {
            note(text);
        }
    }

    fn leave_out(&mut self, message: String) -> Result<()> {
        /// Past this many, bad games are only counted.
        const MOST_NAMED: u64 = 20;
        if !self.skip_bad {
            bail!("{message}\n(--skip-bad goes on without such games)");
        }
        self.left_out += 1;
        if self.left_out <= MOST_NAMED {
            self.remark(format_args!("left out: {message}"));
        }
        Ok(())
    }

    /// The next game that is wanted and sound.
    fn advance(&mut self) -> Result<Option<Record>> {
        while self.only.is_none_or(|wanted| self.met < wanted) {
            let read = match &mut self.origin {
                Origin::Text(reader) => {
                    let (read, remarks) = (reader.next(), reader.take_remarks());
                    remarks
                        .iter()
                        .for_each(|remark| self.remark(format_args!("{}: {remark}", self.name)));
                    read
                }
                Origin::Shards { files, pending } => match pending.next() {
                    Some(mut record) => {
                        record.place.game = self.met + 1;
                        Some(Ok(record))
                    }
                    None => {
                        let Some(path) = files.next() else { break };
                        match Shard::load(&path) {
                            Ok(shard) => *pending = records(&shard).into_iter(),
                            Err(error) if self.skip_bad => {
                                self.remark(format_args!("left out a whole shard: {error}"))
                            }
                            Err(error) => bail!(error),
                        }
                        continue;
                    }
                },
            };
            let Some(read) = read else { break };
            self.met += 1;
            match read {
                Err(error) if !error.is_one_game() => bail!("{}: {error}", self.name),
                _ if self.only.is_some_and(|wanted| wanted != self.met) => {}
                Ok(record) => return Ok(Some(record)),
                Err(error) => self.leave_out(format!("{}: {error}", self.name))?,
            }
        }
        match self.only.take_if(|wanted| self.met < *wanted) {
            Some(wanted) => {
                Err(anyhow!("{}: there is no game {wanted}; it has {}", self.name, self.met))
            }
            None => Ok(None),
        }
    }
}

fn records(shard: &Shard) -> Vec<Record> {
    let mut plies = Vec::new();
    let games = shard.games().iter().map(|game| {
        game.replay(&mut plies);
        let mut record = Record::from(game.game());
        record.given = plies.iter().take_while(|ply| ply.label == Label::Unlabelled).count();
        record
    });
    games.collect()
}

impl Iterator for Games {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().transpose()
    }
}

impl Drop for Games {
    fn drop(&mut self) {
        if self.left_out > 0 {
            self.remark(format_args!(
                "{}: left out {} of {} games",
                self.name,
                grouped(self.left_out),
                grouped(self.met)
            ));
        }
    }
}
