use anyhow::Result;
use montano_selfplay::recipe::Recipe;

use crate::{args::RulesArgs, output::Output, recipe::NetworkArgs};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    recipe: NetworkArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let recipe = args.recipe.overrides()?.apply(&Recipe::default(), args.rules.get()?)?;
    output.result(serde_json::to_value(&recipe)?, recipe.to_toml().trim_end())
}
