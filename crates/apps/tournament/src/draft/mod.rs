//! A tournament of engines as a user asks for it, in arguments or in a file.

mod file;

use std::{path::PathBuf, str::FromStr, time::Duration};

use montano_core::{Game, Rules};
use montano_frontend::{limits, player::PlayerSpec};
use montano_mcts::Budget;
use rand::{SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{
    Config, Format, Line, MAX_GAMES, MAX_PLAYERS, TournamentError,
    limits::{MAX_BRIGHTWELL, MAX_ROUNDS},
    names,
};

/// The settings that were given.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs, reason = "each is the flag of that name")]
pub struct Draft {
    pub players: Vec<Entry>,
    pub name: Option<String>,
    pub format: Option<Format>,
    pub rules: Option<Rules>,
    pub games: Option<u32>,
    pub rounds: Option<u32>,
    pub brightwell: Option<u32>,
    pub seed: Option<u64>,
    pub budget: Option<Budget>,
    pub timeout: Option<Duration>,
    pub openings: Option<PathBuf>,
    pub out: Option<PathBuf>,
}

/// A player, as `PLAYER` or `NAME=PLAYER`.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The name, if one was given.
    pub name: Option<String>,
    /// The player as it was written.
    pub text: String,
    /// What that means.
    pub spec: PlayerSpec,
    /// Where a file has it.
    pub line: Option<usize>,
}

impl FromStr for Entry {
    type Err = TournamentError;

    fn from_str(text: &str) -> Result<Self, TournamentError> {
        // The equals signs of a player's options come after its colon.
        match text[..text.find(':').unwrap_or(text.len())].rfind('=') {
            Some(at) => Self::new(Some(&text[..at]), &text[at + 1..]),
            None => Self::new(None, text),
        }
    }
}

impl Entry {
    fn new(name: Option<&str>, text: &str) -> Result<Self, TournamentError> {
        let spec = text.trim().parse().map_err(|cause| format!("player {text:?}: {cause}"))?;
        let name = name.map(names::clean).transpose()?;
        Ok(Self { name, text: text.trim().to_owned(), spec, line: None })
    }
}

#[allow(clippy::missing_errors_doc, reason = "each error is a message for the user")]
impl Draft {
    /// The value of `games`.
    pub fn games(text: &str) -> Result<u32, TournamentError> {
        Ok(limits::count(text, 1..=MAX_GAMES as u64).map_err(TournamentError::other)? as u32)
    }

    /// The value of `rounds`.
    pub fn rounds(text: &str) -> Result<u32, TournamentError> {
        Ok(limits::count(text, 1..=MAX_ROUNDS.into()).map_err(TournamentError::other)? as u32)
    }

    /// The value of `brightwell`.
    pub fn brightwell(text: &str) -> Result<u32, TournamentError> {
        Ok(limits::count(text, 0..=MAX_BRIGHTWELL.into()).map_err(TournamentError::other)? as u32)
    }

    /// These settings, with those of `other` where none was given. The players of both take part.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self {
            players: [other.players, self.players].concat(),
            name: self.name.or(other.name),
            format: self.format.or(other.format),
            rules: self.rules.or(other.rules),
            games: self.games.or(other.games),
            rounds: self.rounds.or(other.rounds),
            brightwell: self.brightwell.or(other.brightwell),
            seed: self.seed.or(other.seed),
            budget: self.budget.or(other.budget),
            timeout: self.timeout.or(other.timeout),
            openings: self.openings.or(other.openings),
            out: self.out.or(other.out),
        }
    }

    /// The settings, still without a date and openings.
    pub fn config(&self) -> Result<Config, TournamentError> {
        if !(2..=MAX_PLAYERS).contains(&self.players.len()) {
            let given = self.players.len();
            return Err(
                format!("a tournament has from 2 to {MAX_PLAYERS} players, not {given}").into()
            );
        }
        let name = names::clean(self.name.as_deref().unwrap_or("Tournament"))?;
        let config = Config {
            rules: self.rules.unwrap_or_default(),
            games: self.games.unwrap_or(2),
            rounds: self.rounds,
            brightwell: self.brightwell,
            seed: self.seed.unwrap_or(0),
            budget: self.budget.map(|budget| match budget {
                Budget::Sims(sims) => format!("sims={sims}"),
                Budget::MoveTime(time) => format!("move-time={time:?}"),
                Budget::Clock(time) => format!("game-time={time:?}"),
                other => format!("{other:?}"),
            }),
            ..Config::new(&name, self.format.unwrap_or_default())
        };
        config.check()?;
        match config.games_for(self.players.len()) {
            ..=MAX_GAMES => Ok(config),
            games => Err(format!("that makes {games} games; the most is {MAX_GAMES}").into()),
        }
    }

    /// The players' names. One without a name is called what it is, with a number if need be.
    pub fn names(&self) -> Result<Vec<String>, TournamentError> {
        (0..self.players.len()).try_for_each(|player| self.check_name(player))?;
        let mut taken: Vec<String> =
            self.players.iter().filter_map(|entry| entry.name.clone()).collect();
        let name = |entry: &Entry| {
            if let Some(name) = &entry.name {
                return Ok(name.clone());
            }
            let name = names::told_apart(&names::clean(&entry.text)?, taken.iter().map(|n| &**n));
            taken.push(name.clone());
            Ok(name)
        };
        self.players.iter().map(name).collect()
    }

    /// Refuses a name that was given to an earlier player too.
    fn check_name(&self, player: usize) -> Result<(), TournamentError> {
        let Some(name) = &self.players[player].name else { return Ok(()) };
        let earlier = self.players[..player].iter().filter_map(|entry| entry.name.as_deref());
        if names::told_apart(name, earlier) != *name {
            return Err(format!("two players are called {name}").into());
        }
        Ok(())
    }

    /// The most openings that the games can use.
    pub fn openings_wanted(&self, config: &Config) -> usize {
        let per_pairing = config.games as usize;
        config.games_for(self.players.len()) / per_pairing * per_pairing.div_ceil(2)
    }

    /// As many of `list` as the games can use, in an order drawn from the seed.
    pub fn draw_openings(&self, config: &Config, mut list: Vec<Game>) -> Vec<Line> {
        list.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(config.seed));
        list.iter().take(self.openings_wanted(config)).map(Line::from).collect()
    }
}
