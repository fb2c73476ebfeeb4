//! What an organiser can do. No request can name a program: computers come from a fixed list.

use montano_core::Game;
use montano_formats::one_line;
use montano_messages::{Message, message};
use montano_service::{games::Player, opponent::Opponent, request};
use montano_tournament::{Change, Score};
use serde::Deserialize;

use super::{MAX_COMPUTERS, MAX_REASON_LEN, online::Order, plan::Plan, seen::Seen};
use crate::{
    App,
    error::{Error, Result},
};

/// The body of `POST /api/tournaments/ID/changes`.
#[derive(Clone, Deserialize)]
#[serde(tag = "change", rename_all = "lowercase", deny_unknown_fields)]
pub enum Action {
    Enter {
        player: Player,
    },
    Rename {
        player: usize,
        name: String,
    },
    Withdraw {
        player: usize,
    },
    Return {
        player: usize,
    },
    Rounds {
        rounds: u32,
    },
    /// `round` is its number, so that a request sent twice pairs one round.
    Pair {
        round: usize,
    },
    Unpair {
        round: usize,
        /// For the players.
        reason: Option<String>,
        #[serde(default)]
        seen: Vec<Seen>,
    },
    Score {
        game: usize,
        result: String,
        #[serde(default)]
        seen: Vec<Seen>,
    },
    Clear {
        game: usize,
        reason: Option<String>,
        /// Whether it is played again online.
        again: Option<bool>,
        #[serde(default)]
        seen: Vec<Seen>,
    },
    Online {
        game: usize,
    },
    /// Starts a game's clock without waiting for its players.
    Start {
        game: usize,
    },
}

impl Action {
    pub fn plan(self, app: &App, plan: &mut Plan) -> Result<()> {
        if let Self::Score { seen, .. } | Self::Clear { seen, .. } | Self::Unpair { seen, .. } =
            &self
        {
            for seen in seen {
                seen.check_pairing(&plan.event.tournament)?;
                if plan.is_online(seen.game) {
                    plan.order(Order::Check(seen.clone()));
                }
            }
        }
        let tournament = &plan.event.tournament;
        let paired = tournament.rounds().len();
        match self {
            Self::Enter { player } => enter(app, plan, player),
            Self::Rename { player, name } => {
                plan.change(Change::Rename { player, name: request::name(&name)? })?;
                let name = plan.event.tournament.players()[player].name.clone();
                plan.order(Order::Rename(player, name));
                Ok(())
            }
            Self::Withdraw { player } => plan.change(Change::Withdraw { player }),
            Self::Return { player } => plan.change(Change::Return { player }),
            Self::Rounds { rounds } => plan.change(Change::Rounds { rounds }),
            Self::Pair { round } if round == paired + 1 => pair(plan),
            Self::Unpair { round, reason, .. } if round == paired => {
                let remark =
                    remark(["remark-round", "remark-round-why"], reason)?.with("round", round);
                let games = tournament.rounds().last().map(|round| round.games.clone());
                for index in games.into_iter().flatten() {
                    plan.set_aside(index + 1, &remark, false)?;
                }
                plan.change(Change::Unpair)
            }
            Self::Pair { .. } | Self::Unpair { .. } => {
                Err(Error::conflict(format_args!("the tournament is at round {paired}")))
            }
            Self::Score { game, result, .. } => {
                plan.change(Change::typed(game, &result).map_err(Error::bad)?)?;
                if plan.is_online(game) {
                    let score = &plan.event.tournament.fixtures()[game - 1].score;
                    plan.order(Order::Rule(game, score.as_ref().and_then(Score::result)));
                }
                Ok(())
            }
            Self::Clear { game, reason, again, .. } => {
                let fixture = tournament.fixture(game).map_err(Error::bad)?;
                let is_for_screens = plan.is_online(game) || plan.opens_by_itself(fixture);
                let again = again.unwrap_or(is_for_screens && fixture.score.is_some());
                plan.change(Change::Clear { game })?;
                plan.set_aside(
                    game,
                    &remark(["remark-cleared", "remark-cleared-why"], reason)?,
                    again,
                )
            }
            Self::Online { game } => plan.open(game),
            Self::Start { game } if plan.is_online(game) => {
                plan.order(Order::StartClock(game));
                Ok(())
            }
            Self::Start { game } => Err(Error::conflict(format_args!("game {game} is not online"))),
        }
    }
}

/// What the players of a game are told: a message of one kind, or of another with the organiser's `reason`.
fn remark([plain, explained]: [&str; 2], reason: Option<String>) -> Result<Message> {
    match one_line(&reason.unwrap_or_default()).trim() {
        "" => Ok(message!(plain)),
        reason if reason.chars().count() <= MAX_REASON_LEN => {
            Ok(message!(explained, reason = reason))
        }
        _ => Err(Error::bad(format_args!("a reason has at most {MAX_REASON_LEN} characters"))),
    }
}

pub fn enter(app: &App, plan: &mut Plan, player: Player) -> Result<()> {
    let players = plan.event.tournament.players();
    let computers = players.iter().filter(|player| player.engine.is_some()).count();
    plan.change(match player {
        Player::Person { name } => Change::enter(&request::name(&name)?),
        Player::Computer { .. } if computers == MAX_COMPUTERS => {
            return Err(Error::bad(format_args!(
                "at most {MAX_COMPUTERS} players can be computers"
            )));
        }
        Player::Computer { id } => {
            let start = Game::new(plan.event.tournament.config().rules);
            match &id {
                Opponent::Agent(_, source) => app.models.check(source)?,
                Opponent::Engine(name) => app.external.check(name, &start)?,
                Opponent::Strategy(_) => {}
            }
            Change::Enter { name: id.name(), engine: Some(id.to_string()) }
        }
        Player::Open => return Err(Error::bad("a player is a person or a computer")),
    })
}

fn pair(plan: &mut Plan) -> Result<()> {
    let first = plan.event.tournament.fixtures().len();
    plan.change(plan.event.tournament.next_round().map_err(Error::bad)?)?;
    let paired = plan.event.tournament.fixtures()[first..].iter();
    let online = paired.filter(|game| plan.opens_by_itself(game));
    let numbers: Vec<usize> = online.map(|game| game.number).collect();
    numbers.into_iter().try_for_each(|number| plan.open(number))
}
