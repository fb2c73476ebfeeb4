//! A new tournament.

use montano_core::Rules;
use montano_frontend::results::game::TimeControl;
use montano_service::{
    games::{Player, checked_clock},
    request::{self, Zone},
    secret,
};
use montano_tournament::{Config, Format, Tournament};
use serde::Deserialize;

use super::{
    MAX_GAMES, MAX_GAMES_A_PAIRING, action,
    plan::Plan,
    store::{Event, Venue},
};
use crate::{
    app::{App, now},
    error::{Error, Result},
};

/// The body of `POST /api/tournaments`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    name: String,
    #[serde(default)]
    format: Format,
    #[serde(default)]
    rules: Rules,
    #[serde(default)]
    players: Vec<Player>,
    games: Option<u32>,
    rounds: Option<u32>,
    brightwell: Option<u32>,
    #[serde(default)]
    online: bool,
    clock: Option<TimeControl>,
}

impl NewTournament {
    pub fn plan(self, app: &App, zone: Zone) -> Result<Plan> {
        let mut config = Config::new(&request::name(&self.name)?, self.format);
        (config.rules, config.games) = (self.rules, self.games.unwrap_or(1));
        (config.rounds, config.brightwell) = (self.rounds, self.brightwell);
        // Small enough for any reader of JSON.
        config.seed = secret::number() >> 32;
        config.date = Some(zone.date(now()));
        if !(1..=MAX_GAMES_A_PAIRING).contains(&config.games) {
            return Err(Error::bad(format_args!("a pairing has 1 to {MAX_GAMES_A_PAIRING} games")));
        }
        let (tournament, games) = (
            Tournament::new(config.clone()).map_err(Error::bad)?,
            config.games_for(self.players.len()),
        );
        if games > MAX_GAMES {
            return Err(Error::bad(format_args!(
                "that makes {games} games; the most is {MAX_GAMES}"
            )));
        }
        let clock = self.clock.map(checked_clock).transpose()?;
        let mut plan = Plan::new(Event {
            id: secret::id(),
            version: 0,
            venue: Venue { online: self.online, clock },
            tournament,
            history: (config, Vec::new()),
            games: Default::default(),
        });
        for (number, player) in (1..).zip(self.players) {
            let entered = action::enter(app, &mut plan, player);
            entered.map_err(|error| Error::bad(format_args!("player {number}: {error}")))?;
        }
        Ok(plan)
    }
}
