//! A run's directory, which is only ever read.

use std::{fs, path::PathBuf, time::SystemTime};

use montano_frontend::results::page;
use montano_mcts::Level;
use montano_store::{Generation, RunDirectory};

use super::metrics;

/// A longer run is thinned to about this many generations, besides its latest.
const MAX_POINTS: usize = 1000;
const LATEST: usize = 20;

#[derive(Clone)]
pub struct Run(RunDirectory);

/// The run that can be played, and those that are drawn beside it.
#[derive(Clone)]
pub struct Runs {
    pub first: Run,
    pub others: Vec<Run>,
}

type Stamp = [Option<(u64, SystemTime)>; 2];

impl Runs {
    /// Changes whenever the snapshot would.
    pub fn stamp(&self) -> Vec<Stamp> {
        [&self.first].into_iter().chain(&self.others).map(Run::stamp).collect()
    }

    pub fn snapshot(&self) -> page::Run {
        let others = self.others.iter().map(Run::progress).collect();
        let levels = Level::all().map_while(Level::rating).collect();
        page::Run { progress: self.first.progress(), models: self.first.models(), others, levels }
    }
}

impl Run {
    pub fn new(path: PathBuf) -> Self {
        Self(RunDirectory::new(path))
    }

    fn stamp(&self) -> Stamp {
        [self.0.metrics(), self.0.models()].map(|path| {
            let file = fs::metadata(path).ok()?;
            Some((file.len(), file.modified().ok()?))
        })
    }

    /// Of the directory's path, only its last name is told.
    fn progress(&self) -> page::Progress {
        let (file, mut history) = (self.0.metrics(), Vec::new());
        let trouble = metrics::read(&file, &mut history).err();
        let whole = std::path::absolute(self.0.path()).unwrap_or_default();
        let file = file.file_name().unwrap_or_default().display();
        page::Progress {
            name: whole.file_name().map(|name| name.to_string_lossy().into_owned()),
            best: history.last().map(|last| last.best),
            generations: thinned(&history),
            trouble: trouble.map(|cause| format!("{file}: {cause}")),
        }
    }

    /// The generations that can be played, in order.
    fn models(&self) -> Vec<u64> {
        let entries = fs::read_dir(self.0.models()).into_iter().flatten().flatten();
        let mut numbers: Vec<u64> =
            entries.filter_map(|entry| self.0.generation_of(&entry.path())).collect();
        numbers.sort_unstable();
        numbers
    }
}

fn thinned(history: &[Generation]) -> Vec<Generation> {
    let (step, best) = (history.len().div_ceil(MAX_POINTS), history.last().map(|last| last.best));
    let is_kept = |&(index, each): &(usize, &Generation)| {
        index % step == 0 || index + LATEST >= history.len() || Some(each.generation) == best
    };
    history.iter().enumerate().filter(is_kept).map(|(_, each)| each.clone()).collect()
}
