//! A player as users write it.

use std::{path::PathBuf, str::FromStr, sync::Arc};

use montano_mcts::{Book, Budget, Settings};
use montano_net::Model;
use montano_store::FileError;

use crate::{Anchor, Entrant, Level, limits};

/// A player as written on a command line: `montano:sims=400`, `montano:level=3`, `random`, a
/// strategy such as `corners`, `gtp:COMMAND` or `nboard:COMMAND`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum PlayerSpec {
    /// The agent, whose model is still to be loaded.
    Agent(AgentSpec),
    /// A player that needs no model.
    Ready(Entrant),
}

/// The options of a `montano` player.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AgentSpec {
    /// The value of `model=`.
    pub model: Option<String>,
    /// The value of `book=`.
    pub book: Option<PathBuf>,
    /// The value of `level=`, which takes the place of the book and the settings.
    pub level: Option<Level>,
    /// The other options.
    pub settings: Settings,
    has_budget: bool,
}

/// Text that is not a player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SpecError(pub(crate) String);

impl PlayerSpec {
    /// Gives `budget` to a `montano` player that names no budget and no level.
    #[must_use]
    pub fn with_default_budget(mut self, budget: Budget) -> Self {
        if let Self::Agent(AgentSpec { settings, has_budget: false, .. }) = &mut self {
            settings.budget = budget;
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
                let book = agent.book.as_deref().map(Book::load).transpose()?.map(Arc::new);
                Entrant::Agent(load(agent.model.as_deref())?, agent.settings, book)
            }
            Self::Ready(entrant) => entrant.clone(),
        })
    }
}

impl FromStr for PlayerSpec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let (kind, rest) = text.split_once(':').unwrap_or((text, ""));
        match (kind.trim().to_ascii_lowercase().as_str(), rest) {
            ("montano", options) => agent(options).map(Self::Agent),
            ("random", "") => Ok(Self::Ready(Entrant::Random)),
            (name, "") if let Ok(strategy) = name.parse() => {
                Ok(Self::Ready(Entrant::Strategy(strategy)))
            }
            ("anchor", number) => limits::count(number, 0..=Anchor::ALL.len() as u64 - 1)
                .map(|number| Self::Ready(Entrant::Anchor(Anchor::ALL[number as usize]))),
            ("gtp", command) => words(command).map(Entrant::Gtp).map(Self::Ready),
            ("nboard", command) => nboard(command).map(Self::Ready),
            _ => Err("a player is montano[:OPTIONS], random, flips, corners, edges, mobility, \
                      tempo, anchor:N, gtp:COMMAND or nboard:COMMAND"
                .to_owned()),
        }
        .map_err(SpecError)
    }
}

fn words(command: &str) -> Result<Vec<String>, String> {
    match shell_words::split(command) {
        Ok(words) if words.is_empty() => Err("the engine's command is missing".to_owned()),
        words => words.map_err(|error| format!("the engine's command has a {error}")),
    }
}

/// `COMMAND` or `depth=N,COMMAND`.
fn nboard(text: &str) -> Result<Entrant, String> {
    /// The protocol has a controller set some depth before it asks for a move.
    const DEPTH: &str = "8";
    let given = text.strip_prefix("depth=").and_then(|rest| rest.split_once(','));
    let (depth, command) = given.unwrap_or((DEPTH, text));
    let depth = limits::count(depth, 1..=60).map_err(|cause| format!("depth: {cause}"))?;
    Ok(Entrant::NBoard(words(command)?, depth as u32))
}

fn agent(options: &str) -> Result<AgentSpec, String> {
    let settings = Settings::new(Budget::Sims(limits::BATCH_SIMS));
    let mut spec = AgentSpec { model: None, book: None, level: None, settings, has_budget: false };
    let (mut budgets, mut beside_level) = (Vec::new(), None);
    for option in options.split(',').map(str::trim).filter(|option| !option.is_empty()) {
        let (name, value) = option.split_once('=').unwrap_or((option, ""));
        if !matches!(name, "level" | "model") {
            beside_level = Some(name);
        }
        let mut apply = || {
            match name {
                "model" | "book" if value.is_empty() => return Err("expected a file".to_owned()),
                "model" => spec.model = Some(value.to_owned()),
                "book" => spec.book = Some(value.into()),
                "level" => spec.level = Some(value.parse().map_err(|SpecError(cause)| cause)?),
                "sims" => budgets.push(Budget::Sims(limits::sims(value)?)),
                "move-time" => budgets.push(Budget::MoveTime(limits::duration(value)?)),
                "game-time" => budgets.push(Budget::Clock(limits::duration(value)?)),
                "exact" => spec.settings.exact = Some(limits::empties(value)?),
                "threads" => spec.settings.threads = limits::threads(value)?,
                "memory" => spec.settings.memory = limits::memory(value)?,
                "seed" => spec.settings.seed = limits::count(value, 0..=u64::MAX)?,
                _ => {
                    let constant = name.strip_prefix("tune.").ok_or(
                        "the options are model, level, book, sims, move-time, game-time, exact, \
                         threads, memory and seed",
                    )?;
                    let value = value.parse().map_err(|_| "expected a number")?;
                    spec.settings.tuning.set(constant, value)?;
                }
            }
            Ok(())
        };
        apply().map_err(|cause| format!("{option}: {cause}"))?;
    }
    if let (Some(_), Some(name)) = (spec.level, beside_level) {
        return Err(format!("a level decides how it searches, so it takes a model but no {name}"));
    }
    match budgets[..] {
        [] => {}
        [budget] => (spec.settings.budget, spec.has_budget) = (budget, true),
        _ => return Err("give only one of sims, move-time and game-time".to_owned()),
    }
    Ok(spec)
}
