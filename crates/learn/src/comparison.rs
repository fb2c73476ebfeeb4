//! Which recipe is better, as far as several seeds can tell.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use montano_arena::{Anchor, Elo, Entrant, Match, Rating};
use montano_core::Rules;
use montano_mcts::{Budget, Settings};
use montano_net::Model;
use montano_store::RunDirectory;
use serde_json::{Map, Value, json};

use crate::{Error, Generation, checkpoint::Checkpoint, plot};

/// The 97.5% quantiles of Student's t, from one degree of freedom on.
const STUDENT: [f64; 10] = [12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23];
/// The shares of a run's processor time at which its curve is rated, besides its end.
const CURVE: [f64; 3] = [0.125, 0.25, 0.5];

/// How runs are compared. Each run's best model is rated on the fixed scale.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The time for each move, so that a larger network pays for being slower.
    pub move_time: Duration,
    /// The games of each rating.
    pub games: u64,
    /// Decides their openings.
    pub seed: u64,
    /// Whether some earlier models of each run are rated too, for a [plot](Group::plot).
    pub with_curves: bool,
    /// A flag for another thread, which ends the work.
    pub stop: Arc<AtomicBool>,
}

/// Runs that differ only in their seeds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Group {
    /// Its values of the keys in which the groups differ. `model` is the fingerprint of the model that
    /// it started from.
    pub keys: Map<String, Value>,
    /// The runs, in the order given.
    pub runs: Vec<RatedRun>,
}

/// A run of a [`Group`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RatedRun {
    /// Its directory.
    pub path: PathBuf,
    /// Its seed.
    pub seed: u64,
    /// The processor time of all its generations.
    pub cpu_seconds: f64,
    /// Its best model's rating.
    pub rating: Elo,
    /// Its processor time and its rating at earlier generations, and at the last.
    pub curve: Vec<(f64, f64)>,
}

/// What is needed of a run's checkpoint.
struct Outline<'a> {
    path: &'a Path,
    seed: u64,
    keys: Map<String, Value>,
    history: Vec<Generation>,
}

impl Comparison {
    /// Groups the runs in `paths`, and rates them on the current rayon pool. The strongest group comes
    /// first. `progress` gets the number of runs that are rated.
    ///
    /// # Errors
    /// If one is no run of the pattern network under Othello's rules, has no generation, or repeats
    /// another's recipe and seed; or if it was stopped.
    pub fn run(&self, paths: &[PathBuf], progress: &dyn Fn(usize)) -> Result<Vec<Group>, Error> {
        let runs = paths.iter().map(|path| outline(path)).collect::<Result<Vec<_>, _>>()?;
        for (index, run) in runs.iter().enumerate() {
            if let Some(twin) = runs[..index]
                .iter()
                .find(|other| (&other.keys, other.seed) == (&run.keys, run.seed))
            {
                let cause = format!(
                    "it has the recipe and the seed of {}, so it is no new evidence; leave one out",
                    twin.path.display()
                );
                return Err(Error::Incomparable(run.path.to_owned(), cause));
            }
        }
        let mut groups = Vec::<Group>::new();
        for (index, run) in runs.iter().enumerate() {
            progress(index);
            let (mut keys, rated) = (run.keys.clone(), self.rate_run(run)?);
            keys.retain(|key, value| runs.iter().any(|other| other.keys[key] != *value));
            match groups.iter_mut().find(|group| group.keys == keys) {
                Some(group) => group.runs.push(rated),
                None => groups.push(Group { keys, runs: vec![rated] }),
            }
        }
        groups.sort_by(|a, b| b.rating().mean.total_cmp(&a.rating().mean));
        Ok(groups)
    }

    fn rate_run(&self, run: &Outline) -> Result<RatedRun, Error> {
        let (last, earlier) = run.history.split_last().expect("it has a generation");
        let reached = |share: &f64| {
            earlier.iter().rfind(|line| line.total_cpu_seconds <= share * last.total_cpu_seconds)
        };
        let mut lines: Vec<_> =
            CURVE.iter().filter(|_| self.with_curves).filter_map(reached).collect();
        lines.dedup();
        let point =
            |line: &Generation| Ok((line.total_cpu_seconds, self.rate(run.path, line.best)?.mean));
        let mut curve = lines.into_iter().map(point).collect::<Result<Vec<_>, Error>>()?;
        let (rating, cpu_seconds) = (self.rate(run.path, last.best)?, last.total_cpu_seconds);
        curve.push((cpu_seconds, rating.mean));
        Ok(RatedRun { path: run.path.to_owned(), seed: run.seed, cpu_seconds, rating, curve })
    }

    fn rate(&self, run: &Path, generation: u64) -> Result<Elo, Error> {
        let model = Model::load(&RunDirectory::new(run).model(generation))?;
        let player =
            Entrant::Agent(model.into(), Settings::new(Budget::MoveTime(self.move_time)), None);
        let rating = Rating::measure(
            Anchor::ALL,
            &player,
            self.games,
            self.seed,
            Match::TIMEOUT,
            &self.stop,
            &|_| (),
        )?;
        let is_whole = !self.stop.load(std::sync::atomic::Ordering::Relaxed);
        rating.filter(|_| is_whole).map(|rating| rating.elo).ok_or(Error::Stopped)
    }
}

fn outline(path: &Path) -> Result<Outline<'_>, Error> {
    let checkpoint = Checkpoint::of_run(path)?;
    let faults = [
        (
            checkpoint.is_of_own_network(),
            "this is a run of a program's own network; rate that network from its program",
        ),
        (
            checkpoint.config.rules != Rules::Othello,
            "the fixed scale is for Othello's rules, and this run has others; use `match`",
        ),
        (checkpoint.history.is_empty(), "this run has not finished a generation"),
    ];
    if let Some((_, cause)) = faults.into_iter().find(|&(applies, _)| applies) {
        return Err(Error::Incomparable(path.to_owned(), cause.to_owned()));
    }
    let Checkpoint { config, recipe, history, .. } = checkpoint;
    let mut keys: Map<_, _> =
        recipe.values().map(|(key, value)| (key.to_owned(), json!(value))).collect();
    keys.insert(
        "model".to_owned(),
        config.model.map_or("none".to_owned(), |model| format!("{model:08x}")).into(),
    );
    Ok(Outline { path, seed: config.seed, keys, history })
}

impl Group {
    /// The mean of its runs' ratings, with a 95% interval over the seeds. A single run cannot show what
    /// the seed does, and has only the interval of its own games.
    pub fn rating(&self) -> Elo {
        over_seeds(&self.runs.iter().map(|run| run.rating).collect::<Vec<_>>())
    }

    /// The mean processor time of its runs.
    pub fn cpu_seconds(&self) -> f64 {
        self.runs.iter().map(|run| run.cpu_seconds).sum::<f64>() / self.runs.len() as f64
    }

    /// Its keys on one line, as in `network.width=32`. A list is given by its length.
    pub fn label(&self) -> String {
        let setting = |(key, value): (&String, &Value)| match value {
            Value::Array(items) if items.iter().any(Value::is_string) => {
                format!("{key}=({} items)", items.len())
            }
            Value::String(text) => format!("{key}={text}"),
            other => format!("{key}={other}"),
        };
        let settings: Vec<_> = self.keys.iter().map(setting).collect();
        if settings.is_empty() { "all runs".to_owned() } else { settings.join(" ") }
    }

    /// Each run's rating against its processor time as SVG, with a colour for each group.
    pub fn plot(groups: &[Self]) -> String {
        let each = groups
            .iter()
            .map(|group| (group.label(), group.runs.iter().map(|run| &run.curve[..]).collect()));
        plot::of_groups(each.collect())
    }
}

fn over_seeds(ratings: &[Elo]) -> Elo {
    let (count, Some(degrees)) = (ratings.len() as f64, ratings.len().checked_sub(2)) else {
        return ratings[0];
    };
    let mean = ratings.iter().map(|elo| elo.mean).sum::<f64>() / count;
    let variance = ratings.iter().map(|elo| (elo.mean - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let quantile = STUDENT.get(degrees).copied().unwrap_or(1.96 + 2.65 / (count - 1.0));
    // A few seeds may agree by chance, more closely than their games can measure.
    let of_games =
        ratings.iter().map(|elo| ((elo.high - elo.low) / 2.0).powi(2)).sum::<f64>().sqrt() / count;
    let radius = (quantile * (variance / count).sqrt()).max(of_games);
    Elo { mean, low: mean - radius, high: mean + radius }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_students_and_never_narrower_than_the_games_allow() {
        let radius = |means: &[f64]| {
            let ratings: Vec<_> = means
                .iter()
                .map(|&mean| Elo { mean, low: mean - 40.0, high: mean + 40.0 })
                .collect();
            let Elo { mean, high, .. } = over_seeds(&ratings);
            (high - mean).round()
        };
        // A deviation of 100 in three seeds is 4.30 × 100 / √3.
        assert_eq!(radius(&[900.0, 1000.0, 1100.0]), 248.0);
        assert_eq!([radius(&[1000.0; 4]), radius(&[1000.0])], [20.0, 40.0]);
    }
}
