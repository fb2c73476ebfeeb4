use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use montano_core::Rules;
use montano_mcts::{Agent, Book, Computer, Level, Settings, SharedEvaluator, Strategy};
use montano_net::Model;

use crate::{
    Anchor, Fault, MatchError,
    error::Cause,
    gtp::GtpEngine,
    nboard::NBoardEngine,
    player::{AgentPlayer, AnchorPlayer, ComputerPlayer, Player},
    process::Process,
};

/// All that is needed to start a player. A match starts one for each thread.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Entrant {
    /// Montano's agent, with a book if it is to use one.
    Agent(Arc<Model>, Settings, Option<Arc<Book>>),
    /// Montano's agent on a network of the caller's. If that fails, so does the match.
    Evaluator(SharedEvaluator, Settings),
    /// A model at one of the ten levels.
    Level(Arc<Model>, Level),
    /// A rule of thumb.
    Strategy(Strategy),
    /// Any legal move.
    Random,
    /// A player of the fixed scale.
    Anchor(Anchor),
    /// A program and its arguments, run without a shell, that speaks GTP.
    Gtp(Vec<String>),
    /// The same for the NBoard protocol, with the depth to set.
    NBoard(Vec<String>, u32),
}

impl Entrant {
    /// The model that it plays with, if it is Montano's agent.
    pub fn model(&self) -> Option<&Model> {
        match self {
            Self::Agent(model, ..) | Self::Level(model, _) => Some(model),
            _ => None,
        }
    }

    /// The rules that these players' models learned, if any knows them.
    ///
    /// # Errors
    /// If they learned different ones.
    pub fn rules_of<'a>(
        players: impl IntoIterator<Item = &'a Self>,
    ) -> Result<Option<Rules>, MatchError> {
        let mut known = players.into_iter().filter_map(|player| player.model()?.origin().rules);
        let first = known.next();
        match first.zip(known.find(|&rules| Some(rules) != first)) {
            Some((one, other)) => Err(MatchError::MixedRules(one, other)),
            None => Ok(first),
        }
    }

    /// Starts the player. An engine may take `timeout` over each answer. Once `stop` is set, any
    /// player answers or fails at once.
    pub(crate) fn start(
        &self,
        timeout: Duration,
        stop: &Arc<AtomicBool>,
    ) -> Result<Box<dyn Player>, Fault> {
        let seat = |computer: Computer| {
            Box::new(ComputerPlayer::new(computer.with_interrupter(stop.clone())))
        };
        let run = |command| Process::start(command, stop.clone());
        let agent = |model: &Arc<Model>, settings| match Agent::try_new(model.clone(), settings) {
            Ok(agent) => Ok(agent.with_interrupter(stop.clone())),
            Err(error) => Err(Fault(Cause::Memory(error))),
        };
        Ok(match self {
            Self::Agent(model, settings, book) => {
                let agent = agent(model, *settings)?.with_book(book.clone());
                Box::new(AgentPlayer::new(agent, *settings, settings.threads == 1))
            }
            Self::Evaluator(evaluator, settings) => {
                let mut agent = agent(&montano_model::builtin(), *settings)?;
                agent.set_evaluator(evaluator.clone());
                Box::new(AgentPlayer::new(agent, *settings, false))
            }
            Self::Level(model, level) => seat(Computer::level(model.clone(), *level, 0)),
            Self::Strategy(strategy) => seat(Computer::strategy(*strategy, 0)),
            Self::Random => seat(Computer::random()),
            Self::Anchor(anchor) => Box::new(AnchorPlayer::new(*anchor)),
            Self::Gtp(command) => Box::new(GtpEngine::start(run(command)?, timeout)?),
            Self::NBoard(command, depth) => {
                Box::new(NBoardEngine::start(run(command)?, *depth, timeout)?)
            }
        })
    }
}
