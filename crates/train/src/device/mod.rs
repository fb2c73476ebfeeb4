//! The devices that can train.

mod check;
#[cfg(feature = "gpu")]
mod gpu;

use std::{
    fmt,
    panic::{AssertUnwindSafe, catch_unwind},
    str::FromStr,
};

use burn::tensor::Device as Backend;
use montano_selfplay::recipe::Recipe;

pub use self::check::DeviceCheck;
#[cfg(feature = "gpu")]
use self::gpu::gpus;
use crate::{Error, batch::Layout, optimiser::USUAL_BATCH, state::State, trainer::Trainer};

/// The largest batch that is chosen unasked on a GPU, which takes as long to start a step of the
/// usual size as to compute one of this.
const GPU_BATCH: usize = 16_384;

/// The kinds of GPU. Each is also a Cargo feature, which this build may lack.
const KINDS: [(&str, bool); 2] =
    [("wgpu", cfg!(feature = "wgpu")), ("cuda", cfg!(feature = "cuda"))];

/// Where training runs. The default is `cpu`. Every device takes the same steps.
///
/// | Name | Trains on |
/// |---|---|
/// | `cpu` | the processor |
/// | `cpu-dense` | the processor, with each batch in one piece as on a GPU, which is slower |
/// | `wgpu`, `wgpu:N` | a GPU, with the Cargo feature `wgpu` |
/// | `cuda`, `cuda:N` | an NVIDIA GPU, with the Cargo feature `cuda` |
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
    pub(crate) backend: Backend,
    pub(crate) layout: Layout,
}

impl Default for Device {
    fn default() -> Self {
        let (name, description) = ("cpu".to_owned(), "the processor".to_owned());
        Self { name, description, backend: Backend::flex(), layout: Layout::ByBucket }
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
            description: "the processor, with each batch in one piece as on a GPU".to_owned(),
            backend: Backend::flex(),
            layout: Layout::Stacked,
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

    /// burn's own device, for a network of your own.
    pub fn backend(&self) -> &Backend {
        &self.backend
    }

    /// Whether it is a GPU. burn reports a GPU's failures by panicking, which training turns into
    /// an [`Error::Device`], so a program may want to silence its panic hook for one.
    pub fn is_gpu(&self) -> bool {
        self.backend != Backend::flex()
    }

    /// The largest batch that is chosen unasked.
    pub fn max_auto_batch(&self) -> usize {
        if self.is_gpu() { GPU_BATCH } else { USUAL_BATCH }
    }

    /// Puts `state` on this device for `work`, whose steps have `batch` samples.
    pub(crate) fn run<'a, T: Send>(
        &self,
        state: &State,
        recipe: &'a Recipe,
        batch: usize,
        work: impl FnOnce(Trainer<'a>) -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        // Inside the pool, a step does not wait for a sleeping worker to start it. And a GPU gets
        // all its work from one thread, and so in one stream.
        let run =
            || rayon::scope(|_| work(Trainer::new(state, recipe, &self.backend, self.layout)));
        if !self.is_gpu() {
            return run();
        }
        catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|panic| {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let cause = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause given");
            Err(Error::Device {
                name: self.name.clone(),
                cause: root_cause(cause).to_owned(),
                batch,
            })
        })
    }
}

/// The line that says why, out of the many in which CubeCL reports a chain of errors.
fn root_cause(report: &str) -> &str {
    let last = report.rsplit("Caused by:").next().unwrap_or(report);
    last.trim_start().lines().next().unwrap_or(report)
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
        match self.is_gpu() {
            true => write!(f, "{} ({})", self.name, self.description),
            false => f.write_str(&self.name),
        }
    }
}

#[cfg(not(feature = "gpu"))]
fn gpus(_kind: &str) -> Vec<Device> {
    Vec::new()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_failure_is_told_by_its_root_cause() {
        let chain = "a read failed\nCaused by:\n  an error\nCaused by:\n  no memory\nAsked at:\n";
        assert_eq!(super::root_cause(chain), "no memory");
        assert_eq!(super::root_cause("the device is lost"), "the device is lost");
    }
}
