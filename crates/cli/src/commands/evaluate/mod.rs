mod answers;
mod shards;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Result, ensure};
use clap::ArgGroup;
use montano_core::Rules;
use montano_frontend::limits;
use montano_mcts::{Budget, Settings};
use montano_net::Model;
use serde_json::json;

use self::answers::{MAX_TO_SOLVE, Totals};
use crate::{
    args::ThreadArgs,
    input::{self, EncodingArgs, Games},
    models,
    output::{Output, grouped, note},
};

/// The positions that are in memory at a time.
const AT_ONCE: usize = 4096;

#[derive(clap::Args)]
#[command(group(ArgGroup::new("source").required(true)), group(ArgGroup::new("budget").conflicts_with("data")))]
pub struct Args {
    /// Positions with the exact scores of their moves, as in an OBF file. `-` is standard input
    #[arg(group = "source")]
    file: Option<PathBuf>,
    /// Shards from `selfplay` or `import`. Games that the model was trained on are left out. May be
    /// repeated
    #[arg(long, value_name = "DIR", num_args = 1.., group = "source")]
    data: Vec<PathBuf>,
    /// A model file, or `none` for an untrained network [default: the built-in model]
    #[arg(long, value_name = "F")]
    model: Option<PathBuf>,
    /// Search each position with this many simulations [default: ask the network alone]
    #[arg(long, value_name = "N", value_parser = limits::sims, group = "budget")]
    sims: Option<u64>,
    /// Search each position for this long, such as 100ms
    #[arg(long, value_name = "T", value_parser = limits::duration, group = "budget")]
    move_time: Option<Duration>,
    /// Let the search solve positions with at most this many empty squares; 0 turns the solver off
    /// [default: what the budget allows]
    #[arg(long, value_name = "N", value_parser = limits::empties, requires = "budget")]
    exact: Option<u32>,
    /// Leave out positions that cannot be read or have no scores
    #[arg(long, conflicts_with = "data")]
    skip_bad: bool,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    args.threads.start_pool()?;
    let model = models::load(args.model.as_deref())?;
    match &args.file {
        Some(path) => on_answers(&args, path, &model, output),
        None => shards::run(&args.data, &model, output),
    }
}

fn on_answers(args: &Args, path: &Path, model: &Arc<Model>, output: Output) -> Result<()> {
    let budget = args.sims.map(Budget::Sims).or(args.move_time.map(Budget::MoveTime));
    let mut search = budget.map(Settings::new);
    search.iter_mut().for_each(|settings| settings.exact = args.exact);
    let mut records = Games::open(path, Rules::Othello, args.skip_bad)?.encoding(args.encoding);
    let (mut totals, mut waiting) = (Totals::default(), Vec::new());
    while let Some(record) = records.next().transpose()? {
        if record.scores.is_empty() || record.game.position().is_over() {
            records.reject(record.place, "no move has an exact score, as in `; A2:+38; C7:+36`")?;
            continue;
        }
        waiting.push(record);
        if waiting.len() == AT_ONCE {
            totals.add(&std::mem::take(&mut waiting), model, search);
        }
    }
    totals.add(&waiting, model, search);
    let Totals { positions, scored, .. } = totals;
    ensure!(positions > 0, "{}: no position has exact scores", input::name(path));

    if scored < positions {
        note(format_args!(
            "in {} positions of more than {MAX_TO_SOLVE} empty squares, the file has no score for \
             the chosen move; it counts as not the best, and is left out of the discs lost",
            positions - scored
        ));
    }
    let share = totals.best_moves as f64 / positions as f64;
    let error = totals.score_error / positions as f64;
    let lost = (scored > 0).then(|| totals.discs_lost / scored as f64);
    output.result(
        json!({ "positions": positions, "best_move_share": share, "discs_lost": lost, "score_error": error }),
        format_args!(
            "{} positions\n  best move    {:.1}%\n  discs lost   {}\n  score error  {error:.2} discs",
            grouped(positions),
            100.0 * share,
            lost.map_or("-".to_owned(), |lost| format!("{lost:.2} a move")),
        ),
    )
}
