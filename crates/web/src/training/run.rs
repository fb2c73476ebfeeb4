//! A run's directory, which is only ever read.

use std::{fs, path::PathBuf, time::SystemTime};

use serde_json::{Value, json};

use super::metrics::{self, Generation};

const METRICS: &str = "metrics.jsonl";
const MODELS: &str = "models";
/// A longer run is thinned to about this many generations, besides its latest.
const MOST_POINTS: usize = 1000;
const LATEST: usize = 20;

#[derive(Clone)]
pub struct Run(pub PathBuf);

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

    pub fn snapshot(&self) -> Value {
        let mut snapshot = self.first.snapshot();
        snapshot["models"] = self.first.models().into();
        snapshot["others"] = self.others.iter().map(Run::snapshot).collect();
        snapshot
    }
}

impl Run {
    fn stamp(&self) -> Stamp {
        [METRICS, MODELS].map(|name| {
            let file = fs::metadata(self.0.join(name)).ok()?;
            Some((file.len(), file.modified().ok()?))
        })
    }

    /// Its progress. Of the directory's path, only its last name is told.
    fn snapshot(&self) -> Value {
        let mut history = Vec::new();
        let trouble = metrics::read(&self.0.join(METRICS), &mut history).err();
        let whole = std::path::absolute(&self.0).unwrap_or_default();
        json!({
            "name": whole.file_name().map(|name| name.to_string_lossy()),
            "best": history.last().and_then(|last| last.best),
            "generations": thinned(&history),
            "trouble": trouble.map(|cause| format!("{METRICS}: {cause}")),
        })
    }

    /// The generations that can be played, in order.
    fn models(&self) -> Vec<u64> {
        let entries = fs::read_dir(self.0.join(MODELS)).into_iter().flatten().flatten();
        let number = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let number: u64 = name.strip_suffix(".model")?.parse().ok()?;
            (name == format!("{number:05}.model")).then_some(number)
        };
        let mut numbers: Vec<u64> = entries.filter_map(number).collect();
        numbers.sort_unstable();
        numbers
    }
}

fn thinned(history: &[Generation]) -> Vec<&Generation> {
    let (step, best) = (history.len().div_ceil(MOST_POINTS), history.last().and_then(|it| it.best));
    let is_kept = |&(index, each): &(usize, &Generation)| {
        index % step == 0 || index + LATEST >= history.len() || Some(each.generation) == best
    };
    history.iter().enumerate().filter(is_kept).map(|(_, each)| each).collect()
}
