use std::time::Instant;

use anyhow::Result;
use montano_core::Position;
use montano_results::Analysis;

use crate::{
    args::{AgentArgs, ThreadArgs},
    input::Source,
    output::{Output, grouped},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    agent: AgentArgs,
    /// Decides between moves that are about equally good
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let mut agent = args.agent.agent(args.threads.count(), args.seed)?;
    for record in args.source.open_live()? {
        let (position, started) = (record?.game.position(), Instant::now());
        // No position's result depends on those before it.
        agent.reset(args.seed);
        let analysis = agent.analyze(&position);
        let result = Analysis::new(&position, &analysis, agent.model(), started.elapsed());
        output.result(&result, as_text(&position, &analysis, &result))?;
    }
    Ok(())
}

fn as_text(position: &Position, analysis: &montano_mcts::Analysis, result: &Analysis) -> String {
    let (mover, score) = (position.to_move(), analysis.score);
    let Some(best) = analysis.best() else {
        return format!("{position}\n  the game is over: {score} for {mover}\n");
    };
    let certainty = if score.is_exact() {
        "exact".to_owned()
    } else {
        format!("{:.0}% to win", 100.0 * result.win_chance)
    };
    let moves: Vec<String> =
        analysis.moves.iter().map(|each| format!("{} {}", each.play, each.score)).collect();
    format!(
        "{position}\n  best   {best}: {score} for {mover}, {certainty}\n  line   {}\n  \
         moves  {}\n  search {} simulations, {:.3} s\n",
        result.line,
        moves.join(", "),
        grouped(result.sims),
        result.seconds,
    )
}
