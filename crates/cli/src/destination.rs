//! Where a command's file goes: standard output, or a path that gets all of it or nothing.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};
use montano_formats::{Format, Record, WriteError, Writer};
use montano_store::{Cause, Existing, NewFile, clear_abandoned, directory_of};

use crate::{
    interrupt,
    output::{self, grouped, note},
};

pub fn existing(force: bool) -> Existing {
    if force { Existing::Replace } else { Existing::Keep }
}

pub fn create(path: &Path, existing: Existing) -> Result<NewFile> {
    output::outlast_reader();
    clear_abandoned(directory_of(path));
    NewFile::create(path, existing).map_err(|error| match error.cause {
        Cause::Exists if existing == Existing::Keep => anyhow!("{error}; --force replaces it"),
        _ => error.into(),
    })
}

/// How much of a command's work a file holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Whole,
    /// It is kept as `NAME.part.EXT`, or with a number if that is taken, and replaces nothing.
    Part,
}

impl Extent {
    /// After Ctrl-C even an input that has ended may have been cut short, as a pipe is.
    pub fn so_far() -> Self {
        if interrupt::requested() { Self::Part } else { Self::Whole }
    }
}

pub fn name_of_part(path: &Path) -> PathBuf {
    let numbered = |number| {
        let mut ending = OsString::from("part");
        if number > 1 {
            ending.push(format!("-{number}"));
        }
        ending.extend(path.extension().into_iter().flat_map(|own| [".".as_ref(), own]));
        path.with_extension(ending)
    };
    (1..).map(numbered).find(|part| part.symlink_metadata().is_err()).expect("one is free")
}

#[derive(clap::Args)]
pub struct OutArgs {
    /// The file to write [default: standard output]
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    pub force: bool,
}

impl OutArgs {
    pub fn create(&self) -> Result<Destination> {
        Destination::create(self.out.as_deref(), self.force)
    }

    /// The file's extension in lower case.
    pub fn extension(&self) -> Option<String> {
        Some(self.out.as_deref()?.extension()?.to_string_lossy().to_lowercase())
    }
}

pub enum Destination {
    /// Standard output, a device or a pipe, with its name.
    Stream(PathBuf, BufWriter<Box<dyn Write>>),
    File(PathBuf, NewFile),
}

impl Destination {
    pub fn create(path: Option<&Path>, force: bool) -> Result<Self> {
        Ok(match path.filter(|&path| path != "-") {
            Some(path) if path.exists() && !path.is_file() && !path.is_dir() => {
                let stream = File::options()
                    .write(true)
                    .open(path)
                    .with_context(|| path.display().to_string())?;
                Self::Stream(path.to_owned(), BufWriter::new(Box::new(stream)))
            }
            Some(path) => Self::File(path.to_owned(), create(path, existing(force))?),
            None => Self::Stream("standard output".into(), BufWriter::new(Box::new(io::stdout()))),
        })
    }

    /// Completes it, after Ctrl-C as a [part](Extent::Part).
    pub fn finish(self) -> Result<()> {
        self.finish_as(Extent::so_far())
    }

    pub fn finish_as(mut self, extent: Extent) -> Result<()> {
        match self {
            Self::Stream(..) => Ok(self.flush()?),
            Self::File(_, file) if extent == Extent::Whole => Ok(file.finish()?),
            Self::File(_, file) => {
                let part = name_of_part(file.path());
                file.renamed(part.clone()).finish()?;
                note(format_args!("what was done so far is in {}", part.display()));
                Ok(())
            }
        }
    }

    /// Runs `act` on the stream, and names it in any error.
    fn with<T>(&mut self, act: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        let (result, name) = match self {
            Self::Stream(path, stream) => (act(stream), path),
            Self::File(path, file) => (act(file), path),
        };
        result.map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", name.display())))
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.with(|stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with(|stream| stream.flush())
    }
}

/// A file of games, with WTHOR's files of names beside it.
pub struct GameFile {
    writer: Writer<Destination>,
    format: Format,
    path: Option<PathBuf>,
    force: bool,
}

impl GameFile {
    pub fn format_of(path: &Path) -> Option<Format> {
        let extension = path.extension()?;
        Format::ALL
            .iter()
            .copied()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    pub fn create(path: Option<&Path>, format: Format, force: bool) -> Result<Self> {
        let destination = Destination::create(path, force)?;
        let path = path.filter(|_| matches!(destination, Destination::File(..)));
        Ok(Self {
            writer: Writer::new(format, destination),
            format,
            path: path.map(Path::to_owned),
            force,
        })
    }

    pub fn write(&mut self, record: &Record) -> Result<(), WriteError> {
        self.writer.write(record)
    }

    /// What the format has not held of the games so far.
    pub fn losses(&self) -> impl Iterator<Item = &'static str> {
        self.writer.written().losses.keys().copied()
    }

    /// Completes the files, after Ctrl-C as a [part](Extent::Part).
    pub fn finish(self) -> Result<()> {
        self.finish_as(Extent::so_far())
    }

    /// Also says what the format could not hold.
    pub fn finish_as(self, extent: Extent) -> Result<()> {
        let (destination, written) = self.writer.finish()?;
        let mut name_files = Vec::new();
        match (written.names.and_then(|names| names.files()), &self.path) {
            (Some(files), Some(path)) => {
                let (path, force) = match extent {
                    Extent::Whole => (path.clone(), self.force),
                    Extent::Part => (name_of_part(path), false),
                };
                for (extension, bytes) in files {
                    let mut file =
                        Destination::create(Some(&path.with_extension(extension)), force)?;
                    file.write_all(&bytes)?;
                    name_files.push(file);
                }
            }
            (Some(_), None) => {
                note("WTHOR keeps names in files of their own, which only --out writes")
            }
            (None, _) => {}
        }
        for file in name_files {
            file.finish_as(Extent::Whole)?;
        }
        destination.finish_as(extent)?;

        let loss = |(what, &games): (&&str, &u64)| match written.games {
            1 => what.to_string(),
            _ => format!("{what} ({} of {} games)", grouped(games), grouped(written.games)),
        };
        let losses: Vec<String> = written.losses.iter().map(loss).collect();
        if !losses.is_empty() {
            note(format_args!("{} cannot hold these in full: {}", self.format, losses.join(", ")));
        }
        Ok(())
    }
}

/// The kifu of a game as a PNG picture, if this build can draw one.
pub fn png(record: &Record) -> Result<Vec<u8>> {
    #[cfg(feature = "png")]
    return Ok(montano_formats::kifu::png(record));
    #[cfg(not(feature = "png"))]
    Err(record).map_err(|_| crate::left_out::error("png"))
}
