mod shards;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, anyhow, ensure};
use clap::ArgGroup;
use montano_arena::{Subject, SuiteScore};
use montano_core::Rules;
use montano_formats::Record;
use montano_frontend::{limits, results::measures};
use montano_mcts::{Budget, Settings};

use crate::{
    args::ThreadArgs,
    input::{self, EncodingArgs, Games},
    models,
    output::{Output, grouped, note},
};

/// The positions that are in memory at a time.
const AT_ONCE: usize = 4096;

#[derive(clap::Args)]
#[command(group(ArgGroup::new("source")), group(ArgGroup::new("budget").conflicts_with("data")))]
pub struct Args {
    /// Positions with the exact scores of their moves, as in an OBF file. `-` is standard input
    /// [default: 300 built-in ones, of 16 to 20 empty squares]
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
    if !args.data.is_empty() {
        return shards::run(&args.data, &model, output);
    }
    let budget = args.sims.map(Budget::Sims).or(args.move_time.map(Budget::MoveTime));
    let mut search = budget.map(Settings::new);
    search.iter_mut().for_each(|settings| settings.exact = args.exact);
    let (subject, mut score) = (Subject { model, evaluator: None, search }, SuiteScore::default());
    let mut add = |records: &[Record]| score.add(records, &subject).map_err(|error| anyhow!(error));
    match &args.file {
        Some(path) => read(&args, path, add)?,
        None => add(&SuiteScore::builtin_suite())?,
    }
    measures::caveat(&score).into_iter().for_each(note);
    output.result(
        measures::of_suite(&score),
        format_args!(
            "{} positions\n  best move    {:.1}%\n  discs lost   {}\n  score error  {:.2} discs",
            grouped(score.positions),
            100.0 * score.best_move_share(),
            score.discs_lost().map_or("-".to_owned(), |lost| format!("{lost:.2} a move")),
            score.score_error(),
        ),
    )
}

/// Gives `add` the positions of a file, some at a time.
fn read(args: &Args, path: &Path, mut add: impl FnMut(&[Record]) -> Result<()>) -> Result<()> {
    let mut records = Games::open(path, Rules::Othello, args.skip_bad)?.encoding(args.encoding);
    let mut waiting = Vec::new();
    while let Some(record) = records.next().transpose()? {
        if !SuiteScore::is_fit(&record) {
            records.reject(record.place, SuiteScore::UNFIT)?;
            continue;
        } else if waiting.len() == AT_ONCE {
            add(&std::mem::take(&mut waiting))?;
        }
        waiting.push(record);
    }
    ensure!(!waiting.is_empty(), "{}: no position has exact scores", input::name(path));
    add(&waiting)
}
