//! Parsing a player.

use std::{path::PathBuf, str::FromStr};

use montano_mcts::{BATCH_SIMS, Budget, Level, Settings, Strategy};

use crate::{
    limits,
    player::error::{Cause, SpecError},
};

/// A player as it is written. Whoever reads it decides what a model's name means, and which kinds
/// of player it offers.
#[derive(Clone, Debug)]
#[expect(
    clippy::large_enum_variant,
    reason = "a command has a few, and patterns cannot see into a box"
)]
pub enum Spec {
    /// `montano:OPTIONS`, `level:3`, `model:NAME` or `level:3/model:NAME`.
    Agent(AgentSpec),
    /// `generation:12` or `level:3/generation:12`, of a server's run.
    Generation(Level, u64),
    /// `corners` or `strategy:corners`.
    Strategy(Strategy),
    /// `random`.
    Random,
    /// `anchor:N`, with the number left for the scale to check.
    Anchor(String),
    /// `gtp:COMMAND`.
    Gtp(Vec<String>),
    /// `nboard:COMMAND` or `nboard:depth=N,COMMAND`.
    NBoard(Vec<String>, u32),
    /// `engine:NAME`, one that a server was started with.
    Engine(String),
}

/// The options of a `montano` player.
#[derive(Clone, Debug)]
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

impl FromStr for Spec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let (kind, rest) = text.split_once(':').unwrap_or((text, ""));
        Ok(match (kind.trim().to_ascii_lowercase().as_str(), rest) {
            ("montano", options) => Self::Agent(AgentSpec::with_options(options)?),
            ("level", rest) => match rest.split_once('/') {
                Some((level, model)) => at_level(level.parse()?, model)?,
                None => Self::Agent(AgentSpec::at_level(rest.parse()?, None)),
            },
            ("model" | "generation", _) => at_level(Level::TOP, text)?,
            ("random", "") => Self::Random,
            ("strategy", name) => Self::Strategy(name.parse()?),
            (name, "") if let Ok(strategy) = name.parse() => Self::Strategy(strategy),
            ("anchor", number) => Self::Anchor(number.to_owned()),
            ("gtp", command) => Self::Gtp(words(command)?),
            ("nboard", command) => nboard(command)?,
            ("engine", name) => Self::Engine(name.to_owned()),
            _ => return Err(Cause::UnknownPlayer.into()),
        })
    }
}

/// `model:NAME` or `generation:N`. The name is all the rest, commas and colons included.
fn at_level(level: Level, model: &str) -> Result<Spec, SpecError> {
    let (kind, name) = model.split_once(':').ok_or(Cause::UnknownPlayer)?;
    match kind.trim().to_ascii_lowercase().as_str() {
        "model" => Ok(Spec::Agent(AgentSpec::at_level(level, Some(name)))),
        "generation" => Ok(Spec::Generation(level, limits::count(name, 0..=u64::MAX)?)),
        _ => Err(Cause::UnknownPlayer.into()),
    }
}

fn words(command: &str) -> Result<Vec<String>, Cause> {
    let words = shell_words::split(command).map_err(Cause::Quoting)?;
    if words.is_empty() { Err(Cause::NoCommand) } else { Ok(words) }
}

fn nboard(text: &str) -> Result<Spec, SpecError> {
    /// The protocol has a controller set some depth before it asks for a move.
    const DEPTH: &str = "8";
    let given = text.strip_prefix("depth=").and_then(|rest| rest.split_once(','));
    let (depth, command) = given.unwrap_or((DEPTH, text));
    let depth =
        limits::count(depth, 1..=60).map_err(|cause| SpecError::from(cause).in_option("depth"))?;
    Ok(Spec::NBoard(words(command)?, depth as u32))
}

impl AgentSpec {
    fn plain() -> Self {
        let settings = Settings::new(Budget::Sims(BATCH_SIMS));
        Self { model: None, book: None, level: None, settings, has_budget: false }
    }

    fn at_level(level: Level, model: Option<&str>) -> Self {
        Self { level: Some(level), model: model.map(str::to_owned), ..Self::plain() }
    }

    fn with_options(options: &str) -> Result<Self, SpecError> {
        let (mut spec, mut budgets, mut beside_level) = (Self::plain(), Vec::new(), None);
        for option in options.split(',').map(str::trim).filter(|option| !option.is_empty()) {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            if !matches!(name, "level" | "model") {
                beside_level = Some(name);
            }
            spec.set(name, value, &mut budgets).map_err(|error| error.in_option(option))?;
        }
        if let (Some(_), Some(name)) = (spec.level, beside_level) {
            return Err(Cause::BesideLevel(name.to_owned()).into());
        }
        match budgets[..] {
            [] => {}
            [budget] => (spec.settings.budget, spec.has_budget) = (budget, true),
            _ => return Err(Cause::SeveralBudgets.into()),
        }
        Ok(spec)
    }

    fn set(&mut self, name: &str, value: &str, budgets: &mut Vec<Budget>) -> Result<(), SpecError> {
        match name {
            "model" | "book" if value.is_empty() => return Err(Cause::NoFile.into()),
            "model" => self.model = Some(value.to_owned()),
            "book" => self.book = Some(value.into()),
            "level" => self.level = Some(value.parse()?),
            "sims" => budgets.push(Budget::Sims(limits::sims(value)?)),
            "move-time" => budgets.push(Budget::MoveTime(limits::duration(value)?)),
            "game-time" => budgets.push(Budget::Clock(limits::duration(value)?)),
            "exact" => self.settings.exact = Some(limits::empties(value)?),
            "threads" => self.settings.threads = limits::threads(value)?,
            "memory" => self.settings.memory = limits::memory(value)?,
            "seed" => self.settings.seed = limits::count(value, 0..=u64::MAX)?,
            _ => {
                let constant = name.strip_prefix("tune.").ok_or(Cause::UnknownOption)?;
                let value = value.parse().map_err(|_| Cause::NoNumber)?;
                let tuned = self.settings.tuning.set(constant, value);
                tuned.map_err(Cause::Tuning)?;
            }
        }
        Ok(())
    }

    /// Sets the budget, unless the player names one.
    pub fn default_to(&mut self, budget: Budget) {
        if !self.has_budget {
            self.settings.budget = budget;
        }
    }
}
