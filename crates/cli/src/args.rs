//! Flags that several commands share.

use std::{
    path::PathBuf,
    sync::{Arc, LazyLock, OnceLock},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail};
use clap::{Args, ValueEnum};
use montano_arena::{Entrant, Match};
use montano_core::Rules;
use montano_frontend::{
    limits::{self, LimitError},
    player::load_book,
};
use montano_mcts::{
    Agent, Analyst, BATCH_SIMS, Book, Budget, INTERACTIVE_SIMS, OutOfMemory, Settings, builtin_book,
};
use montano_messages::Language;
use montano_net::Model;
use montano_solve::usable_threads;

use crate::models;

#[derive(Args)]
pub struct ThreadArgs {
    /// Threads to use, at most one for each core [default: every core]
    #[arg(long, value_name = "N", value_parser = limits::threads)]
    threads: Option<usize>,
}

impl ThreadArgs {
    pub fn count(&self) -> usize {
        usable_threads(self.threads.unwrap_or(usize::MAX))
    }

    /// Sizes the pool that the libraries' parallel work runs on.
    pub fn start_pool(&self) -> Result<()> {
        Ok(rayon::ThreadPoolBuilder::new().num_threads(self.count()).build_global()?)
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum RuleSet {
    /// The modern game
    Othello,
    /// Reversi of 1876
    Classic,
}

#[derive(Args)]
pub struct RulesArgs {
    /// The rule set [default: that of the model, or othello]
    #[arg(long, value_name = "R", ignore_case = true)]
    rules: Option<RuleSet>,
    /// With classic rules, also allow a disc next to any other without a flip
    #[arg(long)]
    free_placement: bool,
    /// Those of the command's model.
    #[arg(skip)]
    learned: Option<Rules>,
}

impl RulesArgs {
    /// The rules, if the user named any.
    pub fn given(&self) -> Result<Option<Rules>> {
        Ok(match (self.rules, self.free_placement) {
            (None, false) => None,
            (Some(RuleSet::Othello), false) => Some(Rules::Othello),
            (Some(RuleSet::Classic), false) => Some(Rules::Classic),
            (None | Some(RuleSet::Classic), true) => Some(Rules::ClassicFreePlacement),
            (Some(RuleSet::Othello), true) => bail!("--free-placement goes with --rules classic"),
        })
    }

    /// The rules that the user named, or else those that it [follows](Self::follow), or Othello's.
    pub fn get(&self) -> Result<Rules> {
        Ok(self.given()?.or(self.learned).unwrap_or_default())
    }

    /// Makes the rules of the agent's model the default.
    pub fn follow(&mut self, agent: &AgentArgs) -> Result<()> {
        if agent.has_model() {
            self.learned = agent.model()?.origin().rules;
        }
        Ok(())
    }
}

/// The rules that these players' models learned, if any knows them.
pub fn rules_of<'a>(players: impl IntoIterator<Item = &'a Entrant>) -> Result<Option<Rules>> {
    Entrant::rules_of(players).map_err(|cause| anyhow::anyhow!("{cause}; choose with --rules"))
}

#[derive(Args)]
pub struct AgentArgs {
    /// A model file, or `none` for an untrained network [default: the built-in model]
    #[arg(long, value_name = "F")]
    model: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = limits::sims)]
    #[arg(help = format!(
        "Simulations for each move [default: {INTERACTIVE_SIMS}; {BATCH_SIMS} for review and openings; \
         in a game with a clock, what that allows]"
    ))]
    sims: Option<u64>,
    /// The most time for each move, such as 100ms or 2s
    #[arg(long, value_name = "T", value_parser = limits::duration, conflicts_with = "sims")]
    move_time: Option<Duration>,
    /// Solve positions with at most this many empty squares; 0 turns the solver off [default:
    /// what the budget allows]
    #[arg(long, value_name = "N", value_parser = limits::empties)]
    exact: Option<u32>,
    /// The most memory for the search, in MiB
    #[arg(long, value_name = "MIB", value_parser = limits::memory, default_value = default_memory())]
    memory: usize,
    /// The model, once it is read. Standard input can be read only once.
    #[arg(skip)]
    loaded: OnceLock<Arc<Model>>,
}

/// [`Settings::DEFAULT_MEMORY`] as a flag's value.
pub fn default_memory() -> &'static str {
    static MEBIBYTES: LazyLock<String> =
        LazyLock::new(|| (Settings::DEFAULT_MEMORY >> 20).to_string());
    &MEBIBYTES
}

/// [`Match::TIMEOUT`] as a flag's value.
pub fn default_timeout() -> &'static str {
    static TIME: LazyLock<String> =
        LazyLock::new(|| humantime::format_duration(Match::TIMEOUT).to_string());
    &TIME
}

impl AgentArgs {
    pub fn has_budget(&self) -> bool {
        self.sims.is_some() || self.move_time.is_some()
    }

    pub fn has_model(&self) -> bool {
        self.model.is_some()
    }

    fn settings(&self, default: Budget) -> Settings {
        let given = self.move_time.map(Budget::MoveTime).or(self.sims.map(Budget::Sims));
        let mut settings = Settings::new(given.unwrap_or(default));
        (settings.exact, settings.memory) = (self.exact, self.memory);
        settings
    }

    pub fn model(&self) -> Result<Arc<Model>> {
        if let Some(model) = self.loaded.get() {
            return Ok(model.clone());
        }
        let model = models::load(self.model.as_deref())?;
        Ok(self.loaded.get_or_init(|| model).clone())
    }

    /// An agent with the budget `default`, unless another was given.
    pub fn agent(&self, default: Budget, change: impl FnOnce(&mut Settings)) -> Result<Agent> {
        let mut settings = self.settings(default);
        change(&mut settings);
        with_memory(Agent::try_new(self.model()?, settings))
    }

    /// Call it once the pool is started.
    pub fn analyst(&self) -> Result<Analyst> {
        with_memory(Analyst::try_new(self.model()?, self.settings(Budget::Sims(BATCH_SIMS))))
    }
}

pub fn with_memory<T>(made: Result<T, OutOfMemory>) -> Result<T> {
    made.map_err(|error| anyhow!("{error}; give a smaller --memory"))
}

#[derive(Args)]
pub struct LanguageArgs {
    /// The coach's language: en, ja, ko or fr
    #[arg(long, value_name = "CODE", default_value = "en")]
    pub language: Language,
}

#[derive(Args)]
pub struct BookArgs {
    /// An opening book: a file, `builtin` or `none` [default: builtin, unless --model or --sims is
    /// given]
    #[arg(long, value_name = "F")]
    book: Option<PathBuf>,
}

impl BookArgs {
    /// The book for an agent that plays under `rules`.
    pub fn load(&self, agent: &AgentArgs, rules: Rules) -> Result<Option<Arc<Book>>> {
        let Some(name) = &self.book else {
            // Whoever names a model or counts simulations wants to see that search alone.
            return Ok((!agent.has_model() && agent.sims.is_none()).then(builtin_book));
        };
        let book = load_book(name)?;
        if let Some(book) = &book {
            book.check_rules(rules).with_context(|| name.display().to_string())?;
        }
        Ok(book)
    }
}

/// The agent as a player.
#[derive(Args)]
pub struct PlayerArgs {
    #[command(flatten)]
    pub agent: AgentArgs,
    #[command(flatten)]
    book: BookArgs,
    /// Threads on one tree, at most one for each core
    #[arg(long, value_name = "N", value_parser = limits::threads, default_value = "1")]
    threads: usize,
    /// Think on the opponent's time too
    #[arg(long)]
    ponder: bool,
}

impl PlayerArgs {
    /// Without a budget of its own, it follows the game's clock.
    pub fn player(&self, rules: Rules, seed: u64) -> Result<Agent> {
        let book = self.book.load(&self.agent, rules)?;
        let agent = self.agent.agent(Budget::Unlimited, |settings| {
            (settings.threads, settings.seed, settings.ponder) = (self.threads, seed, self.ponder);
        });
        Ok(agent?.with_book(book))
    }
}

pub fn games(text: &str) -> Result<u64, LimitError> {
    limits::count(text, 1..=1_000_000_000)
}

/// A number above zero and at most a million.
pub fn positive(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number| *number > 0.0 && *number <= 1e6);
    number.ok_or("expected a number above 0 and at most 1000000")
}
