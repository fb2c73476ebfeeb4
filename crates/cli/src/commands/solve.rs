use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use montano_arena::limits;
use montano_core::Move;
use montano_solve::{Limit, Solver};
use serde_json::json;

use crate::{
    args::ThreadArgs,
    input::Source,
    models,
    output::{Output, grouped},
};

/// A position past `--max-empties` is tried for this long, in case its game ends early.
const TRIAL: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Solve each game where this many squares were empty, not where it ends. A game that is over
    /// by then gives its result
    #[arg(long, value_name = "N", value_parser = limits::empties)]
    empties: Option<u32>,
    /// Refuse a position with more empty squares, unless it solves within a second. Each square
    /// more than doubles the time, and 36 take many hours
    #[arg(long, value_name = "N", value_parser = limits::empties, default_value = "36")]
    max_empties: u32,
    /// The model that orders moves. It changes the speed, never a score [default: the built-in one]
    #[arg(long, value_name = "F")]
    model: Option<PathBuf>,
    /// The memory for the table, in MiB
    #[arg(long, value_name = "MIB", value_parser = limits::memory, default_value = "256")]
    memory: usize,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let model = models::load(args.model.as_deref())?;
    let mut solver = Solver::new(args.memory).with_model(model).with_threads(args.threads.count());
    for (number, record) in (1..).zip(args.source.open()?) {
        let record = record?;
        let earlier = record.game.positions().find(|at| Some(at.empties()) <= args.empties);
        let (position, started) = (earlier.unwrap_or(record.game.position()), Instant::now());
        solver.clear();
        if position.empties() > args.max_empties
            && solver.prove(&position, 0.0, Limit::until(started + TRIAL)).exact().is_none()
        {
            bail!(
                "{}: {}: {} empty squares are more than --max-empties {}; \
                 `montano analyze` gives an estimate",
                args.source.name(),
                record.place,
                position.empties(),
                args.max_empties,
            );
        }
        let solution = solver.solve(&position);
        let seconds = started.elapsed().as_secs_f64();
        let best = solution.line.first().map(Move::to_string);
        let line = Move::transcript(&solution.line);
        if number == 1 {
            output.text("   #  empty  move  score            nodes   seconds  line")?;
        }
        output.result(
            json!({
                "position": position.to_string(),
                "move": best,
                "score": solution.margin.discs(),
                "line": line,
                "nodes": solution.nodes,
                "seconds": seconds,
            }),
            format_args!(
                "{number:4}  {:5}  {:4}  {:>5}  {:>15}  {seconds:8.3}  {line}",
                position.empties(),
                best.as_deref().unwrap_or("over"),
                solution.margin,
                grouped(solution.nodes),
            ),
        )?;
    }
    Ok(())
}
