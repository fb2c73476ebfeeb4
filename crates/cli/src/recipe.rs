//! The flags that choose a recipe.

use std::path::PathBuf;

use anyhow::Result;
use montano_selfplay::recipe::{Overrides, Preset};

#[derive(clap::Args)]
pub struct RecipeArgs {
    /// A TOML file with some or all of the keys that `montano recipe` prints
    #[arg(long, value_name = "FILE")]
    recipe: Option<PathBuf>,
    /// Change one key of the recipe, as in targets.lambda=0.9. May be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl RecipeArgs {
    /// The file's keys, then those of `network`, then each setting.
    pub fn overrides(&self, network: Option<Preset>) -> Result<Overrides> {
        let mut overrides = Overrides::default();
        self.recipe.iter().try_for_each(|path| overrides.read(path))?;
        network.into_iter().for_each(|preset| overrides.network(preset));
        self.set.iter().try_for_each(|setting| overrides.set(setting))?;
        Ok(overrides)
    }
}

/// A recipe and a size of network.
#[derive(clap::Args)]
pub struct NetworkArgs {
    /// The size of the network: small, standard or large [default: that of --model, or standard]
    #[arg(long, value_name = "SIZE")]
    network: Option<Preset>,
    #[command(flatten)]
    recipe: RecipeArgs,
}

impl NetworkArgs {
    pub fn overrides(&self) -> Result<Overrides> {
        self.recipe.overrides(self.network)
    }
}
