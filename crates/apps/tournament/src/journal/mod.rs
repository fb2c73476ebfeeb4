//! A tournament on disk: a line of JSON for its settings, then one for each change.

mod syncer;

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use montano_store::{DirectoryLock, Existing, FileError, NewFile, write_whole};
use serde_json::{Value, json};

use self::syncer::Syncer;
use crate::{Change, Config, Reason, Tournament, TournamentError};

const FORMAT: &str = "montano-tournament/1";
const FILE: &str = "tournament.jsonl";
const REPORTS: [&str; 5] = ["table.txt", "table.csv", "table.json", "table.html", "games.jsonl"];
const MAX_BYTES: u64 = 128 << 20;

/// A tournament in a directory, which no other process can change meanwhile.
///
/// A killed process loses nothing that it recorded, and a power cut at most the last second.
#[derive(Debug)]
pub struct Journal {
    tournament: Tournament,
    path: PathBuf,
    /// None after a failed write, so that nothing follows half a line.
    file: Option<File>,
    syncer: Syncer,
    _lock: DirectoryLock,
}

fn invalid(path: &Path, cause: impl ToString) -> FileError {
    FileError::new(path, io::Error::new(io::ErrorKind::InvalidData, cause.to_string()))
}

fn line(change: &Change) -> String {
    format!("{}\n", json!(change))
}

impl Journal {
    /// Whether `path` is a tournament's directory.
    pub fn is_in(path: &Path) -> bool {
        path.join(FILE).is_file()
    }

    /// Starts a tournament with these changes in a directory, which is made if need be.
    ///
    /// # Errors
    /// If it would replace a file, or cannot be written, or a change is refused.
    pub fn create(
        directory: &Path,
        config: &Config,
        changes: &[Change],
    ) -> Result<Self, FileError> {
        let text = Self::text(config, changes);
        Self::parse(text.as_bytes()).map_err(|cause| invalid(directory, cause))?;
        let lock = DirectoryLock::acquire(directory)?;
        if let Some(taken) = REPORTS.iter().find(|name| directory.join(name).exists()) {
            let cause =
                format!("a tournament here would replace {taken}; choose another directory");
            return Err(invalid(directory, cause));
        }
        write_whole(&directory.join(FILE), text.as_bytes(), Existing::Keep)?;
        Self::open_locked(directory, lock)
    }

    /// Opens a directory's tournament, to go on with it.
    ///
    /// # Errors
    /// As [`read`](Self::read), or if another process has it open.
    pub fn open(directory: &Path) -> Result<Self, FileError> {
        Self::open_locked(directory, DirectoryLock::acquire(directory)?)
    }

    fn open_locked(directory: &Path, lock: DirectoryLock) -> Result<Self, FileError> {
        let path = directory.join(FILE);
        let bytes = read_bounded(&path)?;
        let tournament = Self::parse(&bytes).map_err(|cause| invalid(&path, cause))?;
        let open = || {
            let whole = without_torn_line(&bytes);
            File::options().write(true).open(&path)?.set_len(whole.len() as u64)?;
            let mut file = File::options().append(true).open(&path)?;
            if !whole.ends_with(b"\n") {
                file.write_all(b"\n")?;
            }
            let twin = file.try_clone()?;
            Ok((file, Syncer::start(move || twin.sync_data())?))
        };
        let (file, syncer) = open().map_err(|error: io::Error| FileError::new(&path, error))?;
        Ok(Self { tournament, path, file: Some(file), syncer, _lock: lock })
    }

    /// The tournament in a directory or in its file, even while another process plays it.
    ///
    /// # Errors
    /// If there is none, or it is damaged or from a newer release.
    pub fn read(path: &Path) -> Result<Tournament, FileError> {
        if path.is_dir() && !Self::is_in(path) {
            return Err(invalid(path, "holds no tournament"));
        }
        let path = if path.is_dir() { path.join(FILE) } else { path.to_owned() };
        Self::parse(&read_bounded(&path)?).map_err(|cause| invalid(&path, cause))
    }

    /// The stored form of a tournament that began with these settings.
    pub fn text(config: &Config, changes: &[Change]) -> String {
        let heading = format!("{}\n", json!({ "format": FORMAT, "terms": config }));
        changes.iter().fold(heading, |text, change| text + &line(change))
    }

    /// Rebuilds a tournament from its stored form. A last line that was cut short is left out.
    ///
    /// # Errors
    /// With the number of a line that makes no sense.
    pub fn parse(bytes: &[u8]) -> Result<Tournament, TournamentError> {
        let text = String::from_utf8_lossy(without_torn_line(bytes));
        let text = text.trim_start_matches('\u{feff}');
        let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let damaged = |error: serde_json::Error| {
            TournamentError::from(error.to_string().replace("at line 1 column", "at column"))
        };
        let (number, heading) = lines.next().unwrap_or((1, ""));
        let mut heading: Value = serde_json::from_str(heading).unwrap_or_default();
        match heading["format"].as_str().unwrap_or_default() {
            FORMAT => {}
            format if format.starts_with("montano-tournament/") => {
                return Err(Reason::NewerJournal.into());
            }
            _ => return Err(Reason::NotAJournal.into()),
        }
        let config = serde_json::from_value(heading["terms"].take()).map_err(damaged);
        let mut tournament =
            config.and_then(Tournament::new).map_err(|cause| cause.on_line(number))?;
        for (number, line) in lines {
            let change = serde_json::from_str(line).map_err(damaged);
            change
                .and_then(|change| tournament.apply(&change))
                .map_err(|cause| cause.on_line(number))?;
        }
        Ok(tournament)
    }

    /// The tournament as it stands.
    pub fn tournament(&self) -> &Tournament {
        &self.tournament
    }

    /// Makes a change, and stores it.
    ///
    /// # Errors
    /// If it is refused, or cannot be written. After a failed write, open the journal again.
    pub fn record(&mut self, change: &Change) -> Result<(), FileError> {
        let Some(file) = &mut self.file else {
            return Err(invalid(&self.path, "an earlier change could not be written"));
        };
        self.tournament.apply(change).map_err(|cause| invalid(&self.path, cause))?;
        let written = file.write_all(line(change).as_bytes()).and_then(|()| self.syncer.request());
        written.map_err(|error| {
            self.file = None;
            FileError::new(&self.path, error)
        })
    }

    /// Waits until all changes are on disk.
    pub fn sync(&self) -> Result<(), FileError> {
        let synced = self.file.as_ref().map_or(Ok(()), File::sync_data);
        synced.map_err(|error| FileError::new(&self.path, error))
    }

    /// Writes the cross table in each form, and the games, beside the journal.
    ///
    /// # Errors
    /// If a file cannot be written.
    pub fn publish(&self) -> Result<(), FileError> {
        self.sync()?;
        let table = self.tournament.table();
        let [text, csv, json, html, path] = REPORTS.map(|name| self.path.with_file_name(name));
        let put = |path: &Path, text: String| write_whole(path, text.as_bytes(), Existing::Replace);
        put(&text, table.text())?;
        put(&csv, table.csv())?;
        put(&json, table.json())?;
        put(&html, self.tournament.html())?;

        let mut file = NewFile::create(&path, Existing::Replace)?;
        let mut writer = montano_formats::Writer::new(montano_formats::Format::Jsonl, &mut file);
        let written = self.tournament.records().try_for_each(|record| writer.write(&record));
        written.map_err(|error| invalid(&path, error))?;
        file.finish()
    }
}

fn read_bounded(path: &Path) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| FileError::new(path, error))? as u64 > MAX_BYTES {
        return Err(invalid(path, format!("a tournament takes at most {} MiB", MAX_BYTES >> 20)));
    }
    Ok(bytes)
}

/// What is left without a last line that a crash cut short.
fn without_torn_line(bytes: &[u8]) -> &[u8] {
    let last = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let torn = last > 0 && serde_json::from_slice::<Value>(&bytes[last..]).is_err();
    if torn { &bytes[..last] } else { bytes }
}
