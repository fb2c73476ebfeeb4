use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use montano_mcts::{Agent, Book, Computer, Level, Settings, Strategy};
use montano_net::Model;

use crate::{
    Anchor, Fault,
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
        Ok(match self {
            Self::Agent(model, settings, book) => {
                let agent = Agent::try_new(model.clone(), *settings)
                    .map_err(|error| Fault(Cause::Memory(error)))?;
                Box::new(AgentPlayer::new(
                    agent.with_book(book.clone()).with_interrupter(stop.clone()),
                    *settings,
                ))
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
