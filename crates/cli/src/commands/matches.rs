use std::{
    path::{Path, PathBuf},
    sync::Mutex,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use montano_arena::{Match, Outcome, Report, Sprt};
use montano_core::Color;
use montano_formats::{Format, Record, Tag};
use montano_frontend::{
    limits,
    player::PlayerSpec,
    results::measures::{of_match, per_game, verdict_name},
};

use crate::{
    args::{self, RulesArgs, ThreadArgs},
    destination::{Extent, GameFile},
    input::{EncodingArgs, Games},
    interrupt::{self, Interrupted},
    models,
    output::{Output, note},
    progress::Meter,
};

pub const PLAYERS: &str = "\
Players:
  montano[:OPTIONS]  the agent, as in montano:model=my.model,sims=400. Options: model, book, one of
                     sims, move-time and game-time, and exact, threads, memory, seed
  montano:level=N    the agent at a level from 1 to 10, with no other option but model; also
                     written level:N and level:N/model:FILE
  random             any legal move
  flips, corners, edges, mobility, tempo
                     the classic strategies
  anchor:N           a player of the fixed scale of `rate`, from 0 to 8
  gtp:COMMAND        an engine that speaks GTP, as in 'gtp:gtp-rhino -b 0 -l 3'
  nboard:COMMAND     an engine that speaks the NBoard protocol, at depth 8, or at another as in
                     'nboard:depth=12,COMMAND'";

#[derive(clap::Args)]
#[command(after_help = PLAYERS)]
pub struct Args {
    /// The player whose results are reported
    a: String,
    /// Its opponent
    b: String,
    /// The games to play, in pairs from one opening with the colours swapped
    #[arg(long, value_name = "N", value_parser = args::games, default_value = "100")]
    games: u64,
    /// The openings to draw from [default: six random moves]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Leave out openings that cannot be read
    #[arg(long, requires = "openings")]
    skip_bad: bool,
    /// Stop once a sequential test can tell whether A leads by LOW or by HIGH Elo
    #[arg(long, value_name = "LOW,HIGH", value_parser = sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Write the games to a file, in the format of its extension [default format: JSON Lines]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "out")]
    force: bool,
    /// An engine that takes longer over one answer forfeits the game
    #[arg(long, value_name = "T", value_parser = limits::duration, default_value = args::default_timeout())]
    timeout: Duration,
    /// Decides the openings and the players' random choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    encoding: EncodingArgs,
}

fn sprt(text: &str) -> Result<Sprt, &'static str> {
    let leads = text
        .split_once(',')
        .and_then(|(low, high)| low.trim().parse().ok().zip(high.trim().parse().ok()));
    let leads = leads.filter(|(low, high)| -1000.0 <= *low && low < high && *high <= 1000.0);
    leads
        .map(|(null, alternative)| Sprt { null, alternative })
        .ok_or("expected two rising leads in Elo within ±1000, such as 0,10")
}

pub fn run(args: Args, output: Output) -> Result<()> {
    args.threads.start_pool()?;
    let names = [args.a.as_str(), args.b.as_str()];
    let [a, b] = names.map(|name| {
        let spec: PlayerSpec = name.parse().with_context(|| format!("player {name:?}"))?;
        spec.resolve(|model| models::load(model.map(Path::new)))
    });
    let players = [&a?, &b?];
    let rules =
        args.rules.given()?.map_or_else(|| args::rules_of(players), |given| Ok(Some(given)))?;
    let mut config = Match::new(args.games);
    (config.rules, config.seed) = (rules.unwrap_or_default(), args.seed);
    (config.sprt, config.timeout) = (args.sprt, args.timeout);
    if let Some(path) = &args.openings {
        config.openings = Games::open(path, config.rules, args.skip_bad)?
            .encoding(args.encoding)
            .map(|record| Ok(record?.game))
            .collect::<Result<_>>()?;
        config.rules =
            config.openings.first().map_or(config.rules, |opening| opening.start().rules());
    }
    let create = |path: &Path| {
        GameFile::create(Some(path), GameFile::format_of(path).unwrap_or(Format::Jsonl), args.force)
    };
    let file = args.out.as_deref().map(create).transpose()?;

    interrupt::catch_saying("saving the finished games")?;
    config.stop = interrupt::flag();
    let (started, meter, games) = (Instant::now(), Meter::new(), Mutex::new(Vec::new()));
    let report = config.play(players, &|outcome: &Outcome| {
        meter.show("games", outcome.number + 1, args.games);
        if let Some((index, fault)) = &outcome.forfeit {
            meter.aside(|| {
                note(format_args!(
                    "game {}: {} forfeits: {fault}",
                    outcome.number + 1,
                    names[*index]
                ))
            });
        }
        if args.out.is_some() {
            games.lock().expect("no holder panics").push(outcome.clone());
        }
        true
    });
    drop(meter);

    let (elapsed, games) = (started.elapsed(), games.into_inner()?);
    let extent = if report.is_ok() { Extent::so_far() } else { Extent::Part };
    // Whichever of the file and the result fails, the other is not lost with it.
    let saved = file.filter(|_| !games.is_empty()).map_or(Ok(()), |mut file| {
        games.iter().try_for_each(|outcome| file.write(&as_record(outcome, names)))?;
        file.finish_as(extent)
    });
    let report = report?;
    if report.tally.games() == 0 {
        return Err(Interrupted("no game was finished").into());
    }
    let printed = output.result(of_match(&report, elapsed), as_text(&report, names));
    saved?;
    if extent == Extent::Part {
        return Err(Interrupted("the result is that of the finished games").into());
    }
    printed
}

fn as_record(outcome: &Outcome, names: [&str; 2]) -> Record {
    let first_is_black = outcome.color == Color::Black;
    let mut record = outcome.record();
    record.tags.insert(Tag::Black, names[usize::from(!first_is_black)].to_owned());
    record.tags.insert(Tag::White, names[usize::from(first_is_black)].to_owned());
    record
}

fn as_text(report: &Report, [a, b]: [&str; 2]) -> String {
    let tally = &report.tally;
    let (elo, (low, high)) = (tally.elo(), tally.score_interval());
    let [time_a, time_b] =
        per_game(report, |effort| Some(effort.wall)).map(Option::unwrap_or_default);
    let mut lines = vec![
        format!("{a} against {b}"),
        format!(
            "  games  {} won, {} drawn, {} lost, by {:+.1} discs on average",
            tally.wins,
            tally.draws,
            tally.losses,
            tally.mean_margin()
        ),
        format!(
            "  score  {:.1}% (95% interval {:.1} to {:.1})",
            100.0 * tally.score(),
            100.0 * low,
            100.0 * high
        ),
        format!("  Elo    {:+.0} (95% interval {:+.0} to {:+.0})", elo.mean, elo.low, elo.high),
        format!("  time   {time_a:.3} and {time_b:.3} seconds a game"),
    ];
    if let [Some(a), Some(b)] = per_game(report, |effort| effort.cpu) {
        lines.push(format!("  CPU    {a:.3} and {b:.3} seconds a game"));
    }
    if let repeats @ 1.. = tally.repeats() {
        lines.push(format!(
            "  note   {repeats} games are in pairs that repeat others, which the score counts once"
        ));
    }
    if let [first, second] = report.forfeits
        && first + second > 0
    {
        lines.push(format!("  note   they forfeited {first} and {second} games"));
    }
    if let Some(verdict) = report.verdict {
        lines.push(format!("  test   accepts the {} lead", verdict_name(verdict)));
    }
    lines.join("\n")
}
