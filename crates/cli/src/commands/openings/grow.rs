//! Building a book, or going on with one.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use montano_coach::openings;
use montano_core::{Game, Position};
use montano_frontend::limits;
use montano_mcts::{Book, BookBuilder, BookDraft};
use montano_store::Existing;

use super::book_file::{self, MAX_POSITIONS};
use crate::{
    args::{AgentArgs, RulesArgs, ThreadArgs},
    destination,
    input::{self, EncodingArgs, Games},
    interrupt::{self, Interrupted},
    output::{Output, grouped, note},
    progress::Meter,
};

const USUAL_POSITIONS: u64 = 1000;
/// With the step that is under way, a kill then loses less than a minute.
const SAVE_EVERY: Duration = Duration::from_secs(40);

#[derive(clap::Args)]
pub struct Args {
    /// The book file. If it exists, the build goes on with it
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Start anew, and replace the file at the end
    #[arg(long)]
    force: bool,
    /// Grow the book to this many positions, besides those of --lines [default: 1000, unless --time
    /// is given]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = |text: &str| limits::count(text, 1..=MAX_POSITIONS))]
    positions: Option<u64>,
    /// Work for this long, such as 30m or 12h
    #[arg(long, value_name = "T", value_parser = limits::duration)]
    time: Option<Duration>,
    /// Games or openings whose positions go in the book as well
    #[arg(long, value_name = "FILE")]
    lines: Option<PathBuf>,
    /// Take only the first N moves of each of those
    #[arg(long, value_name = "N", requires = "lines")]
    #[arg(value_parser = |text: &str| limits::count(text, 1..=64))]
    depth: Option<u64>,
    /// Grow the book from every named opening too
    #[arg(long, conflicts_with_all = ["rules", "free_placement"])]
    named: bool,
    /// Grow only the play after this position, by an opening's name, as moves or as a board
    /// [default: the start]
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true, conflicts_with = "named")]
    from: Option<String>,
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

impl Args {
    /// The positions of `from`, `--named` and `--lines`, of which `room` would fit.
    fn given_positions(&self, from: &Game, room: u64) -> Result<Vec<Position>> {
        let rules = from.start().rules();
        let named = openings::all().iter().filter(|_| self.named).map(|each| &each.game);
        let mut positions: Vec<_> = named.chain([from]).flat_map(Game::positions).collect();
        let Some(path) = &self.lines else { return Ok(positions) };
        for record in Games::open(path, rules, self.skip_bad)?.encoding(self.encoding) {
            let record = record?;
            if record.game.start().rules() != rules {
                let (game, found) = (record.place.game, record.game.start().rules());
                bail!("{}: game {game} has the {found} rules, not {rules}", path.display());
            }
            let depth = self.depth.map_or(usize::MAX, |depth| depth as usize);
            positions.extend(record.game.positions().take(depth));
            if positions.len() as u64 > room {
                bail!("a book holds at most {} positions; give a --depth", grouped(MAX_POSITIONS));
            }
        }
        Ok(positions)
    }
}

pub fn run(mut args: Args, output: Output) -> Result<()> {
    let started = Instant::now();
    args.rules.follow(&args.agent)?;
    args.threads.start_pool()?;
    drop(destination::create(&args.out, Existing::Replace)?);
    let exists = args.out.exists();
    let old = (exists && !args.force).then(|| Book::load(&args.out)).transpose()?;
    let rules = match &old {
        Some(old) if !args.named && !args.agent.has_model() => {
            args.rules.given()?.unwrap_or(old.rules())
        }
        _ => args.rules.get()?,
    };
    let from = input::opening(args.from.as_deref(), rules)?;
    ensure!(!from.position().is_over(), "--from: the game is over in this position");
    let mut draft = BookDraft::default();
    if let Some(old) = old {
        old.check_rules(rules).with_context(|| args.out.display().to_string())?;
        book_file::add_to(&mut draft, &old, &args.out)?;
    }
    let usual = if args.time.is_some() { None } else { Some(USUAL_POSITIONS) };
    let (size, before) = (args.positions.or(usual), draft.len());
    let given =
        args.given_positions(&from, MAX_POSITIONS - size.unwrap_or(0).max(before as u64))?;

    // A book that is to be replaced stays whole until the new one is.
    let replaces = exists && args.force;
    let part = if replaces { destination::name_of_part(&args.out) } else { args.out.clone() };
    let analyst = args.agent.analyst()?.with_interrupter(interrupt::flag());
    interrupt::catch_saying("saving the positions that are searched")?;
    let mut builder =
        BookBuilder::new(draft, &analyst, book_file::roots(from.position(), args.named));
    let (meter, mut saved) = (Meter::new(), Instant::now());
    let mut goes_on = |builder: &BookBuilder| -> Result<bool> {
        let done = builder.draft().len() as u64;
        match args.time {
            Some(time) => meter.show("seconds", started.elapsed().as_secs(), time.as_secs()),
            None => meter.show(
                "positions",
                done,
                (done + builder.queued() as u64).max(size.unwrap_or(0)),
            ),
        }
        if saved.elapsed() >= SAVE_EVERY {
            saved = Instant::now();
            book_file::save(builder.draft(), &part, Existing::Replace)?;
        }
        Ok(!interrupt::requested() && args.time.is_none_or(|time| started.elapsed() < time))
    };
    // The given lines count toward no size, and must not wait for a growth that has no end.
    while let Some(size) = size
        && goes_on(&builder)?
        && builder.grow(size as usize)
    {}
    builder.add(given);
    while goes_on(&builder)? && builder.work() {}
    while size.is_none() && goes_on(&builder)? && builder.grow(Book::MAX_POSITIONS) {}
    drop(meter);

    let draft = builder.finish();
    if draft.is_empty() && interrupt::requested() {
        return Err(Interrupted("no position was searched to its end").into());
    }
    let path = if interrupt::requested() { &part } else { &args.out };
    book_file::save(&draft, path, Existing::Replace)?;
    if *path != part && part.exists() {
        std::fs::remove_file(&part).with_context(|| part.display().to_string())?;
    }
    book_file::report(draft.len(), path, output)?;
    if interrupt::requested() {
        return Err(Interrupted("the book holds the positions searched so far").into());
    } else if draft.len() == before && args.time.is_none() {
        note("the book had that many already; a larger --positions or a --time extends it");
    }
    Ok(())
}
