use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::{Cause, FileError};

/// How the names of files that are still being written begin.
const PARTIAL_PREFIX: &str = ".montano-partial-";

/// What to do when a file is already at the path being written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Leave it and fail.
    Keep,
    /// Replace it in one step.
    Replace,
}

/// A file that appears at its path only once it is [finished](Self::finish).
#[derive(Debug)]
pub struct NewFile {
    path: PathBuf,
    existing: Existing,
    partial: BufWriter<NamedTempFile>,
}

impl NewFile {
    /// Starts a file, and the directories above it.
    ///
    /// # Errors
    /// If nothing could be put at `path`, so that a caller can fail before its work.
    pub fn create(path: &Path, existing: Existing) -> Result<Self, FileError> {
        // Replacing a link means replacing the file that it leads to.
        let target = path.is_symlink().then(|| path.canonicalize().ok()).flatten();
        let path = target.as_deref().filter(|_| existing == Existing::Replace).unwrap_or(path);
        let start = || -> Result<NamedTempFile, Cause> {
            if path.is_dir() {
                return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
            }
            if path.exists() && (existing == Existing::Keep || !path.is_file()) {
                return Err(Cause::Exists);
            }
            let directory = directory_of(path);
            fs::create_dir_all(directory)?;
            Ok(start_partial(directory)?)
        };
        let partial = start().map_err(|cause| FileError::new(path, cause))?;
        Ok(Self { path: path.to_owned(), existing, partial: BufWriter::new(partial) })
    }

    /// Gives it another name in its directory when it is finished, and replaces no file there.
    #[must_use]
    pub fn renamed(self, path: PathBuf) -> Self {
        Self { path, existing: Existing::Keep, ..self }
    }

    /// Where it will be, after any link is followed.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Flushes the file to disk and gives it its name.
    ///
    /// # Errors
    /// If the disk is full, or a file that must be kept has appeared. Nothing is left behind.
    pub fn finish(self) -> Result<(), FileError> {
        let Self { path, existing, partial } = self;
        let finish = || -> io::Result<()> {
            let partial = partial.into_inner()?;
            partial.as_file().sync_all()?;
            match existing {
                Existing::Keep => partial.persist_noclobber(&path)?,
                Existing::Replace => partial.persist(&path)?,
            };
            // Keeps the order of renames across a power cut. Not every system can do it.
            let _ = File::open(directory_of(&path)).and_then(|dir| dir.sync_all());
            Ok(())
        };
        finish().map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => FileError::new(&path, Cause::Exists),
            _ => FileError::new(&path, error),
        })
    }
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.partial.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.partial.flush()
    }
}

/// A partial file is locked for as long as its writer lives.
fn start_partial(directory: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PARTIAL_PREFIX);
    // Temporary files are private by default; this one follows the umask like any other.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    loop {
        let partial = builder.tempfile_in(directory)?;
        // Where files cannot be locked, none is cleared away either.
        let _ = partial.as_file().lock();
        // It may have been, in the moment before the lock.
        if partial.path().try_exists()? {
            return Ok(partial);
        }
    }
}

/// Removes the partial files that dead processes have left in `directory`, as far as it may.
pub fn clear_abandoned(directory: &Path) {
    for entry in fs::read_dir(directory).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(PARTIAL_PREFIX.as_bytes())
            && let Ok(file) = File::options().write(true).open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The directory that a file at `path` is in.
pub fn directory_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes `bytes` so that `path` holds either all of them or what it held before.
///
/// # Errors
/// As [`NewFile`].
pub fn write_whole(path: &Path, bytes: &[u8], existing: Existing) -> Result<(), FileError> {
    let mut file = NewFile::create(path, existing)?;
    file.write_all(bytes).map_err(|error| FileError::new(path, error))?;
    file.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_only_when_asked_and_only_once_finished() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("new/file");
        let late = NewFile::create(&path, Existing::Keep).unwrap();
        write_whole(&path, b"first", Existing::Keep).unwrap();
        assert!(matches!(late.finish().unwrap_err().cause, Cause::Exists));

        let mut abandoned = NewFile::create(&path, Existing::Replace).unwrap();
        abandoned.write_all(b"half").unwrap();
        drop(abandoned);
        assert_eq!(std::fs::read(&path).unwrap(), b"first");

        write_whole(&path, b"second", Existing::Replace).unwrap();
        assert_eq!(std::fs::read(&path).unwrap(), b"second");
        assert_eq!(std::fs::read_dir(directory.path().join("new")).unwrap().count(), 1);
    }

    #[test]
    fn only_a_dead_writers_partial_file_is_cleared_away() {
        let directory = tempfile::tempdir().unwrap();
        let [path, dead] =
            ["file", ".montano-partial-dead"].map(|name| directory.path().join(name));
        fs::write(&dead, "half").unwrap();
        let living = NewFile::create(&path, Existing::Keep).unwrap();
        clear_abandoned(directory.path());
        living.finish().unwrap();
        assert!(path.exists() && !dead.exists());
    }
}
