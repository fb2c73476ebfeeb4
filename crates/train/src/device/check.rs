//! Whether a device trains as the processor does, and how fast.

use std::{
    sync::{Arc, OnceLock},
    time::Instant,
};

use montano_net::{Model, weights::Weights};
use montano_recipe::{Preset, Recipe};
use montano_selfplay::{Series, generate};
use montano_store::FileError;
use tempfile::TempDir;

use super::Device;
use crate::{Dataset, Error, fast::Trainer, trainer::Plan};

/// The steps whose loss is compared, and the samples in each.
const COMPARED: (u64, usize) = (12, 256);
/// The steps that are not timed, while a GPU compiles its kernels.
const UNTIMED_STEPS: u64 = 3;

/// Some games to try devices on.
pub struct DeviceCheck {
    data: Dataset,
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
        generate(folder.path(), model, Series::new(0, 1), 4096, &|_| true)?;
        Ok(Self { data: Dataset::open(&[folder.path()], Err)?, _folder: folder })
    }

    /// The loss after a few steps from fixed weights. A GPU should have that of `cpu-dense`.
    ///
    /// # Errors
    /// If the device fails.
    pub fn loss(&self, device: &Device, preset: Preset) -> Result<f64, Error> {
        let (steps, batch) = COMPARED;
        self.train(device, preset, batch, steps * batch as u64, &|_| true)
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
        let (started, speed) = (OnceLock::new(), OnceLock::new());
        let watch = |done: u64| {
            if done >= UNTIMED_STEPS * batch as u64 {
                let (since, before) = *started.get_or_init(|| (Instant::now(), done));
                let elapsed = since.elapsed().as_secs_f64();
                if elapsed >= seconds && done > before {
                    speed.get_or_init(|| (done - before) as f64 / elapsed);
                }
            }
            speed.get().is_none()
        };
        match self.train(device, preset, batch, u64::MAX, &watch) {
            Ok(_) | Err(Error::Stopped) => speed.get().copied().ok_or(Error::Stopped),
            Err(other) => Err(other),
        }
    }

    fn train(
        &self,
        device: &Device,
        preset: Preset,
        batch: usize,
        samples: u64,
        go_on: &(dyn Fn(u64) -> bool + Sync),
    ) -> Result<f64, Error> {
        let mut recipe = Recipe::default();
        recipe.network = preset.shape();
        let mut trainer = Trainer::new(&Weights::random(&recipe.network, 0));
        let plan = Plan { recipe: &recipe, samples, batch, rates: (1.0, 1.0), horizon: 1, seed: 0 };
        Ok(device.train(&mut trainer, &self.data.paths, plan, go_on)?.1.total())
    }
}
