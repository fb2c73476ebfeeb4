//! The time that a generation's games took, when they were played over several sittings.
//!
//! A run that is stopped keeps the games of its unfinished generation. Without their time, that
//! generation would seem to play them in an instant when the run is resumed.

use std::{
    fs,
    path::{Path, PathBuf},
};

use montano_selfplay::Totals;
use montano_store::{Existing, FileError, write_whole};
use serde::{Deserialize, Serialize};

/// The time that some games took.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct SelfPlayTime {
    games: u64,
    pub seconds: f64,
    pub cpu_seconds: f64,
}

impl SelfPlayTime {
    /// Notes in `folder` that this sitting played its new games in this time, and gives the time of
    /// all the games there. Those of a sitting that was killed count at the rate of the others.
    pub fn record(
        folder: &Path,
        played: Totals,
        seconds: f64,
        cpu_seconds: f64,
    ) -> Result<Self, FileError> {
        let read = || serde_json::from_slice(&fs::read(path(folder)).ok()?).ok();
        let mut timed: Self = read().unwrap_or_default();
        if played.new_games > 0 {
            timed.games += played.new_games;
            timed.seconds += seconds;
            timed.cpu_seconds += cpu_seconds;
            let text = serde_json::to_vec(&timed).expect("numbers always serialise");
            write_whole(&path(folder), &text, Existing::Replace)?;
        }
        let scale = played.games as f64 / timed.games.max(1) as f64;
        let (seconds, cpu_seconds) = (timed.seconds * scale, timed.cpu_seconds * scale);
        Ok(Self { games: timed.games.min(played.games), seconds, cpu_seconds })
    }

    /// Whether any of the games was timed.
    pub fn is_known(&self) -> bool {
        self.games > 0
    }

    /// Deletes the note in `folder`, once its generation is finished.
    pub fn forget(folder: &Path) {
        // One that is left does no harm.
        let _ = fs::remove_file(path(folder));
    }
}

fn path(folder: &Path) -> PathBuf {
    folder.join("time.json")
}
