use std::path::PathBuf;

use montano_core::Rules;
use montano_selfplay::recipe::RecipeError;
use montano_store::FileError;

/// Why training stopped without its result.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file could not be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// A recipe cannot be used.
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    /// The loss or a weight became infinite or NaN.
    #[error(
        "the loss is not finite after {0} samples, so no model was made; \
         try a lower learning rate"
    )]
    Diverged(u64),
    /// The network gives nearly every position of a phase the same value.
    #[error(
        "the network has learned nothing: its value does not depend on the position, so no model \
         was made; try learning rates nearer to the default ones"
    )]
    Collapsed,
    /// The games were played by more than one set of rules, and none was chosen.
    #[error(
        "these shards hold games of the rules {0} and {1}; leave some out, or name the rules that \
         the model is for, to train on all of them"
    )]
    MixedRules(Rules, Rules),
    /// A validation set has only games that are trained on.
    #[error("{}: the model is trained on all of these games, so they cannot validate it", .0.display())]
    NoValidation(PathBuf),
    /// No device has this name.
    #[error("no device is called {name:?}{hint}; this machine has {found}")]
    NoDevice {
        /// The name that was asked for.
        name: String,
        /// What would help, if anything is known to.
        hint: String,
        /// The devices that exist.
        found: String,
    },
    /// A device failed while it trained, as when its memory ran out.
    #[error(
        "the device {name} failed: {cause}; if it ran out of memory, try a batch of {}, or another \
         device",
        (batch / 4).max(1)
    )]
    Device {
        /// Its name.
        name: String,
        /// What it said.
        cause: String,
        /// The samples that it had in a step.
        batch: usize,
    },
    /// The caller asked to stop.
    #[error("stopped before the end")]
    Stopped,
}
