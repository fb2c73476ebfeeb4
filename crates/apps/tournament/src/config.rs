//! What is settled before the first game.

use std::{fmt, str::FromStr};

use montano_core::Rules;
use serde::{Deserialize, Serialize};

use crate::{
    Line, MAX_GAMES, Reason, TournamentError,
    limits::{MAX_BRIGHTWELL, MAX_ROUNDS},
};

/// Who meets whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Each player meets each other once.
    #[default]
    RoundRobin,
    /// Each player meets each other twice, with the colours swapped.
    DoubleRoundRobin,
    /// The first player meets each of the others.
    Gauntlet,
    /// In each round, players meet others with about their score.
    Swiss,
}

impl Format {
    fn name(self) -> &'static str {
        match self {
            Self::RoundRobin => "round robin",
            Self::DoubleRoundRobin => "double round robin",
            Self::Gauntlet => "gauntlet",
            Self::Swiss => "Swiss",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = TournamentError;

    fn from_str(text: &str) -> Result<Self, TournamentError> {
        let word = text.trim().to_lowercase().replace([' ', '_'], "-");
        serde_json::from_value(word.into()).map_err(|_| Reason::UnknownFormat.into())
    }
}

/// The settings of a tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Config {
    /// The title of its tables and games.
    pub name: String,
    /// The day it began, as `2030.01.31`.
    pub date: Option<String>,
    /// Who meets whom.
    pub format: Format,
    /// The rules of its games.
    pub rules: Rules,
    /// The games of each pairing. Two players swap colours after each game between them.
    pub games: u32,
    /// The rounds of a Swiss. Without it, they follow the number of players.
    pub rounds: Option<u32>,
    /// The weight of opponents' points in the tie-break. Without it, it is 6 when the rounds
    /// times the games of a pairing make eight or more, and else 0.
    pub brightwell: Option<u32>,
    /// Decides all random choices.
    pub seed: u64,
    /// The engines' budget as the user gave it, so that it stays the same throughout.
    pub budget: Option<String>,
    /// The openings of games between engines, used in turn, each for two games.
    #[serde(default)]
    pub openings: Vec<Line>,
}

impl Config {
    /// Othello, one game for each pairing, and seed 0.
    pub fn new(name: &str, format: Format) -> Self {
        Self {
            name: name.to_owned(),
            date: None,
            format,
            rules: Rules::Othello,
            games: 1,
            rounds: None,
            brightwell: None,
            seed: 0,
            budget: None,
            openings: Vec::new(),
        }
    }

    pub(crate) fn check(&self) -> Result<(), TournamentError> {
        if !(1..=MAX_GAMES).contains(&(self.games as usize)) {
            return Err(Reason::GamesOutOfRange.into());
        }
        if self.brightwell > Some(MAX_BRIGHTWELL) {
            return Err(Reason::BrightwellOutOfRange.into());
        }
        self.rounds.map_or(Ok(()), |rounds| self.check_rounds(rounds))
    }

    pub(crate) fn check_rounds(&self, rounds: u32) -> Result<(), TournamentError> {
        match self.format {
            Format::Swiss if (1..=MAX_ROUNDS).contains(&rounds) => Ok(()),
            Format::Swiss => Err(Reason::RoundsOutOfRange.into()),
            other => Err(Reason::FixedRounds(other.name()).into()),
        }
    }

    /// The rounds that so many players need, if none comes late or leaves.
    pub fn rounds_for(&self, players: usize) -> usize {
        let all_play_all = players.next_multiple_of(2).saturating_sub(1);
        match (self.format, self.rounds) {
            (Format::RoundRobin, _) => all_play_all,
            (Format::DoubleRoundRobin, _) => 2 * all_play_all,
            (Format::Gauntlet, _) => players.saturating_sub(1),
            (Format::Swiss, Some(rounds)) => rounds as usize,
            // A knock-out's rounds find the winner, and two more order those behind.
            (Format::Swiss, None) => {
                all_play_all.min(players.next_power_of_two().ilog2() as usize + 2)
            }
        }
    }

    /// The games that they play in all.
    pub fn games_for(&self, players: usize) -> usize {
        let tables = if self.format == Format::Gauntlet { 1 } else { players / 2 };
        (self.rounds_for(players) * tables).saturating_mul(self.games as usize)
    }

    /// How often the players with these numbers are due to meet. A Swiss promises no meeting.
    pub(crate) fn meetings_due(&self, a: usize, b: usize) -> u32 {
        match self.format {
            _ if a == b => 0,
            Format::RoundRobin => 1,
            Format::DoubleRoundRobin => 2,
            Format::Gauntlet => u32::from(a == 0 || b == 0),
            Format::Swiss => 0,
        }
    }
}
