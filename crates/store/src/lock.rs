use std::{
    fs::{self, File, TryLockError},
    path::Path,
};

use crate::{Cause, FileError, atomic::clear_abandoned};

/// The sole right to write in a directory. It ends when dropped, or when the process dies.
#[derive(Debug)]
pub struct DirectoryLock {
    _file: File,
}

impl DirectoryLock {
    /// Creates `directory` if need be, locks it, and removes the partial files that a killed
    /// process left in it.
    ///
    /// # Errors
    /// If another process holds it, or it cannot be written.
    pub fn acquire(directory: &Path) -> Result<Self, FileError> {
        let acquire = || -> Result<Self, Cause> {
            if directory.is_file() {
                return Err(std::io::Error::from(std::io::ErrorKind::NotADirectory).into());
            }
            fs::create_dir_all(directory)?;
            // Where a directory cannot carry a lock itself, a file in it does.
            let file = match lock(File::open(directory)) {
                Err(Cause::Io(_)) => lock(File::create(directory.join(".lock")))?,
                locked => locked?,
            };
            clear_abandoned(directory);
            Ok(Self { _file: file })
        };
        acquire().map_err(|cause| FileError::new(directory, cause))
    }
}

fn lock(file: std::io::Result<File>) -> Result<File, Cause> {
    let file = file?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Cause::Locked),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}
