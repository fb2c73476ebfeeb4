//! Telling game files, shards and datasets apart, by their contents.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Cursor, Read},
    iter, mem,
    path::{Path, PathBuf},
};

use montano_core::Rules;
use montano_formats::{Encoding, Reader};
use montano_store::Kind;

use crate::{
    Shard,
    dataset::{
        Entry, SourceError,
        read::{self, Entries},
    },
    shard_paths,
};

/// The games and positions of a game file, a shard, a directory of shards or a dataset, in constant
/// memory.
///
/// It goes on after an error of [one entry](SourceError::is_one_entry) or of one shard, and ends
/// after any other.
pub struct Source(Kinds);

enum Kinds {
    Unread(Unread),
    Games(Box<Reader<'static>>),
    Labelled(Entries),
}

/// A game file or a dataset in CSV. Telling which takes its encoding, which may be given later.
struct Unread {
    stream: Box<dyn BufRead>,
    path: Option<PathBuf>,
    rules: Rules,
    encoding: Option<Encoding>,
    ready: Option<Box<dyn FnMut() -> bool>>,
    reads_notes: bool,
}

impl Unread {
    fn open(mut self) -> Result<Kinds, SourceError> {
        let encoding = self.encoding.unwrap_or(Encoding::UTF_8);
        if let Some(separator) = read::csv::separator(self.stream.fill_buf()?, encoding) {
            return Ok(Kinds::Labelled(read::csv::open(encoding.decode(self.stream), separator)?));
        }
        let reader = Reader::new(self.stream, self.rules).encoding(self.encoding);
        let reader = self.path.as_deref().into_iter().fold(reader, Reader::at);
        let reader = self.ready.into_iter().fold(reader, Reader::live);
        Ok(Kinds::Games(Box::new(if self.reads_notes { reader.with_notes() } else { reader })))
    }
}

impl Source {
    /// Opens a file or a directory. `rules` are those of games whose format does not say.
    ///
    /// # Errors
    /// If it cannot be read, or is a directory without shards.
    pub fn open(path: &Path, rules: Rules) -> Result<Self, SourceError> {
        if !path.is_dir() {
            return Self::read(BufReader::new(File::open(path)?), Some(path), rules);
        }
        let paths = shard_paths(path).map_err(SourceError::Shard)?;
        if paths.is_empty() {
            return Err(SourceError::File("the directory holds no shards".to_owned()));
        }
        let shards = paths.into_iter().map(|path| Shard::load(&path));
        Ok(Self(Kinds::Labelled(read::shards::open(shards))))
    }

    /// Reads a stream, which is the file at `path` if one is given. It looks no further ahead than
    /// it must, so a line that is typed at a terminal does not wait for the next.
    ///
    /// # Errors
    /// If it cannot be read, or is a shard or a dataset that is damaged.
    pub fn read(
        mut stream: impl BufRead + 'static,
        path: Option<&Path>,
        rules: Rules,
    ) -> Result<Self, SourceError> {
        let (start, mut magic) = (stream.fill_buf()?, Vec::new());
        if start.starts_with(b"PK\x03\x04") {
            #[cfg(feature = "npz")]
            return Ok(Self(Kinds::Labelled(read::npz::open(seekable(stream, path)?)?)));
            #[cfg(not(feature = "npz"))]
            return Err(SourceError::File(crate::dataset::error::NO_NPZ.to_owned()));
        } else if start.starts_with(b"PAR1") {
            #[cfg(feature = "parquet")]
            return Ok(Self(Kinds::Labelled(read::parquet::open(seekable(stream, path)?)?)));
            #[cfg(not(feature = "parquet"))]
            return Err(SourceError::File(crate::dataset::error::NO_PARQUET.to_owned()));
        } else if start.starts_with(b"MONT") {
            stream.by_ref().take(8).read_to_end(&mut magic)?;
        }
        let is_own = Kind::of_bytes(&magic).is_some();
        let whole = Cursor::new(magic).chain(stream);
        if is_own {
            let shard = Shard::read(whole).map_err(|cause| SourceError::File(cause.to_string()))?;
            return Ok(Self(Kinds::Labelled(read::shards::open(iter::once(Ok(shard))))));
        }
        let (stream, path) = (Box::new(whole), path.map(Path::to_owned));
        let (encoding, ready) = (None, None);
        Ok(Self(Kinds::Unread(Unread { stream, path, rules, encoding, ready, reads_notes: false })))
    }

    /// Says how text is encoded, as [`Reader::encoding`] does.
    pub fn set_encoding(&mut self, encoding: Option<Encoding>) {
        if let Kinds::Unread(text) = &mut self.0 {
            text.encoding = encoding;
        }
    }

    /// Also reads variations and comments, as [`Reader::with_notes`] does.
    pub fn read_notes(&mut self) {
        if let Kinds::Unread(text) = &mut self.0 {
            text.reads_notes = true;
        }
    }

    /// For a game file whose writer awaits an answer to each game, as [`Reader::live`] is.
    #[must_use]
    pub fn live(mut self, ready: impl FnMut() -> bool + 'static) -> Self {
        if let Kinds::Unread(text) = &mut self.0 {
            text.ready = Some(Box::new(ready));
        }
        self
    }

    /// What a user should know about how the file was read, since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        match &mut self.0 {
            Kinds::Games(reader) => reader.take_warnings(),
            Kinds::Unread(_) | Kinds::Labelled(_) => Vec::new(),
        }
    }
}

/// The stream as a file, since both archives are read from their end.
fn seekable(mut stream: impl Read, path: Option<&Path>) -> io::Result<File> {
    if let Some(path) = path.filter(|path| path.is_file()) {
        return File::open(path);
    }
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut stream, &mut copy)?;
    Ok(copy)
}

impl Iterator for Source {
    type Item = Result<Entry, SourceError>;

    fn next(&mut self) -> Option<Self::Item> {
        let ended = || Kinds::Labelled(Box::new(iter::empty()));
        let read = match &mut self.0 {
            Kinds::Games(reader) => reader.next()?.map(Entry::from).map_err(SourceError::from),
            Kinds::Labelled(entries) => entries.next()?,
            unread => {
                if let Kinds::Unread(text) = mem::replace(unread, ended()) {
                    match text.open() {
                        Ok(opened) => *unread = opened,
                        Err(error) => return Some(Err(error)),
                    }
                }
                return self.next();
            }
        };
        if let Err(SourceError::File(_) | SourceError::Io(_)) = read {
            self.0 = ended();
        }
        Some(read)
    }
}
