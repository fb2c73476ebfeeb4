use std::{path::Path, time::Duration};

use anyhow::{Context, Result, bail};
use montano_arena::{Anchor, Rating};
use montano_core::Rules;
use montano_frontend::{limits, player::PlayerSpec};
use montano_net::Model;
use serde_json::json;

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
    if let Some(rules) = player.model().map(Model::rules).filter(|&rules| rules != Rules::Othello) {
        bail!(
            "this model learned the rules {rules}, and the fixed scale is for Othello; use `match`"
        );
    }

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
    let Rating { elo, results, .. } = rating.ok_or(Interrupted("no game was finished"))?;

    let mut text = format!(
        "{name}\n  Elo  {:.0} (95% interval {:.0} to {:.0})",
        elo.mean.round() + 0.0,
        elo.low,
        elo.high
    );
    let mut anchors = Vec::new();
    for (anchor, tally) in &results {
        let (wins, draws, losses) = (tally.wins, tally.draws, tally.losses);
        text += &format!(
            "\n  against the anchor of {:4}: {wins} won, {draws} drawn, {losses} lost",
            anchor.elo()
        );
        anchors
            .push(json!({ "elo": anchor.elo(), "wins": wins, "draws": draws, "losses": losses }));
    }
    let games: u64 = results.iter().map(|(_, tally)| tally.games()).sum();
    let printed = output.result(
        json!({ "elo": elo.mean, "elo_low": elo.low, "elo_high": elo.high, "games": games, "anchors": anchors }),
        text,
    );
    if interrupt::requested() {
        return Err(Interrupted("the rating is that of the finished games").into());
    }
    printed
}
