//! `tournament`: its arguments, and what it prints.

mod event;
mod play;

use std::{
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use montano_frontend::limits;
use montano_mcts::Budget;
use montano_tournament::{Draft, Entry, Format, Journal, Tournament};

use super::matches::PLAYERS;
use crate::{
    args::{RulesArgs, ThreadArgs},
    destination::GameFile,
    input::{self, EncodingArgs},
    interrupt::Interrupted,
    output::Output,
};

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    Text,
    Csv,
    Json,
    Html,
}

#[derive(clap::Args)]
#[command(after_help = PLAYERS)]
pub struct Args {
    /// The players, each as PLAYER or NAME=PLAYER. A gauntlet's first meets all others
    #[arg(value_name = "PLAYER", required_unless_present_any = ["file", "show"])]
    players: Vec<String>,
    /// The directory for the games and tables. The same command resumes what it holds
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// A TOML file of players and settings; flags override it
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// round-robin, double-round-robin, gauntlet or swiss [default: round-robin]
    #[arg(long, value_name = "F")]
    format: Option<Format>,
    /// The games of each pairing, in pairs from one opening with the colours swapped [default: 2]
    #[arg(long, value_name = "N", value_parser = Draft::games)]
    games: Option<u32>,
    /// The rounds of a Swiss [default: two more than a knock-out would take]
    #[arg(long, value_name = "N", value_parser = Draft::rounds)]
    rounds: Option<u32>,
    /// The openings to draw from [default: random ones that the built-in model finds even]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Leave out openings that cannot be read
    #[arg(long)]
    skip_bad: bool,
    /// Simulations for each move, for agents without a budget or level of their own
    #[arg(long, value_name = "N", value_parser = limits::sims, group = "budget")]
    sims: Option<u64>,
    /// The time for each move, for those agents and for GTP engines
    #[arg(long, value_name = "T", value_parser = limits::duration, group = "budget")]
    move_time: Option<Duration>,
    /// Each player's clock for a game. One that oversteps it loses
    #[arg(long, value_name = "T", value_parser = limits::duration, group = "budget")]
    game_time: Option<Duration>,
    /// Without a clock, an engine that takes longer over one answer forfeits [default: 2m]
    #[arg(long, value_name = "T", value_parser = limits::duration)]
    timeout: Option<Duration>,
    /// The weight of opponents' points in the tie-break [default: 6 from eight games each, else 0]
    #[arg(long, value_name = "C", value_parser = Draft::brightwell)]
    brightwell: Option<u32>,
    /// The title of the tables and games
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// Decides the openings and all random choices [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    encoding: EncodingArgs,
    /// Play nothing, and report on a tournament's directory or file as it stands
    #[arg(long, value_name = "PATH", conflicts_with_all = ["players", "file", "out"])]
    show: Option<PathBuf>,
    /// Print the whole table in this form
    #[arg(long, value_name = "FORM", ignore_case = true, conflicts_with = "json")]
    table: Option<Form>,
    /// Also write the games to a file, in the format of its extension
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "export")]
    force: bool,
}

impl Args {
    /// The settings of the flags and the file, and what messages call the file.
    fn draft(&self) -> Result<(Draft, String)> {
        let (mut file, mut players) = (self.file.clone(), Vec::new());
        for text in &self.players {
            let is_toml =
                Path::new(text).extension().is_some_and(|e| e.eq_ignore_ascii_case("toml"));
            match text.parse::<Entry>() {
                Ok(entry) => players.push(entry),
                Err(_) if is_toml && file.is_none() => file = Some(text.into()),
                Err(cause) => bail!(cause),
            }
        }
        let timed = self.move_time.map(Budget::MoveTime).or(self.game_time.map(Budget::Clock));
        let flags = Draft {
            players,
            name: self.name.clone(),
            format: self.format,
            rules: self.rules.given()?,
            games: self.games,
            rounds: self.rounds,
            brightwell: self.brightwell,
            seed: self.seed,
            budget: self.sims.map(Budget::Sims).or(timed),
            timeout: self.timeout,
            openings: self.openings.clone(),
            out: self.out.clone(),
        };
        let Some(path) = file else { return Ok((flags, String::new())) };
        let (source, _) = input::open(&path)?;
        let read = match self.encoding.encoding {
            Some(encoding) => Draft::read(encoding.decode(source)),
            None => Draft::read(source),
        };
        let read = read.with_context(|| input::name(&path))?;
        Ok((flags.or(read), input::name(&path)))
    }

    fn export_file(&self) -> Result<Option<GameFile>> {
        let Some(path) = &self.export else { return Ok(None) };
        let Some(format) = GameFile::format_of(path) else {
            let known: Vec<_> =
                montano_formats::Format::ALL.iter().map(|f| f.extension()).collect();
            bail!("{}: expected one of the extensions {}", path.display(), known.join(", "));
        };
        GameFile::create(Some(path), format, self.force).map(Some)
    }
}

pub fn run(args: Args, output: Output) -> Result<()> {
    if let Some(path) = &args.show {
        let tournament = Journal::read(path)?;
        export(&tournament, &args)?;
        return print(&tournament, &args, output);
    }
    // A file that cannot be written is an error before the games, not after them.
    drop(args.export_file()?);
    let (draft, source) = args.draft()?;
    args.threads.start_pool()?;
    let tournament = event::hold(&draft, &source, args.skip_bad, args.encoding)?;
    if !tournament.is_over() {
        // The exit status must say that it is unfinished, even if nobody reads the table.
        let _ = print(&tournament, &args, output);
        return Err(Interrupted("all finished games are kept; the same command resumes").into());
    }
    export(&tournament, &args)?;
    print(&tournament, &args, output)
}

fn export(tournament: &Tournament, args: &Args) -> Result<()> {
    if let Some(mut file) = args.export_file()? {
        tournament.records().try_for_each(|record| file.write(&record))?;
        file.finish()?;
    }
    Ok(())
}

fn print(tournament: &Tournament, args: &Args, output: Output) -> Result<()> {
    let text = match args.table.or(output.json.then_some(Form::Json)) {
        None => tournament.table().brief_text(),
        Some(Form::Text) => tournament.table().text(),
        Some(Form::Csv) => tournament.table().csv(),
        Some(Form::Json) => tournament.table().json(),
        Some(Form::Html) => tournament.html(),
    };
    std::io::stdout().write_all(text.as_bytes()).context("standard output")
}
