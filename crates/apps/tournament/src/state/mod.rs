//! A tournament as it stands, and the changes that it accepts.

mod apply;

use std::{collections::HashMap, ops::Range};

use montano_formats::{Ending, GameResult, Outcome, Record, Tag};

use crate::{Config, Format, Line, Reason, TournamentError, names};

/// A tournament.
#[derive(Clone, Debug)]
pub struct Tournament {
    config: Config,
    players: Vec<Player>,
    rounds: Vec<Round>,
    fixtures: Vec<Fixture>,
    /// For two players, the lower number first, the indices of their games.
    between: HashMap<[usize; 2], Vec<usize>>,
    /// The openings that its games have used.
    openings_used: usize,
    /// The players who are withdrawn, in the order in which they went.
    withdrawals: Vec<usize>,
}

/// Someone or something that has entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// A name unlike the others.
    pub name: String,
    /// What kind of engine it is, unless it is a person.
    pub engine: Option<String>,
    /// Whether it is left out of later rounds.
    pub withdrawn: bool,
}

/// A round that has been paired.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// The indices of its games in [`Tournament::fixtures`].
    pub games: Range<usize>,
    /// A player who scores without an opponent.
    pub bye: Option<usize>,
    /// Those who have no game in it and score nothing, as in a round robin of an odd number.
    pub sitting_out: Vec<usize>,
}

/// A game that has been paired.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// Its number, from 1.
    pub number: usize,
    /// Its round, from 1.
    pub round: usize,
    /// Black and White.
    pub players: [usize; 2],
    /// Its result, once it has one.
    pub score: Option<Score>,
    /// Its opening's place in the list, which it shares with its twin of the other colours.
    pub(crate) opening: usize,
    pub(crate) line: Option<Line>,
}

/// The result of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// Black's and White's discs, which make 64 unless both forfeited.
    pub discs: [u8; 2],
    /// How it ended.
    pub ending: Ending,
    /// Why the loser forfeited.
    pub reason: Option<String>,
}

impl Score {
    /// The half points of Black (0) or White (1).
    pub(crate) fn halves(&self, side: usize) -> u32 {
        (1 + self.discs[side].cmp(&32) as i32) as u32
    }

    /// The same as a game file has it. None can say that both players lost.
    pub fn result(&self) -> Option<GameResult> {
        let [black, white] = self.discs.map(f32::from);
        let result = GameResult { outcome: Outcome::Margin(black - white), ending: self.ending };
        (self.discs != [0, 0]).then_some(result)
    }
}

impl Fixture {
    /// Whether its moves are known. A result that was typed in has none.
    pub fn has_moves(&self) -> bool {
        self.line.is_some()
    }
}

impl Tournament {
    /// A tournament without players.
    ///
    /// # Errors
    /// If the settings are out of range.
    pub fn new(mut config: Config) -> Result<Self, TournamentError> {
        config.check()?;
        config.name = names::clean(&config.name)?;
        config.openings.iter().try_for_each(|line| line.replay(config.rules).map(drop))?;
        let (players, rounds, fixtures, between, withdrawals) = Default::default();
        Ok(Self { config, players, rounds, fixtures, between, openings_used: 0, withdrawals })
    }

    /// Its settings.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// All who have entered, in that order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The rounds paired so far.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The games paired so far, in the order of their numbers.
    pub fn fixtures(&self) -> &[Fixture] {
        &self.fixtures
    }

    /// The game with this number.
    ///
    /// # Errors
    /// If there is none.
    pub fn fixture(&self, game: usize) -> Result<&Fixture, TournamentError> {
        let found = self.fixtures.get(game.wrapping_sub(1));
        found.ok_or(Reason::NoSuchGame(game).into())
    }

    /// The games that wait for a result.
    pub fn pending(&self) -> impl Iterator<Item = &Fixture> {
        self.fixtures.iter().filter(|fixture| fixture.score.is_none())
    }

    /// Whether all rounds have been paired and played.
    pub fn is_over(&self) -> bool {
        !self.rounds.is_empty() && self.pending().next().is_none() && !self.has_more_rounds()
    }

    /// A game with its names and result, once it has one. A typed result has no moves.
    pub fn record(&self, game: usize) -> Option<Record> {
        let fixture = self.fixture(game).ok()?;
        let score = fixture.score.as_ref()?;
        let mut record = match &fixture.line {
            Some(line) => line.replay(self.config.rules).ok()?,
            None => montano_core::Game::new(self.config.rules).into(),
        };
        record.result = score.result();
        let [black, white] = fixture.players.map(|player| self.players[player].name.clone());
        record.tags.extend([
            (Tag::Black, black),
            (Tag::White, white),
            (Tag::Event, self.config.name.clone()),
        ]);
        record.tags.extend(self.config.date.clone().map(|date| (Tag::Date, date)));
        Some(record)
    }

    /// The games whose moves are known, in the order of their numbers.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        let kept = self.fixtures.iter().filter(|fixture| fixture.has_moves());
        kept.filter_map(|fixture| self.record(fixture.number))
    }

    /// The numbers of the players who have not withdrawn.
    pub(crate) fn active(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&player| !self.players[player].withdrawn).collect()
    }

    /// The numbers of the players in the table: all but those who left before they were paired.
    pub(crate) fn listed(&self) -> Vec<usize> {
        let mut listed: Vec<bool> = self.players.iter().map(|player| !player.withdrawn).collect();
        let byes = self.rounds.iter().filter_map(|round| round.bye);
        for player in self.between.keys().flatten().copied().chain(byes) {
            listed[player] = true;
        }
        (0..listed.len()).filter(|&player| listed[player]).collect()
    }

    /// For each player, whether withdrawing has cost them a game.
    pub(crate) fn leavers(&self) -> Vec<bool> {
        let (listed, mut gone) = (self.listed(), vec![false; self.players.len()]);
        let all_paired = self.rounds.len() >= self.config.rounds_for(listed.len());
        let mut leavers = gone.clone();
        for &player in &self.withdrawals {
            let is_in = |round: &Round| {
                let games = &self.fixtures[round.games.clone()];
                round.bye == Some(player) || games.iter().any(|game| game.players.contains(&player))
            };
            leavers[player] = match self.config.format {
                Format::Swiss => !(all_paired && self.rounds.last().is_some_and(is_in)),
                // A meeting that never comes is the loss of whoever went first.
                _ => listed
                    .iter()
                    .any(|&other| !gone[other] && self.meetings_left(player, other) > 0),
            };
            gone[player] = true;
        }
        leavers
    }

    fn games_between(&self, a: usize, b: usize) -> &[usize] {
        self.between.get(&[a.min(b), a.max(b)]).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn last_game_between(&self, a: usize, b: usize) -> Option<&Fixture> {
        self.games_between(a, b).last().map(|&index| &self.fixtures[index])
    }

    /// How often two players have been paired.
    pub(crate) fn meetings(&self, a: usize, b: usize) -> u32 {
        self.games_between(a, b).len() as u32 / self.config.games
    }

    /// How often they are still due to be.
    pub(crate) fn meetings_left(&self, a: usize, b: usize) -> u32 {
        self.config.meetings_due(a, b).saturating_sub(self.meetings(a, b))
    }
}
