//! What an organiser can do. No request can name a program: computers come from a fixed list.

use montano_core::Game;
use montano_service::{games::Player, opponent::Opponent, request};
use montano_tournament::Change;
use serde::Deserialize;

use super::{MOST_COMPUTERS, plan::Plan};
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
    },
    Score {
        game: usize,
        result: String,
    },
    Clear {
        game: usize,
    },
    Online {
        game: usize,
    },
}

impl Action {
    pub fn plan(self, app: &App, plan: &mut Plan) -> Result<()> {
        let tournament = &plan.event.tournament;
        let paired = tournament.rounds().len();
        match self {
            Self::Enter { player } => enter(app, plan, player),
            Self::Rename { player, name } => {
                plan.change(Change::Rename { player, name: request::name(&name)? })
            }
            Self::Withdraw { player } => plan.change(Change::Withdraw { player }),
            Self::Return { player } => plan.change(Change::Return { player }),
            Self::Rounds { rounds } => plan.change(Change::Rounds { rounds }),
            Self::Pair { round } if round == paired + 1 => pair(plan),
            Self::Unpair { round } if round == paired => {
                let games = tournament.rounds().last().map(|round| round.games.clone());
                games.into_iter().flatten().for_each(|index| plan.close(index + 1));
                plan.change(Change::Unpair)
            }
            Self::Pair { .. } | Self::Unpair { .. } => {
                Err(Error::conflict(format_args!("the tournament is at round {paired}")))
            }
            Self::Score { game, result } => {
                // A game that was played out keeps its moves under a corrected result.
                if !tournament.fixture(game).map_err(Error::bad)?.has_moves() {
                    plan.close(game);
                }
                plan.change(Change::typed(game, &result).map_err(Error::bad)?)
            }
            Self::Clear { game } => {
                plan.close(game);
                plan.change(Change::Clear { game })
            }
            Self::Online { game } => plan.open(game),
        }
    }
}

pub fn enter(app: &App, plan: &mut Plan, player: Player) -> Result<()> {
    let players = plan.event.tournament.players();
    let computers = players.iter().filter(|player| player.engine.is_some()).count();
    plan.change(match player {
        Player::Person { name } => Change::enter(&request::name(&name)?),
        Player::Computer { .. } if computers == MOST_COMPUTERS => {
            return Err(Error::bad(format_args!(
                "at most {MOST_COMPUTERS} players can be computers"
            )));
        }
        Player::Computer { id } => {
            let start = Game::new(plan.event.tournament.terms().rules);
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

/// A computer can only play online, so its games open with the round.
fn pair(plan: &mut Plan) -> Result<()> {
    let first = plan.event.tournament.fixtures().len();
    plan.change(plan.event.tournament.next_round().map_err(Error::bad)?)?;
    let tournament = &plan.event.tournament;
    let is_computer = |player: usize| tournament.players()[player].engine.is_some();
    let online = tournament.fixtures()[first..]
        .iter()
        .filter(|game| plan.event.venue.online || game.players.into_iter().any(is_computer));
    let numbers: Vec<usize> = online.map(|game| game.number).collect();
    numbers.into_iter().try_for_each(|number| plan.open(number))
}
