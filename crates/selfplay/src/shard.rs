//! The shard file. `docs/formats.md` has the layout.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use montano_core::derive_seed;
use montano_store::{Cause, Existing, FileError, Kind};
use serde::{Deserialize, Serialize};

use crate::{LabelledPosition, Series, TrainingGame, labelled::StoredPosition, recipe::SelfPlay};

/// The games in a full shard.
pub const GAMES_PER_SHARD: u64 = 1024;

/// A file's worth of training games, or of labelled positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shard(pub(crate) Stored);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stored {
    /// The series and the network's fingerprint, for games from self-play.
    pub origin: Option<(Series, u32)>,
    pub games: Vec<TrainingGame>,
    /// The name of the network, if it was not a model but the caller's own.
    pub evaluator: Option<String>,
    pub labelled: Vec<StoredPosition>,
}

#[derive(Deserialize)]
struct Version1(Option<(Series, u32)>, Vec<TrainingGame>);

impl Shard {
    /// Reads a shard, and checks that its games are legal.
    ///
    /// # Errors
    /// If it is missing, damaged, not a shard, or from a newer release.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let read = || Self::read(File::open(path)?);
        read().map_err(|cause| FileError::new(path, cause))
    }

    /// Reads a shard's bytes from a stream.
    ///
    /// # Errors
    /// As [`load`](Self::load).
    pub fn read(source: impl Read) -> Result<Self, Cause> {
        let contents = montano_store::unpack(source, Kind::Shard)?;
        Self::checked(match contents.version() {
            1 => {
                let Version1(origin, games) = contents.decode()?;
                Stored { origin, games, ..Stored::default() }
            }
            _ => contents.decode()?,
        })
    }

    fn checked(stored: Stored) -> Result<Self, Cause> {
        let mut plies = Vec::new();
        for game in &stored.games {
            game.try_replay(&mut plies).map_err(Cause::Damaged)?;
        }
        match stored.labelled.iter().position(|position| position.unpack().is_none()) {
            Some(index) => Err(Cause::Damaged(format!("position {} is not sound", index + 1))),
            None => Ok(Self(stored)),
        }
    }

    pub(crate) fn new(origin: Option<(Series, u32)>, games: Vec<TrainingGame>) -> Self {
        Self(Stored { origin, games, ..Stored::default() })
    }

    pub(crate) fn save(&self, path: &Path, existing: Existing) -> Result<(), FileError> {
        montano_store::save(path, Kind::Shard, &self.0, existing)
    }

    /// The bytes of its file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Cause> {
        montano_store::encode(Kind::Shard, &self.0)
    }

    /// The games, without the shard.
    pub fn into_games(self) -> Vec<TrainingGame> {
        self.0.games
    }

    /// The games.
    pub fn games(&self) -> &[TrainingGame] {
        &self.0.games
    }

    /// The positions that were imported without their games. Each has a score, and a square for
    /// its mover.
    pub fn labelled(&self) -> impl ExactSizeIterator<Item = LabelledPosition> {
        self.0.labelled.iter().map(|stored| stored.unpack().expect("it was checked when read"))
    }

    /// The number of positions to learn from, in games and alone.
    pub fn positions(&self) -> u64 {
        self.games().iter().map(TrainingGame::positions).sum::<u64>() + self.0.labelled.len() as u64
    }

    /// For games from self-play, their series and the fingerprint of the model or the
    /// [evaluator](Self::evaluator) that played them.
    pub fn origin(&self) -> Option<(Series, u32)> {
        self.0.origin
    }

    /// The name that self-play in this style gives to a shard of these games.
    pub fn self_play_name(&self, style: &SelfPlay) -> Option<String> {
        let ((series, network), first) = self.origin().zip(self.games().first())?;
        Some(self_play_name(series.name(style, network), first.number() / GAMES_PER_SHARD))
    }

    /// The name of the evaluator that played its games, unless a model did.
    pub fn evaluator(&self) -> Option<&str> {
        self.0.evaluator.as_deref()
    }

    /// For each of its games and then each of its labelled positions, a number below 2^63 that
    /// stands for the game, and differs between seeds, networks and imported files.
    pub fn game_ids(&self) -> impl Iterator<Item = u64> {
        let series = self.origin().map(|(series, network)| series.id(network));
        let import = self.0.labelled.iter().flat_map(StoredPosition::parts).fold(0, derive_seed);
        let games = self.games().iter().map(move |game| game.id(series.unwrap_or_default()));
        let alone = self.labelled().map(move |labelled| derive_seed(import, labelled.game));
        games.chain(alone).map(|id| id >> 1)
    }
}

pub(crate) fn self_play_name(series: u64, index: u64) -> String {
    format!("{series:012x}-{index:06}.shard")
}

/// Whether self-play could have named this file.
pub fn is_self_play_name(path: &Path) -> bool {
    let renamed = || {
        let (series, index) = path.file_stem()?.to_str()?.split_once('-')?;
        Some(self_play_name(u64::from_str_radix(series, 16).ok()?, index.parse().ok()?))
    };
    renamed().is_some_and(|name| path.ends_with(name))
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
