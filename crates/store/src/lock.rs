use std::{
    fs::{self, File, TryLockError},
    path::Path,
};

use crate::{Cause, FileError, atomic::PARTIAL_PREFIX};

/// The sole right to write in a directory. It ends when dropped, or when the process dies.
#[derive(Debug)]
pub struct DirectoryLock {
    _file: File,
}

impl DirectoryLock {
    /// The file in the directory that carries the lock.
    pub const FILE_NAME: &str = ".lock";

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
            let file = File::create(directory.join(Self::FILE_NAME))?;
            file.try_lock().map_err(|error| match error {
                TryLockError::WouldBlock => Cause::Locked,
                TryLockError::Error(error) => error.into(),
            })?;
            for entry in fs::read_dir(directory)? {
                let entry = entry?;
                if entry.file_name().to_string_lossy().starts_with(PARTIAL_PREFIX) {
                    fs::remove_file(entry.path())?;
                }
            }
            Ok(Self { _file: file })
        };
        acquire().map_err(|cause| FileError::new(directory, cause))
    }
}
