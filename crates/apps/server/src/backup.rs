//! Copying the database while a server uses it.

use std::{
    io,
    path::{Path, PathBuf},
};

use rusqlite::Connection;
use tempfile::NamedTempFile;

use crate::schema::{self, OpenError};

/// What a copy holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backup {
    /// The games, of every kind.
    pub games: u32,
    /// The tournaments.
    pub tournaments: u32,
}

/// Why no copy was made.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    /// A file is in the way, and was not to be replaced.
    #[error("{}: already exists", .0.display())]
    Exists(PathBuf),
    /// The database or the copy cannot be used, for the reason given.
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, String),
}

/// Copies `database` as it stands at one moment, without holding up a server that uses it. The
/// copy is a database too. It appears whole or not at all, and only its owner can read it.
///
/// # Errors
/// If `database` is not one of Montano's, or `copy` cannot be written, exists without `replace`,
/// or is a server's database now.
pub fn back_up(database: &Path, copy: &Path, replace: bool) -> Result<Backup, BackupError> {
    let blame =
        |path: &Path, cause: OpenError| BackupError::File(path.to_owned(), cause.to_string());
    let source = schema::open_beside_server(database).map_err(|cause| blame(database, cause))?;
    if is_companion(copy) {
        let cause = "a database needs this name for a file of its own; choose another";
        return Err(BackupError::File(copy.to_owned(), cause.to_owned()));
    }
    write(&source, copy, replace).map_err(|cause| match cause {
        OpenError::Io(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            BackupError::Exists(copy.to_owned())
        }
        cause => blame(copy, cause),
    })
}

/// Whether `path` is the name of the log or of a lock beside a file that exists.
fn is_companion(path: &Path) -> bool {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let name = path.to_string_lossy();
    let owners = ["-wal", "-shm", "-journal", "-lock"].map(|ending| name.strip_suffix(ending));
    owners.into_iter().flatten().any(|owner| Path::new(owner).is_file())
}

fn write(source: &Connection, copy: &Path, replace: bool) -> Result<Backup, OpenError> {
    if copy.exists() && !replace {
        return Err(io::Error::from(io::ErrorKind::AlreadyExists).into());
    }
    // SQLite would apply the other database's log to the copy.
    if schema::beside(copy, "-wal")?.exists() {
        return Err(OpenError::Locked);
    }
    let copy = std::path::absolute(copy)?;
    let directory = copy.parent().unwrap_or(&copy);
    std::fs::create_dir_all(directory)?;
    let partial = NamedTempFile::with_prefix_in(".montano-backup-", directory)?;
    source
        .execute("VACUUM INTO CAST(? AS TEXT)", [partial.path().as_os_str().as_encoded_bytes()])?;

    let query = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM tournaments)";
    let (games, tournaments) =
        Connection::open(partial.path())?.query_row(query, [], |row| row.try_into())?;
    partial.as_file().sync_all()?;
    let kept = if replace { partial.persist(&copy) } else { partial.persist_noclobber(&copy) };
    kept.map_err(io::Error::from)?;
    Ok(Backup { games, tournaments })
}
