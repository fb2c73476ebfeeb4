use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use montano_formats::{Format, Record, WriteError, kifu};

use crate::{
    destination::{GameFile, OutArgs, png},
    input::Source,
    interrupt::{self, Interrupted},
    output::note,
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Target {
    #[value(alias = "txt")]
    Transcript,
    Ggf,
    Pgn,
    Sgf,
    #[value(alias = "wtb")]
    Wthor,
    Obf,
    Jsonl,
    Svg,
    Png,
    Kifu,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The format to write; svg, png and kifu (text) are the diagram of one game [default: by the
    /// extension of --out]
    #[arg(long, value_name = "FORMAT", ignore_case = true, required_unless_present = "out")]
    to: Option<Target>,
    #[command(flatten)]
    out: OutArgs,
}

pub fn run(args: Args) -> Result<()> {
    let by_extension = || Target::from_str(&args.out.extension()?, true).ok();
    let target = args.to.or_else(by_extension).context("give the format with --to")?;
    if matches!(target, Target::Wthor | Target::Png)
        && args.out.out.is_none()
        && io::stdout().is_terminal()
    {
        bail!("this format is not text; give a file with --out");
    }
    match target {
        Target::Transcript => games(&args, Format::Transcript),
        Target::Ggf => games(&args, Format::Ggf),
        Target::Pgn => games(&args, Format::Pgn),
        Target::Sgf => games(&args, Format::Sgf),
        Target::Wthor => games(&args, Format::Wthor),
        Target::Obf => games(&args, Format::Obf),
        Target::Jsonl => games(&args, Format::Jsonl),
        Target::Svg => diagram(&args, |record| Ok(kifu::svg(record).into_bytes())),
        Target::Png => diagram(&args, png),
        Target::Kifu => diagram(&args, |record| Ok(kifu::text(record).into_bytes())),
    }
}

fn games(args: &Args, format: Format) -> Result<()> {
    let mut games = args.source.open()?.with_notes();
    let mut file = GameFile::create(args.out.out.as_deref(), format, args.out.force)?;
    if args.out.out.is_some() {
        interrupt::catch_saying("stopping without a file")?;
    }
    loop {
        let next = games.next().transpose();
        // Ctrl-C also ends whatever fills a pipe, so an input that has ended may not be whole.
        if interrupt::requested() {
            return Err(Interrupted("no file was written").into());
        }
        let Some(record) = next? else { break };
        match file.write(&record) {
            Err(WriteError::Io(error)) => return Err(error.into()),
            Err(refusal) => games.reject(record.place, refusal)?,
            Ok(()) => {}
        }
    }
    let out = args.out.out.as_deref().and_then(|out| out.canonicalize().ok());
    if out.is_some() && out == args.source.file.canonicalize().ok() {
        let mut lost: Vec<&str> = file.losses().collect();
        lost.extend(games.has_warnings().then_some("what the warnings above name"));
        ensure!(
            lost.is_empty(),
            "{}: writing over it would lose {}; give --out another name",
            args.source.name(),
            lost.join(", ")
        );
    }
    file.finish()
}

fn diagram(args: &Args, draw: fn(&Record) -> Result<Vec<u8>>) -> Result<()> {
    let mut games = args.source.open()?;
    let mut destination = args.out.create()?;
    let record =
        games.next().with_context(|| format!("{}: no game to draw", args.source.name()))??;
    if games.next().is_some() {
        note(format_args!(
            "a kifu holds one game, so this is game {}; --game N picks another",
            record.place.game
        ));
    }
    destination.write_all(&draw(&record)?)?;
    destination.finish()
}
