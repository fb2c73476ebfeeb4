//! The loop with a network of the caller's.

use std::{
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use montano_core::Board;
use montano_learn::{Error, Network, Run, RunOptions, Stage, TrainingBatch};
use montano_mcts::{Evaluator, EvaluatorError, Prediction};

/// A weight for each square. Its answers have noise, which is never the same twice.
#[derive(Clone)]
struct Linear {
    weights: [f32; 64],
    calls: Arc<AtomicU64>,
    noise: f32,
    /// What each step adds to every weight.
    spoiler: f32,
}

impl Linear {
    fn new(noise: f32, spoiler: f32) -> Self {
        Self { weights: [0.0; 64], calls: Arc::default(), noise, spoiler }
    }

    fn features(board: Board) -> impl Iterator<Item = f32> {
        (0..64)
            .map(move |at| (board.mover.0 >> at & 1) as f32 - (board.opponent.0 >> at & 1) as f32)
    }

    fn value(&self, board: Board) -> f32 {
        Self::features(board).zip(self.weights).map(|(feature, weight)| feature * weight).sum()
    }
}

impl Evaluator for Linear {
    fn evaluate(&mut self, boards: &[Board], out: &mut [Prediction]) -> Result<(), EvaluatorError> {
        let noise = self.noise * (self.calls.fetch_add(1, Relaxed) % 7) as f32;
        boards.iter().zip(out).for_each(|(&board, each)| each.value = self.value(board) + noise);
        Ok(())
    }
}

impl Network for Linear {
    fn train_batch(&mut self, batch: TrainingBatch, rate: f32) -> Result<f64, EvaluatorError> {
        assert_eq!(batch.boards.len(), 256);
        let mut loss = 0.0;
        for (at, &board) in batch.boards.iter().enumerate() {
            assert_eq!(batch.legal[at], board.flipping_squares(montano_core::kernel::Portable));
            let error = batch.values[at] - self.value(board);
            self.weights
                .iter_mut()
                .zip(Self::features(board))
                .for_each(|(weight, x)| *weight += 1e-3 * rate * error * x);
            loss += f64::from(error.abs()) / 256.0;
        }
        self.weights.iter_mut().for_each(|weight| *weight += self.spoiler);
        Ok(loss)
    }

    fn save(&mut self) -> Result<Vec<u8>, EvaluatorError> {
        Ok(self.weights.map(f32::to_le_bytes).concat())
    }

    fn load(&mut self, saved: &[u8]) -> Result<(), EvaluatorError> {
        let words: &[[u8; 4]; 64] = saved.as_chunks().0.try_into()?;
        self.weights = words.map(f32::from_le_bytes);
        Ok(())
    }
}

fn open(path: &Path, network: &Linear) -> Result<Run, Error> {
    let mut options = RunOptions::default();
    for key in ["schedule.games=128", "selfplay.sims=4", "gating.games=40"] {
        options.recipe.set(key).unwrap();
    }
    options.games_at_once = Some(16);
    Run::with_network(path, &options, || network.clone())
}

#[test]
fn it_learns_and_a_run_that_is_stopped_at_any_stage_ends_the_same() {
    let (directory, network) = (tempfile::tempdir().unwrap(), Linear::new(0.0, 0.0));
    let [whole, cut] = ["whole", "cut"].map(|name| directory.path().join(name));
    let mut run = open(&whole, &network).unwrap();
    let first = run.advance(&|_| true).unwrap().clone();
    assert!(first.score_against_best > 0.7 && first.rating_low > Some(100.0), "{first:?}");
    assert!(first.value_error.is_some() && first.validation_loss.is_none());
    run.advance(&|_| true).unwrap();

    open(&cut, &network).unwrap().advance(&|_| true).unwrap();
    for stage in [Stage::SelfPlay, Stage::Training, Stage::Measuring] {
        let mut run = open(&cut, &network).unwrap();
        assert!(matches!(
            run.advance(&|now| now.stage != stage || now.done < 20),
            Err(Error::Stopped)
        ));
    }
    open(&cut, &network).unwrap().advance(&|_| true).unwrap();
    for file in ["models/00002.network", "best.network"] {
        assert_eq!(fs::read(whole.join(file)).unwrap(), fs::read(cut.join(file)).unwrap());
    }
}

#[test]
fn noise_in_its_answers_never_makes_it_play_its_games_again() {
    let (directory, network) = (tempfile::tempdir().unwrap(), Linear::new(0.1, 0.0));
    let until_training = || {
        let mut run = open(directory.path(), &network).unwrap();
        assert!(matches!(run.advance(&|now| now.stage == Stage::SelfPlay), Err(Error::Stopped)));
        network.calls.load(Relaxed)
    };
    let calls = until_training();
    assert!(calls > 100 && until_training() == calls);
}

#[test]
fn a_network_that_goes_wrong_ends_the_run_and_the_last_generation_stays_whole() {
    let (directory, sound) = (tempfile::tempdir().unwrap(), Linear::new(0.0, 0.0));
    let path = directory.path();
    open(path, &sound).unwrap().advance(&|_| true).unwrap();
    let best = fs::read(path.join("best.network")).unwrap();
    let error = open(path, &Linear::new(0.0, f32::NAN)).unwrap().advance(&|_| true).unwrap_err();
    assert!(error.to_string().contains("NaN as its loss"), "{error}");
    assert_eq!(
        (Run::read_history(path).unwrap().len(), fs::read(path.join("best.network")).unwrap()),
        (1, best)
    );
    assert_eq!(open(path, &sound).unwrap().advance(&|_| true).unwrap().generation, 2);

    assert!(matches!(
        Run::open(path, &RunOptions::default()),
        Err(Error::OtherNetwork { is_own: true, .. })
    ));
    fs::copy(path.join("models/00001.network"), path.join("models/00002.network")).unwrap();
    assert!(matches!(open(path, &sound), Err(Error::ForeignModel { generation: 2, .. })));
}
