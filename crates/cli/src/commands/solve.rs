use std::{
    cmp::Ordering,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use montano_arena::limits;
use montano_core::{Move, Position};
use montano_solve::{Limit, Solution, Solver};
use serde_json::{Value, json};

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
    #[arg(long, value_name = "MIB", value_parser = limits::memory, default_value = "256")]
    memory: usize,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let model = models::load(args.model.as_deref())?;
    let mut solver = Solver::new(args.memory).with_model(model).with_threads(args.threads.count());
    for (number, record) in (1..).zip(args.source.open_live()?) {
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
        if number == 1 {
            let (answer, line) = if args.wld { ("result", "") } else { ("score", "  line") };
            output
                .text(format!("   #  empty  move  {answer:>6}            nodes   seconds{line}"))?;
        }
        let answer =
            if args.wld { outcome(&solver, &position) } else { margin(&solver, &position) };
        let (best, seconds) =
            (answer.best.map(|best| best.to_string()), started.elapsed().as_secs_f64());
        let mut object = json!({ "position": position.to_string(), "move": best });
        for (name, value) in answer.fields {
            object[name] = value;
        }
        (object["nodes"], object["seconds"]) = (json!(answer.nodes), json!(seconds));
        let row = format!(
            "{number:4}  {:5}  {:4}  {:>6}  {:>15}  {seconds:8.3}  {}",
            position.empties(),
            best.as_deref().unwrap_or("over"),
            answer.shown,
            grouped(answer.nodes),
            object["line"].as_str().unwrap_or_default(),
        );
        output.result(object, row.trim_end())?;
    }
    Ok(())
}

struct Answer {
    best: Option<Move>,
    /// The score or the outcome, for the table.
    shown: String,
    /// The same for JSON.
    fields: Vec<(&'static str, Value)>,
    nodes: u64,
}

fn margin(solver: &Solver, position: &Position) -> Answer {
    let Solution { margin, line, nodes, .. } = solver.solve(position);
    let fields = vec![("score", json!(margin.discs())), ("line", json!(Move::transcript(&line)))];
    Answer { best: line.first().copied(), shown: margin.to_string(), fields, nodes }
}

fn outcome(solver: &Solver, position: &Position) -> Answer {
    let proof = solver.prove_outcome(position, Limit::NONE);
    let shown = match proof.outcome().expect("nothing stopped the search") {
        Ordering::Greater => "win",
        Ordering::Equal => "draw",
        Ordering::Less => "loss",
    };
    let fields = vec![("outcome", json!(shown))];
    Answer { best: proof.best, shown: shown.to_owned(), fields, nodes: proof.nodes }
}
