use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Instant,
};

use anyhow::{Result, ensure};
use montano_core::{Game, Rules};
use montano_frontend::limits;
use montano_net::Model;
use montano_selfplay::{
    Control, Series, Totals, generate,
    recipe::{Opening, Recipe},
    seed_of,
};
use serde_json::json;

use crate::{
    args::{self, RulesArgs, ThreadArgs},
    input::{self, EncodingArgs, Games},
    interrupt::{self, Interrupted},
    models,
    output::{self, Output, grouped, note},
    progress::Meter,
    recipe::RecipeArgs,
};

#[derive(clap::Args)]
pub struct Args {
    /// The directory for the shards. Games of this command that it already holds are kept
    #[arg(long, value_name = "DIR", default_value = "data/selfplay")]
    out: PathBuf,
    /// The games to have
    #[arg(long, value_name = "N", value_parser = args::games)]
    games: u64,
    /// Simulations for each move [default: the recipe's, which is 32]
    #[arg(long, value_name = "N", value_parser = limits::sims)]
    sims: Option<u64>,
    /// Label positions with at most this many empty squares exactly; 0 turns the solver off
    /// [default: follows --sims]
    #[arg(long, value_name = "N", value_parser = limits::empties)]
    exact: Option<u32>,
    /// A model file, or `none` for an untrained network [default: the built-in model]
    #[arg(long, value_name = "F")]
    model: Option<PathBuf>,
    /// Lines or boards, in any game format, for the games to start from in turn [default: a few
    /// random moves]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Leave out openings that cannot be read or played on from
    #[arg(long, requires = "openings")]
    skip_bad: bool,
    /// Decides the games. Use another to add different ones [default: that of the games in DIR, or
    /// else a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    recipe: RecipeArgs,
    #[command(flatten)]
    pub threads: ThreadArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    run_by(args, output, |recipe, directory, model, series, games, control| {
        Ok(generate(recipe, directory, model, series, games, control)?)
    })
}

/// Runs the command with `generate` in the place of [`generate`].
pub fn run_by(
    args: Args,
    output: Output,
    generate: impl FnOnce(&Recipe, &Path, &Arc<Model>, Series, u64, Control) -> Result<Totals>,
) -> Result<()> {
    args.threads.start_pool()?;
    let model = models::load(args.model.as_deref())?;
    let (mut overrides, rules) =
        (args.recipe.overrides(None)?, args.rules.given()?.unwrap_or(model.rules()));
    if let Some(path) = &args.openings {
        overrides.openings(&openings(&args, path, rules)?, &input::name(path));
    }
    let recipe = overrides.apply(&Recipe::default(), rules)?;
    overrides.check_selfplay_settings()?;
    let mut series = Series::by(&recipe, args.seed.unwrap_or_else(|| seed_of(&args.out)), rules);
    (series.sims, series.exact) = (args.sims.unwrap_or(series.sims), args.exact.or(series.exact));

    output::outlast_reader();
    interrupt::catch_saying("saving the finished games")?;
    let (started, meter) = (Instant::now(), Meter::new());
    let progress = |done| {
        meter.show("games", done, args.games);
        !interrupt::requested()
    };
    let control = Control { progress: &progress, stop: &interrupt::flag() };
    let totals = generate(&recipe, &args.out, &model, series, args.games, control)?;
    drop(meter);
    let seconds = started.elapsed().as_secs_f64();
    if totals.new_games < totals.games {
        let kept = grouped(totals.games - totals.new_games);
        note(format_args!(
            "{kept} of these games were already there; another --seed gives different ones"
        ));
    }
    output.result(
        json!({
            "games": totals.games,
            "positions": totals.positions,
            "new_games": totals.new_games,
            "seed": series.seed,
            "seconds": seconds,
        }),
        totals_text(totals, &args.out, seconds),
    )?;
    if totals.games < args.games {
        return Err(
            Interrupted("the finished games are saved, and the same command goes on").into()
        );
    }
    Ok(())
}

fn openings(args: &Args, path: &Path, rules: Rules) -> Result<Vec<Game>> {
    let mut records = Games::open(path, rules, args.skip_bad)?.encoding(args.encoding);
    let mut games = Vec::new();
    while let Some(record) = records.next().transpose()? {
        match Opening::of(&record.game).game(rules) {
            Ok(_) => games.push(record.game),
            Err(cause) => records.reject(record.place, cause)?,
        }
    }
    ensure!(!games.is_empty(), "{}: there is no opening to play on from", input::name(path));
    Ok(games)
}

pub fn totals_text(totals: Totals, directory: &Path, seconds: f64) -> String {
    let (games, positions) = (grouped(totals.games), grouped(totals.positions));
    let what = match totals.games {
        0 if totals.labelled > 0 => format!("{positions} labelled positions"),
        _ => format!("{games} games with {positions} positions"),
    };
    format!("{what} are in {} ({seconds:.1} s)", directory.display())
}
