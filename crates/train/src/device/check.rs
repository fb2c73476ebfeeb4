//! Whether a device trains as the processor does, and how fast.

use std::{sync::Arc, time::Instant};

use montano_net::{Model, weights::Weights};
use montano_selfplay::{
    Control, Series, generate,
    recipe::{Preset, Recipe},
    targets::ShardSet,
};
use montano_store::FileError;
use tempfile::TempDir;

use super::Device;
use crate::{
    Error,
    round::{Plan, Round},
    state::State,
    trainer::Trainer,
};

/// The steps whose loss is compared, and the samples in each.
const COMPARED: (u64, usize) = (12, 256);
/// The steps that are not timed, while a GPU compiles and tunes its kernels.
const UNTIMED_STEPS: u64 = 3;

/// Some games to try devices on.
pub struct DeviceCheck {
    data: ShardSet,
    _folder: TempDir,
}

impl DeviceCheck {
    /// Has `model` play the games.
    ///
    /// # Errors
    /// If they cannot be written to a temporary directory.
    pub fn new(model: &Arc<Model>) -> Result<Self, Error> {
        let folder =
            tempfile::tempdir().map_err(|error| FileError::new(std::env::temp_dir(), error))?;
        generate(
            &Recipe::default(),
            folder.path(),
            model,
            Series::new(0, 1),
            4096,
            Control::default(),
        )?;
        Ok(Self { data: ShardSet::open(&[folder.path()], Err)?, _folder: folder })
    }

    /// The loss of a few steps from fixed weights. Every device should have that of `cpu`.
    ///
    /// # Errors
    /// If the device fails.
    pub fn loss(&self, device: &Device, preset: Preset) -> Result<f64, Error> {
        let (steps, batch) = COMPARED;
        self.train(device, preset, batch, |trainer, round| {
            Ok(round.train_until(trainer, steps * batch as u64, &|_| true)?.1.total())
        })
    }

    /// The samples that it trains on in a second, over at least `seconds` and one step.
    ///
    /// # Errors
    /// If the device fails.
    pub fn speed(
        &self,
        device: &Device,
        preset: Preset,
        batch: usize,
        seconds: f64,
    ) -> Result<f64, Error> {
        self.train(device, preset, batch, |mut trainer, round| {
            let mut steps = UNTIMED_STEPS;
            // Each stretch ends by reading its loss, so a GPU has no work left when it is timed.
            loop {
                let (started, before) = (Instant::now(), round.samples());
                (trainer, _) =
                    round.train_until(trainer, before + steps * batch as u64, &|_| true)?;
                let elapsed = started.elapsed().as_secs_f64();
                if before > 0 && elapsed >= seconds {
                    return Ok((round.samples() - before) as f64 / elapsed);
                }
                steps = (1.2 * steps as f64 * seconds / elapsed) as u64 + 1;
            }
        })
    }

    fn train(
        &self,
        device: &Device,
        preset: Preset,
        batch: usize,
        work: impl FnOnce(Trainer, &mut Round) -> Result<f64, Error> + Send,
    ) -> Result<f64, Error> {
        let mut recipe = Recipe::default();
        recipe.network = preset.shape();
        let plan = Plan { samples: u64::MAX, batch, rates: (1.0, 1.0), window: 1, seed: 0 };
        device.run(&State::new(&Weights::random(&recipe.network, 0)), &recipe, batch, |trainer| {
            let mut round = Round::new(&trainer, self.data.selection(), plan);
            work(trainer, &mut round)
        })
    }
}
