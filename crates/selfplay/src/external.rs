//! Self-play with the caller's own network, many games at once.

use std::{
    path::Path,
    sync::{Arc, atomic::Ordering::Relaxed},
};

use montano_core::{Game, Position, Rules, derive_seed};
use montano_mcts::{Evaluator, EvaluatorError, OutOfMemory, Prediction, Searches};
use montano_net::Model;
use montano_store::FileError;

use crate::{Control, Series, Totals, ledger::Ledger, play::Playing, recipe::Recipe};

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
/// assert_eq!(external.generate(&recipe, directory.path(), &model, 6, Default::default())?.games, 6);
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

    /// As [`new`](Self::new), for a caller that knows the network by a `fingerprint` of its own, such
    /// as a checksum of its weights. Noise in the network's answers then does no harm.
    pub fn known_by(
        evaluator: &'a mut dyn Evaluator,
        name: &'a str,
        batch: usize,
        series: Series,
        fingerprint: u32,
    ) -> Self {
        Self { evaluator, name, batch: batch.max(1), series, fingerprint }
    }

    /// Whether `directory` holds games of an evaluator with another fingerprint. Those are never
    /// counted or added to, but training reads them with the rest.
    pub fn is_beside_another(&self, directory: &Path) -> bool {
        Ledger::has_another(directory, self.fingerprint)
    }

    /// As [`generate`](crate::generate), with the evaluator called on this thread. `model`
    /// only orders the solver's moves. Before each batch, `control` is given the games that are finished. If it
    /// ends the work, the games under way are dropped.
    ///
    /// # Errors
    /// The evaluator's, a lack of memory, and those of [`generate`](crate::generate).
    pub fn generate(
        self,
        recipe: &Recipe,
        directory: &Path,
        model: &Arc<Model>,
        games: u64,
        Control { progress, stop }: Control,
    ) -> Result<Totals, ExternalError> {
        let Self { evaluator, name, batch, series, fingerprint } = self;
        let style = &recipe.selfplay;
        let mut ledger = Ledger::open(directory, (series, fingerprint), style, name, games)?;
        let mut searches = Searches::new(model.clone(), series.settings(), stop.clone());
        let mut play = || -> Result<(), ExternalError> {
            loop {
                while searches.len() < batch
                    && let Some(number) = ledger.take()?
                {
                    searches.push(Playing::new(series, style, number))?;
                }
                if searches.is_empty() || !progress(ledger.games()) {
                    return Ok(());
                }
                let finished = searches.step(evaluator).map_err(ExternalError::Evaluator)?;
                if stop.load(Relaxed) {
                    return Ok(());
                }
                finished.into_iter().try_for_each(|game| ledger.put(game.record))?;
            }
        };
        let played = play();
        let totals = ledger.save_all()?;
        played.map(|()| totals)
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
