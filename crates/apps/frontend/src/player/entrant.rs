//! From a player as users write it to one that can start.

use std::{path::Path, str::FromStr, sync::Arc};

use montano_arena::{Anchor, Entrant};
use montano_mcts::{Book, Budget, builtin_book};
use montano_net::Model;
use montano_store::FileError;

use super::error::Cause;
use crate::{
    limits,
    player::{AgentSpec, Spec, SpecError},
};

/// A player as written on a command line: `montano:sims=400`, `montano:level=3` or `level:3`,
/// `random`, a strategy such as `corners`, `gtp:COMMAND` or `nboard:COMMAND`.
#[derive(Clone, Debug)]
pub enum PlayerSpec {
    /// The agent, whose model is still to be loaded.
    Agent(AgentSpec),
    /// A player that needs no model.
    Ready(Entrant),
}

impl PlayerSpec {
    /// Gives `budget` to a `montano` player that names no budget and no level.
    #[must_use]
    pub fn with_default_budget(mut self, budget: Budget) -> Self {
        if let Self::Agent(agent) = &mut self {
            agent.default_to(budget);
        }
        self
    }

    /// The player, with its model from `load`.
    ///
    /// # Errors
    /// Those of `load`, or a book that cannot be read.
    pub fn resolve<E: From<FileError>>(
        &self,
        load: impl FnOnce(Option<&str>) -> Result<Arc<Model>, E>,
    ) -> Result<Entrant, E> {
        Ok(match self {
            Self::Agent(AgentSpec { model, level: Some(level), .. }) => {
                Entrant::Level(load(model.as_deref())?, *level)
            }
            Self::Agent(agent) => {
                let book = agent.book.as_deref().map(load_book).transpose()?.flatten();
                Entrant::Agent(load(agent.model.as_deref())?, agent.settings, book)
            }
            Self::Ready(entrant) => entrant.clone(),
        })
    }
}

/// The book that a user names: a file, `builtin` or `none`.
pub fn load_book(name: &Path) -> Result<Option<Arc<Book>>, FileError> {
    Ok(match name.to_str() {
        Some("builtin") => Some(builtin_book()),
        Some("none") => None,
        _ => Some(Arc::new(Book::load(name)?)),
    })
}

impl FromStr for PlayerSpec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        Ok(Self::Ready(match text.parse()? {
            Spec::Agent(agent) => return Ok(Self::Agent(agent)),
            Spec::Strategy(strategy) => Entrant::Strategy(strategy),
            Spec::Random => Entrant::Random,
            Spec::Anchor(number) => {
                let number = limits::count(&number, 0..=Anchor::ALL.len() as u64 - 1)?;
                Entrant::Anchor(Anchor::ALL[number as usize])
            }
            Spec::Gtp(command) => Entrant::Gtp(command),
            Spec::NBoard(command, depth) => Entrant::NBoard(command, depth),
            Spec::Generation(..) | Spec::Engine(_) => return Err(Cause::NeedsServer.into()),
        }))
    }
}
