//! The players of the grammar that a request may name. None of them names a path or a program.

use std::{fmt, str::FromStr};

use montano_formats::one_line;
use montano_frontend::player::{AgentSpec, Spec};
use montano_mcts::{Level, Strategy};
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};

/// A computer that can take a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Opponent {
    /// The agent at a level, and where its model is from.
    Agent(Level, Source),
    /// A rule of thumb.
    Strategy(Strategy),
    /// One that the host has under this name.
    Engine(String),
}

/// Where an agent's model is from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The model of the levels and the coach.
    Main,
    /// One that the host has under this name.
    Named(String),
    /// One of the host's run.
    Generation(u64),
}

impl Opponent {
    /// Its name as a player.
    pub fn name(&self) -> String {
        let (level, model) = match self {
            Self::Strategy(strategy) => return format!("{} strategy", title(*strategy)),
            Self::Engine(name) => return one_line(name),
            Self::Agent(Level::MAX, Source::Main) => return "Montano at full strength".to_owned(),
            Self::Agent(level, Source::Main) => return format!("Montano level {level}"),
            Self::Agent(level, Source::Named(name)) => (level, one_line(name)),
            Self::Agent(level, Source::Generation(n)) => (level, format!("Generation {n}")),
        };
        if *level == Level::TOP { model } else { format!("{model}, level {level}") }
    }
}

pub(crate) fn title(strategy: Strategy) -> String {
    let (first, rest) = strategy.name().split_at(1);
    first.to_uppercase() + rest
}

impl FromStr for Opponent {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.parse() {
            Ok(Spec::Agent(AgentSpec { level: Some(level), model, .. })) => {
                Ok(Self::Agent(level, model.map_or(Source::Main, Source::Named)))
            }
            Ok(Spec::Generation(level, n)) => Ok(Self::Agent(level, Source::Generation(n))),
            Ok(Spec::Strategy(strategy)) => Ok(Self::Strategy(strategy)),
            Ok(Spec::Engine(name)) => Ok(Self::Engine(name)),
            _ => Err(Error::bad(format_args!(
                "an opponent is level:1 to level:{}, level:max, strategy:NAME, model:NAME, \
                 generation:N or engine:NAME",
                Level::TOP
            ))),
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (level, model) = match self {
            Self::Strategy(strategy) => return write!(f, "strategy:{strategy}"),
            Self::Engine(name) => return write!(f, "engine:{name}"),
            Self::Agent(level, Source::Main) => return write!(f, "level:{level}"),
            Self::Agent(level, Source::Named(name)) => (level, format!("model:{name}")),
            Self::Agent(level, Source::Generation(n)) => (level, format!("generation:{n}")),
        };
        if *level == Level::TOP { f.write_str(&model) } else { write!(f, "level:{level}/{model}") }
    }
}

impl TryFrom<String> for Opponent {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Opponent> for String {
    fn from(opponent: Opponent) -> Self {
        opponent.to_string()
    }
}
