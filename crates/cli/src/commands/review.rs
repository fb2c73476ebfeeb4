use anyhow::{Result, bail};
use clap::ValueEnum;
use montano_coach::{Report, ReportFormat, Reviewer};
use montano_formats::WriteError;
use montano_frontend::limits;

use crate::{
    args::{AgentArgs, BookArgs, LanguageArgs, ThreadArgs},
    destination::OutArgs,
    input::Source,
    interrupt::{self, Interrupted},
    output::Output,
    progress::Meter,
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Target {
    #[value(alias = "txt")]
    Text,
    #[value(alias = "jsonl")]
    Json,
    Csv,
    Ggf,
    #[value(alias = "htm")]
    Html,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The form of the review [default: by the extension of --out, or text]
    #[arg(long, visible_alias = "format", value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
    #[command(flatten)]
    out: OutArgs,
    /// Write only each player's totals
    #[arg(long)]
    summary: bool,
    /// Blame nobody for this many first moves, such as 8 for XOT [default: as the file says]
    #[arg(long, value_name = "N", value_parser = limits::empties)]
    given: Option<u32>,
    #[command(flatten)]
    agent: AgentArgs,
    #[command(flatten)]
    book: BookArgs,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(mut args: Args, output: Output) -> Result<()> {
    args.source.rules.follow(&args.agent)?;
    let book = args.book.load(&args.agent, args.source.rules()?)?;
    args.threads.start_pool()?;
    let by_extension = || Target::from_str(&args.out.extension()?, true).ok();
    let format = match args.to.or(output.json.then_some(Target::Json)).or_else(by_extension) {
        Some(target) if output.json && target != Target::Json => {
            bail!("give --json or --to, not both")
        }
        Some(Target::Ggf) if args.summary => bail!("GGF has no place for a summary"),
        Some(Target::Json) => ReportFormat::Json,
        Some(Target::Csv) => ReportFormat::Csv,
        Some(Target::Ggf) => ReportFormat::Ggf,
        Some(Target::Html) => ReportFormat::Html,
        Some(Target::Text) | None => ReportFormat::Text,
    };
    let (analyst, mut games) = (
        args.agent.analyst()?.with_interrupter(interrupt::flag()).with_book(book),
        args.source.open()?,
    );
    // A bad game should stop a long review at its start, not hours in.
    let total = args.source.check()?;
    let mut destination = args.out.create()?;
    let mut report = Report::new(format, args.summary, args.language.language, &mut destination)?;

    interrupt::catch_saying("saving the games that are reviewed")?;
    let (meter, mut done) = (Meter::new(), 0);
    while !interrupt::requested()
        && let Some(mut record) = games.next().transpose()?
    {
        meter.show("games", done, total.unwrap_or(done + 1));
        record.given = args.given.map_or(record.given, |given| given as usize);
        let (reviewer, is_bare) = (
            Reviewer::new(record).thorough(!args.agent.has_budget()),
            args.summary || format == ReportFormat::Ggf,
        );
        let review = if is_bare { reviewer.without_lines() } else { reviewer }.run(&analyst);
        if interrupt::requested() {
            break;
        }
        match meter.aside(|| report.add(&review)) {
            Err(WriteError::Io(error)) => return Err(error.into()),
            Err(error) => games.reject(review.record.place, error)?,
            Ok(()) => done += 1,
        }
    }
    drop(meter);
    if interrupt::requested() && done == 0 {
        return Err(Interrupted("no game was reviewed to its end").into());
    }
    report.finish()?;
    destination.finish()?;
    if interrupt::requested() {
        return Err(Interrupted("the review holds the games done so far").into());
    }
    Ok(())
}
