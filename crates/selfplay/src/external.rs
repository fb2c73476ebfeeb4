//! Self-play with the caller's own network, many games at once.

use std::{
    path::Path,
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use montano_core::{Game, Position, Rules, derive_seed};
use montano_mcts::{
    Agent, BatchHandle, Evaluator, EvaluatorError, OutOfMemory, Prediction, in_batches,
};
use montano_net::Model;
use montano_store::FileError;

use crate::{Series, Totals, ledger::Ledger, play, recipe::Recipe};

/// The boards that an evaluator is known by, and the steps that its numbers are rounded to.
const PROBES: u32 = 16;
const PROBE_STEPS: f32 = 128.0;

/// Why self-play with an evaluator ended early. The finished games are saved.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExternalError {
    /// A shard or its directory.
    #[error(transparent)]
    File(#[from] FileError),
    /// The evaluator's own error, or that it gave a number that is not finite.
    #[error(transparent)]
    Evaluator(EvaluatorError),
    /// Each game of the batch has a search of its own.
    #[error("{0}, for each game of the batch")]
    Memory(#[from] OutOfMemory),
}

/// Self-play in which an [`Evaluator`] guides the search.
///
/// ```
/// use std::sync::Arc;
///
/// use montano_core::Board;
/// use montano_mcts::{Evaluator, EvaluatorError, Prediction};
/// use montano_net::Model;
/// use montano_selfplay::{ExternalSelfPlay, Series};
///
/// struct Indifferent;
///
/// impl Evaluator for Indifferent {
///     fn evaluate(&mut self, _: &[Board], _: &mut [Prediction]) -> Result<(), EvaluatorError> {
///         Ok(())
///     }
/// }
///
/// let (directory, recipe, mut evaluator) = (tempfile::tempdir()?, Default::default(), Indifferent);
/// let external = ExternalSelfPlay::new(&mut evaluator, "indifferent", 4, Series::new(1, 8))?;
/// let model = Arc::new(Model::untrained());
/// assert_eq!(external.generate(&recipe, directory.path(), &model, 6, || true)?.games, 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ExternalSelfPlay<'a> {
    evaluator: &'a mut dyn Evaluator,
    name: &'a str,
    batch: usize,
    series: Series,
    fingerprint: u32,
}

impl<'a> ExternalSelfPlay<'a> {
    /// Plays `batch` games at once, so `evaluator` gets up to that many boards a call. Shards carry
    /// its `name`, and a fingerprint of what it says now about some fixed boards.
    ///
    /// # Errors
    /// The evaluator's.
    pub fn new(
        evaluator: &'a mut dyn Evaluator,
        name: &'a str,
        batch: usize,
        series: Series,
    ) -> Result<Self, ExternalError> {
        let batch = batch.max(1);
        let fingerprint =
            fingerprint(evaluator, batch, series.rules).map_err(ExternalError::Evaluator)?;
        Ok(Self { evaluator, name, batch, series, fingerprint })
    }

    /// Whether `directory` holds games of an evaluator with another fingerprint. Those are never
    /// counted or added to, but training reads them with the rest.
    pub fn is_beside_another(&self, directory: &Path) -> bool {
        Ledger::has_another(directory, self.fingerprint)
    }

    /// As [`generate`](crate::generate), with the evaluator called on this thread. `model`
    /// only orders the solver's moves. When `should_continue` returns false, the games under way are dropped.
    ///
    /// # Errors
    /// The evaluator's, a lack of memory, and those of [`generate`](crate::generate).
    pub fn generate(
        self,
        recipe: &Recipe,
        directory: &Path,
        model: &Arc<Model>,
        games: u64,
        mut should_continue: impl FnMut() -> bool,
    ) -> Result<Totals, ExternalError> {
        let Self { evaluator, name, batch, series, fingerprint } = self;
        let style = &recipe.selfplay;
        let ledger =
            Mutex::new(Ledger::open(directory, (series, fingerprint), style, name, games)?);
        let lock = || ledger.lock().unwrap_or_else(PoisonError::into_inner);
        let (stop, failure) = (Arc::new(AtomicBool::new(false)), OnceLock::new());
        let play_games = |mut agent: Agent, handle: BatchHandle| -> Result<(), ExternalError> {
            agent.set_evaluator(handle);
            let take = || lock().take();
            while let Some(number) = take()? {
                let game = play::game(&mut agent, series, style, number);
                if let Some(error) = agent.take_failure() {
                    return Err(ExternalError::Evaluator(error));
                } else if stop.load(Relaxed) {
                    break;
                }
                lock().put(game)?;
            }
            Ok(())
        };
        let task = &|agent, handle| {
            // Once the work is ending every handle fails, which is not the cause.
            if let Err(error) = play_games(agent, handle)
                && !stop.swap(true, Relaxed)
            {
                failure.get_or_init(|| error);
            }
        };
        // Made on this thread: an allocator would set megabytes aside for each thread that made one.
        let agents =
            (0..games.min(batch as u64)).map(|_| Agent::try_new(model.clone(), series.settings()));
        let agents = agents.collect::<Result<Vec<_>, _>>()?.into_iter();
        let tasks = agents.map(|agent| |handle| task(agent.with_interrupter(stop.clone()), handle));
        let served =
            in_batches(evaluator, tasks, &stop, || !stop.load(Relaxed) && should_continue());
        let totals = lock().save_all()?;
        served.map_err(ExternalError::Evaluator)?;
        failure.into_inner().map_or(Ok(totals), Err)
    }
}

/// A hash of the evaluator's answers in positions from all through the game. They are rounded, since
/// a network's last bits depend on its batch and its threads.
fn fingerprint(
    evaluator: &mut dyn Evaluator,
    batch: usize,
    rules: Rules,
) -> Result<u32, EvaluatorError> {
    let position = |probe: u32| {
        let game = Game::chosen(rules, 5 + 3 * probe, |position| {
            let random_bits = derive_seed(probe.into(), position.empties().into());
            position
                .legal_moves()
                .min_by_key(|play| derive_seed(random_bits, play.to_byte().into()))
        });
        Some(game.position()).filter(|position| !position.legal_squares().is_empty())
    };
    let positions: Vec<Position> = (0..PROBES).filter_map(position).collect();
    let mut hash = 0;
    for positions in positions.chunks(batch) {
        let boards: Vec<_> = positions.iter().map(Position::board).collect();
        let mut predictions = vec![Prediction::default(); boards.len()];
        evaluator.evaluate(&boards, &mut predictions)?;
        for (position, Prediction { value, logits }) in positions.iter().zip(predictions) {
            let legal = position.legal_squares().into_iter().map(|square| logits[square.index()]);
            let steps = legal.chain([value]).map(|number| (number * PROBE_STEPS).round() as i64);
            hash = steps.map(i64::cast_unsigned).fold(hash, derive_seed);
        }
    }
    Ok((hash >> 32) as u32)
}
