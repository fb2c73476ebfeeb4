//! Telling game files, shards and datasets apart, by their contents.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Cursor, Read},
    iter,
    path::Path,
};

use montano_core::Rules;
use montano_formats::{Encoding, Reader};
use montano_selfplay::{Shard, shard_paths};
use montano_store::Kind;

use crate::{
    Entry, SourceError,
    read::{self, Entries},
};

/// The games and positions of a game file, a shard, a directory of shards or a dataset, in constant
/// memory.
///
/// It goes on after an error of [one entry](SourceError::is_one_entry) or of one shard, and ends
/// after any other.
pub struct Source(Kinds);

enum Kinds {
    Games(Box<Reader<'static>>),
    Labelled(Entries),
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
            return Ok(Self(Kinds::Labelled(read::npz::open(seekable(stream, path)?)?)));
        } else if start.starts_with(b"PAR1") {
            #[cfg(feature = "parquet")]
            return Ok(Self(Kinds::Labelled(read::parquet::open(seekable(stream, path)?)?)));
            #[cfg(not(feature = "parquet"))]
            return Err(SourceError::File(crate::error::NO_PARQUET.to_owned()));
        } else if let Some(separator) = read::csv::separator(start) {
            return Ok(Self(Kinds::Labelled(read::csv::open(stream, separator)?)));
        } else if start.starts_with(b"M") {
            stream.by_ref().take(8).read_to_end(&mut magic)?;
        }
        let is_own = Kind::of_bytes(&magic).is_some();
        let whole = Cursor::new(magic).chain(stream);
        if is_own {
            let shard = Shard::read(whole).map_err(|cause| SourceError::File(cause.to_string()))?;
            return Ok(Self(Kinds::Labelled(read::shards::open(iter::once(Ok(shard))))));
        }
        let reader = path.into_iter().fold(Reader::new(whole, rules), Reader::at);
        Ok(Self(Kinds::Games(Box::new(reader))))
    }

    /// Says how a game file's text is encoded, as [`Reader::encoding`] does.
    pub fn set_encoding(&mut self, encoding: Option<Encoding>) {
        self.change(|reader| reader.encoding(encoding));
    }

    /// For a game file whose writer awaits an answer to each game, as [`Reader::live`] is.
    #[must_use]
    pub fn live(mut self, ready: impl FnMut() -> bool + 'static) -> Self {
        self.change(|reader| reader.live(ready));
        self
    }

    fn change(&mut self, change: impl FnOnce(Reader<'static>) -> Reader<'static>) {
        if let Kinds::Games(reader) = &mut self.0 {
            let idle = Reader::new(io::empty(), Rules::Othello);
            **reader = change(std::mem::replace(reader, idle));
        }
    }

    /// What a user should know about how the file was read, since the last call.
    pub fn take_remarks(&mut self) -> Vec<String> {
        match &mut self.0 {
            Kinds::Games(reader) => reader.take_remarks(),
            Kinds::Labelled(_) => Vec::new(),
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
        let read = match &mut self.0 {
            Kinds::Games(reader) => reader.next()?.map(Entry::from).map_err(SourceError::from),
            Kinds::Labelled(entries) => entries.next()?,
        };
        if let Err(SourceError::File(_) | SourceError::Io(_)) = read {
            self.0 = Kinds::Labelled(Box::new(iter::empty()));
        }
        Some(read)
    }
}
