//! The shard file. `docs/formats.md` has the layout.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

use montano_store::{Cause, Existing, FileError, Kind};
use serde::{Deserialize, Serialize};

use crate::{Series, TrainingGame};

/// The games in a full shard.
pub const GAMES_PER_SHARD: u64 = 1024;

/// A file's worth of training games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shard(pub(crate) Stored);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stored {
    /// The series and the model's fingerprint, for games from self-play.
    pub origin: Option<(Series, u32)>,
    pub games: Vec<TrainingGame>,
}

impl Shard {
    /// Reads a shard, and checks that its games are legal.
    ///
    /// # Errors
    /// If it is missing, damaged, not a shard, or from a newer release.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        Self::checked(montano_store::load(path, Kind::Shard)?)
            .map_err(|cause| FileError::new(path, cause))
    }

    /// Reads a shard's bytes from a stream.
    ///
    /// # Errors
    /// As [`load`](Self::load).
    pub fn read(source: impl Read) -> Result<Self, Cause> {
        Self::checked(montano_store::decode(source, Kind::Shard)?)
    }

    fn checked(stored: Stored) -> Result<Self, Cause> {
        let mut plies = Vec::new();
        for game in &stored.games {
            game.try_replay(&mut plies).map_err(Cause::Damaged)?;
        }
        Ok(Self(stored))
    }

    pub(crate) fn save(&self, path: &Path, existing: Existing) -> Result<(), FileError> {
        montano_store::save(path, Kind::Shard, &self.0, existing)
    }

    /// The bytes of its file.
    #[doc(hidden)]
    pub fn to_bytes(&self) -> Result<Vec<u8>, Cause> {
        montano_store::encode(Kind::Shard, &self.0)
    }

    /// The games, without the shard.
    #[doc(hidden)]
    pub fn into_games(self) -> Vec<TrainingGame> {
        self.0.games
    }

    /// The games.
    pub fn games(&self) -> &[TrainingGame] {
        &self.0.games
    }

    /// The number of positions to learn from.
    pub fn positions(&self) -> u64 {
        self.games().iter().map(TrainingGame::positions).sum()
    }

    /// For games from self-play, their series and the fingerprint of the model that played them.
    pub fn origin(&self) -> Option<(Series, u32)> {
        self.0.origin
    }
}

/// The files named `*.shard` in and below a directory, in order of name; or `path` itself if it
/// is a file. Hidden files are left out, and links to directories are not followed.
///
/// # Errors
/// If a directory cannot be read.
pub fn shard_paths(path: &Path) -> Result<Vec<PathBuf>, FileError> {
    let failed = |error| FileError::new(path, error);
    if !fs::metadata(path).map_err(failed)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut paths = Vec::new();
    for entry in fs::read_dir(path).map_err(failed)? {
        let entry = entry.map_err(failed)?;
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if entry.file_type().map_err(failed)?.is_dir() {
            paths.extend(shard_paths(&entry.path())?);
        } else if entry.path().extension().is_some_and(|end| end.eq_ignore_ascii_case("shard")) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
