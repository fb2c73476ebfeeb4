use std::{
    fmt::Display,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use montano_frontend::{
    limits,
    results::{Solution, SolvedOutcome},
};
use montano_solve::{Limit, Solver};

use crate::{
    args::{self, ThreadArgs},
    input::Source,
    models,
    output::{Output, grouped},
};

/// A position past `--max-empties` is tried for this long, in case its game ends early.
const PROBE_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Solve each game where this many squares were empty, not where it ends. A game that is over
    /// by then gives its result
    #[arg(long, value_name = "N", value_parser = limits::empties)]
    empties: Option<u32>,
    /// Find only whether the mover wins, draws or loses, which is quicker
    #[arg(long)]
    wld: bool,
    /// Refuse a position with more empty squares, unless it solves within a second. Each square
    /// more than doubles the time, and 36 take many hours
    #[arg(long, value_name = "N", value_parser = limits::empties, default_value = "36")]
    max_empties: u32,
    /// The model that orders moves. It changes the speed, never a score [default: the built-in one]
    #[arg(long, value_name = "F")]
    model: Option<PathBuf>,
    /// The memory for the table, in MiB
    #[arg(long, value_name = "MIB", value_parser = limits::memory, default_value = args::default_memory())]
    memory: usize,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let model = models::load(args.model.as_deref())?;
    let mut solver = crate::args::with_memory(Solver::try_new(args.memory))?
        .with_model(model)
        .with_threads(args.threads.count());
    for (number, record) in (1..).zip(args.source.open_live()?) {
        let record = record?;
        let earlier = record.game.positions().find(|at| Some(at.empties()) <= args.empties);
        let (position, started) = (earlier.unwrap_or(record.game.position()), Instant::now());
        solver.clear();
        if position.empties() > args.max_empties
            && solver.prove(&position, 0.0, &Limit::until(started + PROBE_TIME)).exact().is_none()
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
        if number == 1 {
            let (answer, line) = if args.wld { ("result", "") } else { ("score", "  line") };
            output
                .text(format!("   #  empty  move  {answer:>6}            nodes   seconds{line}"))?;
        }
        let row = |best: Option<&str>, answer: &dyn Display, nodes, seconds: f64, line: &str| {
            let (empties, best, nodes) =
                (position.empties(), best.unwrap_or("over"), grouped(nodes));
            let row = format!(
                "{number:4}  {empties:5}  {best:4}  {answer:>6}  {nodes:>15}  {seconds:8.3}  {line}"
            );
            row.trim_end().to_owned()
        };
        if args.wld {
            let proof = solver.prove_outcome(&position, &Limit::NONE);
            let sign = proof.outcome().expect("nothing stopped the search");
            let found =
                SolvedOutcome::new(&position, sign, proof.best, proof.nodes, started.elapsed());
            let SolvedOutcome { best, outcome, nodes, seconds, .. } = &found;
            output.result(&found, row(best.as_deref(), outcome, *nodes, *seconds, ""))?;
        } else {
            let montano_solve::Solution { margin, line, nodes, .. } = solver.solve(&position);
            let found = Solution::new(&position, margin, &line, nodes, started.elapsed());
            let Solution { best, line, seconds, .. } = &found;
            output.result(&found, row(best.as_deref(), &margin, nodes, *seconds, line))?;
        }
    }
    Ok(())
}
