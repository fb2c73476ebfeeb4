use std::{path::Path, time::Duration};

use anyhow::{Context, Result};
use montano_arena::{Anchor, Rating};
use montano_frontend::{limits, player::PlayerSpec, results::measures};

use super::matches::PLAYERS;
use crate::{
    args::{self, ThreadArgs},
    interrupt::{self, Interrupted},
    models,
    output::{Output, note},
    progress::Meter,
};

#[derive(clap::Args)]
#[command(after_help = PLAYERS)]
pub struct Args {
    /// The player to rate
    player: String,
    /// The games to play. Four times as many halve the interval
    #[arg(long, value_name = "N", value_parser = args::games, default_value = "200")]
    games: u64,
    /// An engine that takes longer over one answer forfeits the game
    #[arg(long, value_name = "T", value_parser = limits::duration, default_value = args::default_timeout())]
    timeout: Duration,
    /// Decides the openings and the players' random choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    args.threads.start_pool()?;
    let name = &args.player;
    let spec: PlayerSpec = name.parse().with_context(|| format!("player {name:?}"))?;
    let player = spec.resolve(|model| models::load(model.map(Path::new)))?;

    interrupt::catch_saying("rating by the finished games")?;
    let meter = Meter::new();
    let rating = Rating::measure(
        Anchor::ALL,
        &player,
        args.games,
        args.seed,
        args.timeout,
        &interrupt::flag(),
        &|game| {
            meter.show("games", game.number + 1, args.games);
            if let Some((_, fault)) = &game.forfeit {
                meter.aside(|| {
                    note(format_args!("game {}: {name} forfeits: {fault}", game.number + 1))
                });
            }
        },
    )?;
    drop(meter);
    let rating = rating.ok_or(Interrupted("no game was finished"))?;
    let Rating { elo, results, .. } = &rating;

    let mut text = format!(
        "{name}\n  Elo  {:.0} (95% interval {:.0} to {:.0})",
        elo.mean.round() + 0.0,
        elo.low,
        elo.high
    );
    for (anchor, tally) in results {
        let (wins, draws, losses) = (tally.wins, tally.draws, tally.losses);
        text += &format!(
            "\n  against the anchor of {:4}: {wins} won, {draws} drawn, {losses} lost",
            anchor.elo()
        );
    }
    let printed = output.result(measures::of_rating(&rating), text);
    if interrupt::requested() {
        return Err(Interrupted("the rating is that of the finished games").into());
    }
    printed
}
