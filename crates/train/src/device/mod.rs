//! The devices that can train.

mod check;
mod dense;
mod gather;
mod seats;

use std::{
    fmt,
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
    str::FromStr,
};

use burn::tensor::Device as Backend;

pub use self::check::DeviceCheck;
use self::dense::{Dense, TableGradient};
use crate::{
    Error, Loss,
    fast::{Parameters, Stepper, Trainer},
    trainer::{self, Plan},
};

/// The kinds of GPU. Each is also a Cargo feature, which this build may lack.
const KINDS: [(&str, bool); 2] =
    [("wgpu", cfg!(feature = "wgpu")), ("cuda", cfg!(feature = "cuda"))];

/// Where training runs. The default is `cpu`.
///
/// | Name | Trains |
/// |---|---|
/// | `cpu` | only the rows of the table that a batch touches |
/// | `cpu-dense` | the whole network with burn's own embedding and Adam, which is much slower |
/// | `wgpu`, `wgpu:N` | the whole network on a GPU, with the Cargo feature `wgpu` |
/// | `cuda`, `cuda:N` | the same on an NVIDIA GPU, with the Cargo feature `cuda` |
///
/// ```
/// use montano_train::Device;
///
/// assert_eq!("cpu".parse::<Device>()?.name(), Device::default().name());
/// assert!("cuda:99".parse::<Device>().unwrap_err().to_string().contains("cpu-dense"));
/// # Ok::<(), montano_train::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Device {
    name: String,
    description: String,
    /// Without one, the sparse step trains.
    backend: Option<(Backend, TableGradient)>,
}

impl Default for Device {
    fn default() -> Self {
        let description = "the processor, on the rows that a batch touches".to_owned();
        Self { name: "cpu".to_owned(), description, backend: None }
    }
}

impl Device {
    /// Every device of this machine that this build can use.
    pub fn all() -> Vec<Self> {
        let gpus = KINDS.into_iter().flat_map(|(kind, _)| gpus(kind));
        Self::processors().into_iter().chain(gpus).collect()
    }

    fn processors() -> Vec<Self> {
        let dense = Self {
            name: "cpu-dense".to_owned(),
            description: "the processor, on the whole network".to_owned(),
            backend: Some((Backend::flex(), TableGradient::Scattered)),
        };
        vec![Self::default(), dense]
    }

    /// The name that parses to this device.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it is. For a GPU, this is what its driver calls it.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// [`trainer::train`] on this device.
    pub(crate) fn train(
        &self,
        trainer: &mut Trainer,
        paths: &[PathBuf],
        plan: Plan,
        go_on: &(dyn Fn(u64) -> bool + Sync),
    ) -> Result<(u64, Loss), Error> {
        let Some((backend, gradient)) = &self.backend else {
            // Inside the pool, a step does not wait for a sleeping worker to start it.
            return rayon::scope(|_| {
                let mut stepper = Stepper::new(trainer, plan.recipe);
                let trained = trainer::train(&mut stepper, paths, plan, go_on);
                stepper.finish();
                trained
            });
        };
        // burn reports a driver's failures by panicking.
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let both = [trainer.weights.to_weights(&trainer.shape), trainer.averaged()];
            let mut dense = Dense::new(&both, plan.recipe, backend, *gradient);
            let trained = trainer::train(&mut dense, paths, plan, go_on)?;
            [trainer.weights, trainer.average] =
                dense.read_back(both).each_ref().map(Parameters::of);
            Ok(trained)
        }));
        outcome.unwrap_or_else(|panic| {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let cause = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause given");
            Err(Error::Device { name: self.name.clone(), cause: cause.to_owned() })
        })
    }
}

impl FromStr for Device {
    type Err = Error;

    /// Finds a device by its name. A kind of GPU without a number is the first of that kind.
    fn from_str(name: &str) -> Result<Self, Error> {
        let wanted = name.trim().to_ascii_lowercase();
        let kind = KINDS.into_iter().find(|(kind, _)| wanted.split(':').next() == Some(kind));
        // Looking for GPUs loads their drivers, which the processor has no need of.
        let candidates = kind.map_or_else(Self::processors, |(kind, _)| gpus(kind));
        let is_wanted =
            |device: &Self| device.name == wanted || device.name == wanted.clone() + ":0";
        candidates.into_iter().find(is_wanted).ok_or_else(|| Error::NoDevice {
            name: name.to_owned(),
            hint: match kind {
                Some((kind, false)) => format!(" (this build lacks the Cargo feature {kind})"),
                _ => String::new(),
            },
            found: Self::all().iter().map(Self::to_string).collect::<Vec<_>>().join(", "),
        })
    }
}

impl fmt::Display for Device {
    /// The name, and for a GPU what its driver calls it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.backend {
            Some((_, TableGradient::Gathered)) => write!(f, "{} ({})", self.name, self.description),
            _ => f.write_str(&self.name),
        }
    }
}

#[cfg(not(any(feature = "wgpu", feature = "cuda")))]
fn gpus(_kind: &str) -> Vec<Device> {
    Vec::new()
}

/// The GPUs of one kind that start, with real cards before software ones.
#[cfg(any(feature = "wgpu", feature = "cuda"))]
fn gpus(kind: &str) -> Vec<Device> {
    use burn::tensor::DeviceType;

    let backends = match kind {
        #[cfg(feature = "wgpu")]
        "wgpu" => Backend::enumerate(DeviceType::Wgpu),
        #[cfg(feature = "cuda")]
        "cuda" => Backend::enumerate(DeviceType::Cuda),
        _ => return Vec::new(),
    };
    let start = |backend: Backend| {
        Some((catch_unwind(AssertUnwindSafe(|| backend.identity())).ok()??, backend))
    };
    let mut started: Vec<_> = backends.into_iter().filter_map(start).collect();
    started.sort_by_key(|(identity, _)| identity.physical.is_none());
    let devices = started.into_iter().enumerate().map(|(index, (identity, backend))| Device {
        name: format!("{kind}:{index}"),
        description: identity.name,
        backend: Some((backend, TableGradient::Gathered)),
    });
    devices.collect()
}
