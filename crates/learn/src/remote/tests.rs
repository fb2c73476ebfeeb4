//! Workers in this process, against the same work done without them.

use std::{
    collections::VecDeque,
    fs,
    sync::{LazyLock, Mutex, atomic::AtomicBool},
};

use montano_core::Rules;
use montano_net::{Provenance, weights::Weights};
use montano_selfplay::{GAMES_PER_SHARD, shard_paths};

use super::*;

/// Performs each task when it is collected, and lets `fault` change the task first.
#[derive(Debug)]
struct Local {
    models: Mutex<Vec<Arc<Model>>>,
    tasks: Mutex<VecDeque<String>>,
    fault: fn(String) -> Result<String, String>,
}

impl Local {
    fn new(fault: fn(String) -> Result<String, String>) -> Self {
        Self { models: Mutex::default(), tasks: Mutex::default(), fault }
    }
}

impl Workers for Local {
    fn begin(&self, models: &[&Arc<Model>]) -> Result<usize, String> {
        *self.models.lock().unwrap() = models.iter().copied().cloned().collect();
        Ok(3)
    }

    fn submit(&self, task: &str) -> Result<(), String> {
        self.tasks.lock().unwrap().push_back(task.to_owned());
        Ok(())
    }

    fn collect(&self) -> Result<Option<Vec<u8>>, String> {
        let task = (self.fault)(self.tasks.lock().unwrap().pop_front().unwrap())?;
        perform(&task, &self.models.lock().unwrap(), &|_| true).map(Some)
    }

    fn cancel(&self) {
        self.tasks.lock().unwrap().clear();
    }
}

fn to_the_end() -> Control<'static> {
    static NEVER: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
    Control { progress: &|_| true, stop: &NEVER }
}

/// The cheapest games.
fn fill(workers: Option<&dyn Workers>, directory: &Path, games: u64) -> Result<Totals, Error> {
    let mut series = Series::new(5, 1);
    series.exact = Some(0);
    generate(
        workers,
        &Recipe::default(),
        directory,
        &Arc::new(Model::untrained()),
        series,
        games,
        to_the_end(),
    )
}

fn files(directory: &Path) -> Vec<Vec<u8>> {
    shard_paths(directory).unwrap().iter().map(|path| fs::read(path).unwrap()).collect()
}

#[test]
fn workers_fill_in_what_a_directory_lacks() {
    let [here, there] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (workers, games) = (Local::new(Ok), 2 * GAMES_PER_SHARD + 21);
    fill(None, here.path(), games).unwrap();
    // Part of the first shard, all of the second, and none of the third.
    fill(None, there.path(), 13).unwrap();
    let second = &shard_paths(here.path()).unwrap()[1];
    fs::copy(second, there.path().join(second.file_name().unwrap())).unwrap();

    let totals = fill(Some(&workers), there.path(), games).unwrap();
    assert_eq!((totals.games, totals.new_games), (games, GAMES_PER_SHARD - 13 + 21));
    assert!(files(here.path()) == files(there.path()));
}

#[test]
fn a_failure_or_a_wrong_result_keeps_the_games_before_it() {
    type Fault = fn(String) -> Result<String, String>;
    let faults: [(Fault, &str); 3] = [
        (|task| if task.contains("\"start\":8") { Err("lost".into()) } else { Ok(task) }, "lost"),
        (|task| Ok(task.replace("\"start\":8", "\"start\":7")), "does not hold games 8 to 15"),
        (
            |task| Ok(if task.contains("\"start\":8") { task.replace(":5,", ":6,") } else { task }),
            "another model or series",
        ),
    ];
    for (fault, message) in faults {
        let directory = tempfile::tempdir().unwrap();
        let error = fill(Some(&Local::new(fault)), directory.path(), 20).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
        assert_eq!(fill(None, directory.path(), 20).unwrap().new_games, 12);
    }
}

#[test]
fn a_match_in_parts_is_the_whole_match() {
    let mut noisy = Weights::random(&Default::default(), 1);
    noisy
        .embedding
        .iter_mut()
        .zip(0..)
        .for_each(|(weight, at)| *weight += (at % 7 - 3) as f32 / 50.0);
    let first = Arc::new(Model::from_weights(&noisy, Provenance::default()));
    let models = [&first, &Arc::new(Model::untrained())];
    let model_match = ModelMatch { rules: Rules::Classic, seed: 3, sims: 32 };
    let [whole, in_parts] = [None, Some(&Local::new(Ok) as &dyn Workers)]
        .map(|workers| compare(workers, models, model_match, 30, to_the_end()).unwrap());
    assert_eq!(whole, in_parts);
    assert!(whole.wins > 0 && whole.losses > 0, "{whole:?}");
}

#[test]
fn workers_play_by_the_recipe() {
    let mut overrides = montano_selfplay::recipe::Overrides::default();
    let lines =
        ["f5d6", "f5f6", "f5f4", "d3c3", "d3c5", "d3e3", "c4c3", "c4c5", "c4e3", "e6d6", "e6f6"];
    overrides.set(&format!("selfplay.openings={lines:?}")).unwrap();
    overrides.set("selfplay.greedy_games=0.5").unwrap();
    let recipe = overrides.apply(&Recipe::default(), Rules::Othello).unwrap();
    let [here, there] = [None, Some(&Local::new(Ok) as &dyn Workers)].map(|workers| {
        let (directory, model) = (tempfile::tempdir().unwrap(), Arc::new(Model::untrained()));
        generate(workers, &recipe, directory.path(), &model, Series::new(5, 1), 30, to_the_end())
            .unwrap();
        files(directory.path())
    });
    assert!(here == there);
}
