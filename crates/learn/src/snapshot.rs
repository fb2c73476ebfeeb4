//! One generation's network, be it the pattern network or the caller's.

use std::{
    fs,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use montano_arena::{Entrant, Tally};
use montano_core::Board;
use montano_mcts::{Budget, Evaluator, EvaluatorError, Prediction, Settings, SharedEvaluator};
use montano_net::Model;
use montano_selfplay::{Control, ExternalSelfPlay, Series, Totals, recipe::Recipe};
use montano_store::{Existing, FileError, write_whole};

use crate::{
    Error, Network, RunOptions,
    rating::{ModelMatch, agent, tally},
    remote,
};

/// The leaves of one tree that the caller's network gets at a time in a match.
const MATCH_BATCH: usize = 8;
/// The games of self-play whose leaves it gets at a time, unless the options say.
const GAMES_AT_ONCE: usize = 256;

#[derive(Clone)]
pub(crate) enum Snapshot {
    Patterns(Arc<Model>),
    Own(Saved),
}

/// What the caller's network has saved, and the networks that can load it.
#[derive(Clone)]
pub(crate) struct Saved {
    bytes: Arc<[u8]>,
    /// One for each side of a match. The first also plays the games, and trains.
    seats: Arc<[Mutex<Seat>; 2]>,
    /// The one that this uses.
    seat: usize,
}

struct Seat {
    network: Box<dyn Network>,
    /// What it has last loaded or saved, unless it has changed since.
    holds: Option<Arc<[u8]>>,
}

impl Snapshot {
    /// The first of `networks` as it is now.
    pub fn of_own(mut networks: [Box<dyn Network>; 2]) -> Result<Self, Error> {
        let bytes = networks[0].save().map_err(Error::Network)?.into();
        let seats = Arc::new(networks.map(|network| Mutex::new(Seat { network, holds: None })));
        Ok(Self::Own(Saved { bytes, seats, seat: 0 }))
    }

    /// Reads a generation's file. It is of the caller's network if `like` is.
    pub fn load(path: &Path, like: Option<&Self>) -> Result<Self, FileError> {
        let Some(Self::Own(like)) = like else {
            return Ok(Self::Patterns(Model::load(path)?.into()));
        };
        let bytes = fs::read(path).map_err(|error| FileError::new(path, error))?.into();
        Ok(Self::Own(Saved { bytes, ..like.clone() }))
    }

    pub fn save(&self, path: &Path, existing: Existing) -> Result<(), FileError> {
        match self {
            Self::Patterns(model) => model.save(path, existing),
            Self::Own(saved) => write_whole(path, &saved.bytes, existing),
        }
    }

    /// A checksum of the weights.
    pub fn fingerprint(&self) -> u32 {
        match self {
            Self::Patterns(model) => model.fingerprint(),
            Self::Own(saved) => crc32c::crc32c(&saved.bytes),
        }
    }

    pub fn model(&self) -> Option<&Arc<Model>> {
        if let Self::Patterns(model) = self { Some(model) } else { None }
    }

    /// The player for the side `seat` of a match.
    pub fn entrant(&self, sims: u64, seat: usize) -> Entrant {
        match self {
            Self::Patterns(model) => agent(model, sims),
            Self::Own(saved) => {
                let mut settings = Settings::new(Budget::Sims(sims));
                settings.batch = MATCH_BATCH;
                Entrant::Evaluator(SharedEvaluator::new(Saved { seat, ..saved.clone() }), settings)
            }
        }
    }

    /// Its result in `games` games against `old`.
    pub fn against(
        &self,
        old: &Self,
        options: &RunOptions,
        model_match: ModelMatch,
        games: u64,
        control: Control,
    ) -> Result<Tally, Error> {
        if let (Some(new), Some(old)) = (self.model(), old.model()) {
            return remote::compare(
                options.workers.as_deref(),
                [new, old],
                model_match,
                games,
                control,
            );
        }
        let players = [self.entrant(model_match.sims, 0), old.entrant(model_match.sims, 1)];
        tally(&model_match.play(players, 0..games, control)?, games)
    }

    /// Makes `folder` hold the first `games` games of its self-play.
    pub fn generate(
        &self,
        options: &RunOptions,
        recipe: &Recipe,
        folder: &Path,
        series: Series,
        games: u64,
        control: Control,
    ) -> Result<Totals, Error> {
        match self {
            Self::Patterns(model) => remote::generate(
                options.workers.as_deref(),
                recipe,
                folder,
                model,
                series,
                games,
                control,
            ),
            Self::Own(saved) => {
                let (network, batch) =
                    (&mut saved.clone(), options.games_at_once.unwrap_or(GAMES_AT_ONCE));
                let play =
                    ExternalSelfPlay::known_by(network, "learn", batch, series, self.fingerprint());
                Ok(play.generate(recipe, folder, &montano_model::builtin(), games, control)?)
            }
        }
    }
}

impl Saved {
    /// Runs `work` on a network that holds these weights.
    fn seated<T>(&self, work: impl FnOnce(&mut Seat) -> T) -> Result<T, EvaluatorError> {
        let mut seat = self.seats[self.seat].lock().unwrap_or_else(PoisonError::into_inner);
        if !seat.holds.as_ref().is_some_and(|held| Arc::ptr_eq(held, &self.bytes)) {
            seat.holds = None;
            seat.network.load(&self.bytes)?;
            seat.holds = Some(self.bytes.clone());
        }
        Ok(work(&mut seat))
    }

    /// What `train` makes of these weights, and its result.
    pub fn trained<T>(
        &self,
        train: impl FnOnce(&mut dyn Network) -> Result<T, Error>,
    ) -> Result<(Self, T), Error> {
        let trained = self.seated(|seat| {
            seat.holds = None;
            let result = train(&mut *seat.network)?;
            let bytes =
                seat.holds.insert(seat.network.save().map_err(Error::Network)?.into()).clone();
            Ok((Self { bytes, ..self.clone() }, result))
        });
        trained.map_err(Error::Network)?
    }
}

impl Evaluator for Saved {
    fn evaluate(&mut self, boards: &[Board], out: &mut [Prediction]) -> Result<(), EvaluatorError> {
        self.seated(|seat| seat.network.evaluate(boards, out))?
    }
}
