use std::time::Instant;

use anyhow::Result;
use montano_core::{Move, Position};
use montano_mcts::{Analysis, Score};
use montano_net::Model;
use serde_json::{Value, json};

use crate::{
    args::{AgentArgs, ThreadArgs},
    input::Source,
    output::{Output, grouped, score_json},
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
        let seconds = started.elapsed().as_secs_f64();
        let chance = win_chance(agent.model(), &position, analysis.score);
        output.result(
            as_json(&position, &analysis, chance, seconds),
            as_text(&position, &analysis, chance, seconds),
        )?;
    }
    Ok(())
}

fn win_chance(model: &Model, position: &Position, score: Score) -> f64 {
    match score {
        Score::Exact(margin) => 0.5 + 0.5 * f64::from(margin.discs().signum()),
        Score::Estimate(discs) => {
            (f64::from(model.win_chance(discs, position.empties())) * 1000.0).round() / 1000.0
        }
    }
}

fn as_json(position: &Position, analysis: &Analysis, chance: f64, seconds: f64) -> Value {
    let moves = analysis.moves.iter().map(|scored| {
        json!({
            "move": scored.play.to_string(),
            "score": score_json(scored.score),
            "exact": scored.score.is_exact(),
            "visits": scored.visits,
        })
    });
    json!({
        "position": position.to_string(),
        "move": analysis.best().map(|best| best.to_string()),
        "score": score_json(analysis.score),
        "exact": analysis.score.is_exact(),
        "win_chance": chance,
        "line": Move::transcript(&analysis.line),
        "sims": analysis.sims,
        "seconds": seconds,
        "moves": moves.collect::<Vec<_>>(),
    })
}

fn as_text(position: &Position, analysis: &Analysis, chance: f64, seconds: f64) -> String {
    let (mover, score) = (position.to_move(), analysis.score);
    let Some(best) = analysis.best() else {
        return format!("{position}\n  the game is over: {score} for {mover}\n");
    };
    let certainty = if score.is_exact() {
        "exact".to_owned()
    } else {
        format!("{:.0}% to win", 100.0 * chance)
    };
    let moves: Vec<String> =
        analysis.moves.iter().map(|each| format!("{} {}", each.play, each.score)).collect();
    format!(
        "{position}\n  best   {best}: {score} for {mover}, {certainty}\n  line   {}\n  \
         moves  {}\n  search {} simulations, {seconds:.3} s\n",
        Move::transcript(&analysis.line),
        moves.join(", "),
        grouped(analysis.sims),
    )
}
