use std::{ops::ControlFlow, time::Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use montano_core::{Move, Position};
use montano_frontend::results::Analysis;
use montano_mcts::{Agent, Budget, INTERACTIVE_SIMS, ScoredMove};

use crate::{
    args::{AgentArgs, BookArgs, ThreadArgs},
    input::Source,
    interrupt::{self, Interrupted},
    output::{Output, grouped},
};

/// The moves whose lines are printed as text.
const LINES_SHOWN: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    agent: AgentArgs,
    #[command(flatten)]
    book: BookArgs,
    /// Search until Ctrl-C, or until every move is solved
    #[arg(long, conflicts_with_all = ["sims", "move_time"])]
    infinite: bool,
    /// Print a line whenever the search has deepened
    #[arg(long)]
    stream: bool,
    /// Decides between moves that are about equally good
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(mut args: Args, output: Output) -> Result<()> {
    args.source.rules.follow(&args.agent)?;
    let book = args.book.load(&args.agent, args.source.rules()?)?;
    let default = if args.infinite { Budget::Unlimited } else { Budget::Sims(INTERACTIVE_SIMS) };
    let agent = args.agent.agent(default, |settings| settings.threads = args.threads.count())?;
    let (mut agent, mut records) =
        (agent.with_interrupter(interrupt::flag()).with_book(book), args.source.open_live()?);
    interrupt::catch()?;
    while let Some(record) = interrupt::idle(|| records.next()) {
        // No position's result depends on those before it.
        agent.reset(args.seed);
        analyze(&mut agent, &record?.game.position(), args.stream, output)?;
        if interrupt::requested() {
            return Err(Interrupted("that is the best found so far").into());
        }
    }
    Ok(())
}

fn analyze(agent: &mut Agent, position: &Position, stream: bool, output: Output) -> Result<()> {
    let (started, model, mut printed) = (Instant::now(), agent.shared_model(), Ok(()));
    let style = ProgressStyle::with_template("{wide_msg}").expect("the template is valid");
    let status = ProgressBar::no_length().with_style(style);
    let analysis = agent.analyze_with(position, |update| {
        let mut result = Analysis::new(position, update, &model, started.elapsed());
        result.is_final = false;
        if stream {
            printed = output.result(&result, update_text(update, &result));
        } else {
            status.set_message(update_text(update, &result));
        }
        if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let result = Analysis::new(position, &analysis, &model, started.elapsed());
    status.finish_and_clear();
    printed?;
    output.result(&result, as_text(position, &analysis, &result))
}

/// A move and its score, with the confidence of a probable one.
fn scored_text(scored: &ScoredMove) -> String {
    let confidence = scored.confidence.map(|percent| format!("@{percent}%"));
    let source = if scored.is_from_book { " (book)" } else { "" };
    format!("{} {}{}{source}", scored.play, scored.score, confidence.unwrap_or_default())
}

fn update_text(update: &montano_mcts::Analysis, result: &Analysis) -> String {
    let moves: Vec<String> = update.moves.iter().take(LINES_SHOWN).map(scored_text).collect();
    let (seconds, sims) = (result.seconds, grouped(result.sims));
    format!("{seconds:7.2} s {sims:>13}  {:30}  {}", moves.join(", "), result.line)
}

fn as_text(position: &Position, analysis: &montano_mcts::Analysis, result: &Analysis) -> String {
    let (mover, score) = (position.to_move(), analysis.score);
    let Some(best) = analysis.best() else {
        return format!("{position}\n  the game is over: {score} for {mover}\n");
    };
    let certainty = match analysis.confidence() {
        _ if score.is_exact() => "exact".to_owned(),
        _ if result.book => format!("by the book, usual error {:.1}", result.error),
        Some(percent) => format!(
            "exactly right in {percent}% of hard positions, usual error {:.1}",
            result.error
        ),
        None => {
            format!("{:.0}% to win, usual error {:.1}", 100.0 * result.win_chance, result.error)
        }
    };
    let others = analysis.lines.iter().take(LINES_SHOWN).skip(1);
    let others: String =
        others.map(|line| format!("  or     {}\n", Move::transcript(line))).collect();
    let moves: Vec<String> = analysis.moves.iter().map(scored_text).collect();
    format!(
        "{position}\n  best   {best}: {score} for {mover}, {certainty}\n  line   {}\n{others}  \
         moves  {}\n  search {} simulations, {:.3} s\n",
        result.line,
        moves.join(", "),
        grouped(result.sims),
        result.seconds,
    )
}
