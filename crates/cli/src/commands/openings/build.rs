use std::{io::Write, path::PathBuf};

use anyhow::{Result, bail};
use montano_coach::openings::{self, Balanced};
use montano_core::{Game, Position};
use montano_frontend::{limits, results::Discs};
use montano_mcts::build_book;
use montano_store::Existing;
use serde_json::json;

use crate::{
    args::{self, AgentArgs, RulesArgs, ThreadArgs},
    destination::{self, Extent, OutArgs},
    input::{EncodingArgs, Games},
    interrupt::{self, Interrupted},
    output::{Output, grouped, note},
    progress::Meter,
};

/// What keeps a book within the limit of its file.
const MAX_POSITIONS: u64 = 500_000;

#[derive(clap::Args)]
pub struct BookArgs {
    /// The book file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// The positions to search, nearest to best play first
    #[arg(long, value_name = "N", default_value = "1000")]
    #[arg(value_parser = |text: &str| limits::count(text, 1..=MAX_POSITIONS))]
    positions: u64,
    /// Games or openings whose positions go in the book as well
    #[arg(long, value_name = "FILE")]
    lines: Option<PathBuf>,
    /// Grow the book from every named opening, as from the start
    #[arg(long, conflicts_with_all = ["rules", "free_placement"])]
    named: bool,
    /// Leave out lines that cannot be read
    #[arg(long, requires = "lines")]
    skip_bad: bool,
    #[command(flatten)]
    agent: AgentArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    encoding: EncodingArgs,
}

pub fn book(mut args: BookArgs, output: Output) -> Result<()> {
    args.rules.follow(&args.agent)?;
    args.threads.start_pool()?;
    let (rules, existing) = (args.rules.get()?, destination::existing(args.force));
    drop(destination::create(&args.out, existing)?);
    let (mut lines, mut total) = (Vec::new(), args.positions);
    for record in args
        .lines
        .as_deref()
        .map(|path| {
            Games::open(path, rules, args.skip_bad).map(|games| games.encoding(args.encoding))
        })
        .transpose()?
        .into_iter()
        .flatten()
    {
        let game = record?.game;
        total += game.moves().len() as u64 + 1;
        if total > MAX_POSITIONS {
            bail!("a book holds at most {} positions", grouped(MAX_POSITIONS));
        }
        lines.push(game);
    }

    let named: Vec<Game> =
        openings::all().iter().filter(|_| args.named).map(|each| each.game.clone()).collect();
    let roots: Vec<_> =
        [Position::start(rules)].into_iter().chain(named.iter().map(Game::position)).collect();
    lines.extend(named);

    let analyst = args.agent.analyst()?.with_interrupter(interrupt::flag());
    interrupt::catch_saying("saving the positions that are searched")?;
    let meter = Meter::new();
    let book = build_book(&analyst, &roots, args.positions as usize, &lines, &|done| {
        meter.show("positions", done as u64, total.max(done as u64));
        !interrupt::requested()
    });
    drop(meter);
    if interrupt::requested() && book.is_empty() {
        return Err(Interrupted("no position was searched to its end").into());
    }
    let (path, existing) = match Extent::so_far() {
        Extent::Whole => (args.out.clone(), existing),
        Extent::Part => (destination::name_of_part(&args.out), Existing::Keep),
    };
    book.save(&path, existing)?;
    let text = format!("{} positions are in {}", grouped(book.len() as u64), path.display());
    output.result(json!({ "positions": book.len() }), text)?;
    if interrupt::requested() {
        return Err(Interrupted("the book holds the positions searched so far").into());
    }
    Ok(())
}

#[derive(clap::Args)]
pub struct BalancedArgs {
    /// The openings to find
    #[arg(long, value_name = "N", default_value = "100")]
    #[arg(value_parser = |text: &str| limits::count(text, 1..=1_000_000))]
    count: u64,
    /// The moves in each
    #[arg(long, value_name = "N", default_value = "8")]
    #[arg(value_parser = |text: &str| limits::count(text, 1..=50))]
    moves: u64,
    /// The most discs by which the search may favour a side
    #[arg(long, value_name = "DISCS", value_parser = args::positive, default_value = "2")]
    within: f64,
    /// Decides the random moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    out: OutArgs,
    #[command(flatten)]
    agent: AgentArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn balanced(mut args: BalancedArgs, output: Output) -> Result<()> {
    args.rules.follow(&args.agent)?;
    args.threads.start_pool()?;
    let mut wanted = Balanced::new(args.count as usize);
    (wanted.moves, wanted.within) = (args.moves as usize, args.within as f32);
    (wanted.rules, wanted.seed) = (args.rules.get()?, args.seed);
    let mut destination = args.out.create()?;

    let analyst = args.agent.analyst()?.with_interrupter(interrupt::flag());
    interrupt::catch_saying("saving the openings that are found")?;
    let meter = Meter::new();
    let found = wanted.find(&analyst, &|done| {
        meter.show("openings", done as u64, args.count);
        !interrupt::requested()
    });
    drop(meter);
    if interrupt::requested() && found.is_empty() {
        return Err(Interrupted("no opening was found").into());
    }
    for (game, score) in &found {
        if output.json {
            writeln!(
                destination,
                "{}",
                json!({ "moves": game.transcript(), "score": Discs::new(*score) })
            )?;
        } else {
            writeln!(destination, "{}", game.transcript())?;
        }
    }
    destination.finish()?;
    if interrupt::requested() {
        return Err(Interrupted("the list holds the openings found so far").into());
    }
    if found.len() < wanted.count {
        note(format_args!(
            "found only {} such openings; raise --moves or --within for more",
            found.len()
        ));
    }
    Ok(())
}
