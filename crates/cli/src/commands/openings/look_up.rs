use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use montano_coach::openings::{self, Explorer};
use montano_core::Move;
use montano_frontend::results::{Discs, Score};
use serde_json::json;

use crate::{
    args::RulesArgs,
    input::{self, Source},
    models,
    output::{Output, grouped, note},
};

pub fn list(output: Output) -> Result<()> {
    openings::all().iter().try_for_each(|opening| {
        let (name, moves) = (opening.name, opening.game.transcript());
        let facts = json!({ "name": name, "moves": moves, "japanese": opening.japanese });
        output.result(facts, format_args!("{moves:46}  {name}"))
    })
}

pub fn name(source: &Source, output: Output) -> Result<()> {
    source.open_live()?.try_for_each(|record| {
        let record = record?;
        let name = openings::of_game(&record.game).map(|opening| opening.name);
        output.result(json!({ "game": record.place.game, "name": name }), name.unwrap_or("-"))
    })
}

#[derive(clap::Args)]
pub struct ExploreArgs {
    #[command(flatten)]
    source: Source,
    /// The position, by an opening's name, as moves or as a board [default: the start]
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    from: Option<String>,
}

pub fn explore(args: &ExploreArgs, output: Output) -> Result<()> {
    let game = input::opening(args.from.as_deref(), args.source.rules()?)?;
    let mut explorer = Explorer::new(game.position());
    for record in args.source.open()? {
        explorer.add(&record?);
    }
    let moves = explorer.moves();
    if moves.is_empty() {
        note("no game plays on from this position");
        return Ok(());
    }
    output.text(format_args!(
        "move      games      won    drawn     lost  score  (for {})",
        game.position().to_move()
    ))?;
    for count in moves {
        let mut next = game.clone();
        next.play(count.play)?;
        let name = openings::of_game(&next)
            .filter(|&named| Some(named) != openings::of_game(&game))
            .map(|named| named.name);
        let row = format!(
            "{:4}  {:>9}  {:>7}  {:>7}  {:>7}  {:>5}  {}",
            count.play,
            grouped(count.games),
            grouped(count.wins),
            grouped(count.draws),
            grouped(count.losses),
            count.score().map_or("-".to_owned(), |score| format!("{:.0}%", 100.0 * score)),
            name.unwrap_or_default(),
        );
        output.result(
            json!({
                "move": count.play.to_string(),
                "games": count.games,
                "wins": count.wins,
                "draws": count.draws,
                "losses": count.losses,
                "score": count.score(),
                "name": name,
            }),
            row.trim_end(),
        )?;
    }
    Ok(())
}

#[derive(clap::Args)]
pub struct ShowArgs {
    /// The book: a file, or `builtin`
    book: PathBuf,
    /// The position, by an opening's name, as moves or as a board [default: the start]
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    from: Option<String>,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn show(args: &ShowArgs, output: Output) -> Result<()> {
    let (book, name) = (models::book(&args.book)?, args.book.display());
    let rules = args.rules.given()?.unwrap_or(book.rules());
    book.check_rules(rules).with_context(|| name.to_string())?;
    let position = input::opening(args.from.as_deref(), rules)?.position();
    let Some(entry) = book.entry(&position) else {
        bail!("{name}: the book does not have this position");
    };
    for each in &entry.moves {
        let (play, score) = (each.play, each.score());
        let line = Move::transcript(&[vec![play], book.line(&position.play(play)?)].concat());
        output.result(
            json!({
                "move": play.to_string(),
                "score": Score::from(score),
                "error": Discs::new(each.error()),
                "depth": entry.depth,
                "line": line,
            }),
            format_args!("{play:4}  {score:>5} ±{:.1}  {line}", each.error()),
        )?;
    }
    Ok(())
}
