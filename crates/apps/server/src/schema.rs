//! Opening the database file, and bringing its tables up to date.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension};

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"MTNO");
/// The version of the file as a whole. Each part counts its own steps in the table `parts`.
const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("not a Montano database")]
    Foreign,
    #[error("this database is from a newer Montano")]
    Newer,
    #[error("another program is using this database")]
    Locked,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            _ => Self::Sqlite(error),
        }
    }
}

/// Opens a file that is empty or one of ours, and changes nothing in it.
fn connect(path: &Path) -> Result<Connection, OpenError> {
    // An absolute path, so that SQLite takes no name for a URI or for `:memory:`.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
    connection.busy_timeout(Duration::from_millis(500))?;

    let number = |query| connection.query_row(query, [], |row| row.get::<_, i64>(0));
    let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
    match number("PRAGMA application_id")? {
        // SQLite takes a file of one byte for an empty database.
        0 if is_new && fs::metadata(path)?.len() != 1 => {}
        id if id == i64::from(APPLICATION_ID) => {}
        _ => return Err(OpenError::Foreign),
    }
    if number("PRAGMA user_version")? > VERSION.into() {
        return Err(OpenError::Newer);
    }
    Ok(connection)
}

/// Opens a database to read, whether or not a server has it.
pub fn open_beside_server(path: &Path) -> Result<Connection, OpenError> {
    if !fs::metadata(path).map(|file| file.is_file() && file.len() > 0)? {
        return Err(OpenError::Foreign);
    }
    connect(path)
}

/// The file whose name is the database's followed by `ending`, wherever links lead.
pub fn beside(path: &Path, ending: &str) -> io::Result<PathBuf> {
    let mut name = path.canonicalize().or_else(|_| std::path::absolute(path))?.into_os_string();
    name.push(ending);
    Ok(name.into())
}

/// Opens or creates the database. No other server can open it while the [`File`] lasts, but a
/// backup can read it. A file that is refused is not changed.
pub fn open(path: &Path, parts: &[(&str, &[&str])]) -> Result<(Connection, File), OpenError> {
    create(path)?;
    let mut connection = connect(path)?;
    // On a file of its own, since SQLite's locks on the database do not mix with others.
    let lock = File::create(beside(path, "-lock")?)?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => OpenError::Locked,
        TryLockError::Error(error) => error.into(),
    })?;
    connection.execute_batch("PRAGMA foreign_keys = ON")?;

    // FULL makes each commit wait for the disk, so an acknowledged move survives a power cut.
    // On macOS a plain sync leaves the data in the drive's cache, which `fullfsync` empties.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
    )?;
    connection.set_prepared_statement_cache_capacity(64);
    let transaction = connection.transaction()?;
    transaction.execute_batch(&format!(
        "PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION};
         CREATE TABLE IF NOT EXISTS parts (name TEXT PRIMARY KEY, steps INTEGER NOT NULL) STRICT"
    ))?;
    for (name, steps) in parts {
        migrate(&transaction, name, steps)?;
    }
    transaction.commit()?;
    Ok((connection, lock))
}

fn create(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    if path.exists() {
        return Ok(());
    }
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut file = fs::OpenOptions::new();
    // The file holds the seats' tokens.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    file.append(true).create(true).open(path).map(drop)
}

fn migrate(connection: &Connection, part: &str, steps: &[&str]) -> Result<(), OpenError> {
    let done: Option<u32> = connection
        .query_row("SELECT steps FROM parts WHERE name = ?", [part], |row| row.get(0))
        .optional()?;
    for step in steps.get(done.unwrap_or(0) as usize..).ok_or(OpenError::Newer)? {
        connection.execute_batch(step)?;
    }
    connection.execute("REPLACE INTO parts VALUES (?, ?)", (part, steps.len() as u32))?;
    Ok(())
}
