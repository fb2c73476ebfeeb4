//! Checking a change, and making it.

use std::collections::HashSet;

use montano_formats::{Ending, one_line};

use crate::{
    Change, Fixture, MAX_GAMES, MAX_PLAYERS, Player, Reason, Round, Score, Tournament,
    TournamentError, names,
};

impl Tournament {
    /// Makes a change.
    ///
    /// # Errors
    /// If it makes no sense here, or is past a limit. The tournament is then unchanged.
    pub fn apply(&mut self, change: &Change) -> Result<(), TournamentError> {
        match change {
            Change::Enter { name, engine } => {
                if self.players.len() == MAX_PLAYERS {
                    return Err(Reason::TooManyPlayers.into());
                }
                let name = self.free_name(name, None)?;
                self.players.push(Player { name, engine: engine.clone(), withdrawn: false });
            }
            Change::Rename { player, name } => {
                self.player(*player)?.name = self.free_name(name, Some(*player))?;
            }
            Change::Withdraw { player } => {
                if !std::mem::replace(&mut self.player(*player)?.withdrawn, true) {
                    self.withdrawals.push(*player);
                }
            }
            Change::Return { player } => {
                self.player(*player)?.withdrawn = false;
                self.withdrawals.retain(|other| other != player);
            }
            Change::Rounds { rounds } => {
                self.config.check_rounds(*rounds)?;
                if (*rounds as usize) < self.rounds.len() {
                    return Err(Reason::AlreadyPaired(self.rounds.len()).into());
                }
                self.config.rounds = Some(*rounds);
            }
            Change::Pair { tables, bye } => self.pair(tables, *bye)?,
            Change::Unpair => self.unpair()?,
            Change::Score { game, black, ending, reason, line } => {
                self.fixture(*game)?;
                let white = 64_u8.checked_sub(*black).ok_or(Reason::TooManyDiscs)?;
                let moves = line.as_ref().map(|line| line.replay(self.config.rules)).transpose()?;
                let fixture = &mut self.fixtures[game - 1];
                let reason = reason.as_deref().map(one_line);
                fixture.score = Some(Score { discs: [*black, white], ending: *ending, reason });
                if moves.is_some() {
                    fixture.line.clone_from(line);
                }
            }
            Change::DoubleForfeit { game } => {
                self.fixture(*game)?;
                let score = Score { discs: [0, 0], ending: Ending::Forfeit, reason: None };
                let fixture = &mut self.fixtures[game - 1];
                (fixture.score, fixture.line) = (Some(score), None);
            }
            Change::Clear { game } => {
                self.fixture(*game)?;
                let fixture = &mut self.fixtures[game - 1];
                (fixture.score, fixture.line) = (None, None);
            }
        }
        Ok(())
    }

    fn player(&mut self, player: usize) -> Result<&mut Player, TournamentError> {
        self.players.get_mut(player).ok_or(Reason::NoSuchPlayer(player).into())
    }

    fn free_name(&self, name: &str, owner: Option<usize>) -> Result<String, TournamentError> {
        let name = names::clean(name)?;
        let key = names::key(&name);
        match self.players.iter().position(|player| names::key(&player.name) == key) {
            Some(other) if Some(other) != owner => {
                Err(Reason::NameTaken(self.players[other].name.clone()).into())
            }
            _ => Ok(name),
        }
    }

    fn pair(&mut self, tables: &[[usize; 2]], bye: Option<usize>) -> Result<(), TournamentError> {
        let mut seated = HashSet::new();
        for &player in tables.iter().flatten().chain(&bye) {
            if self.player(player)?.withdrawn || !seated.insert(player) {
                return Err(Reason::CannotPair(self.players[player].name.clone()).into());
            }
        }
        let (first, games) = (self.fixtures.len(), self.config.games as usize);
        if tables.is_empty() {
            return Err(Reason::EmptyRound.into());
        }
        if first + tables.len() * games > MAX_GAMES {
            return Err(Reason::TooManyGames.into());
        }
        for &[a, b] in tables {
            let earlier = self.between.entry([a.min(b), a.max(b)]).or_default();
            for players in [[a, b], [b, a]].into_iter().cycle().take(games) {
                let twin = earlier.last().filter(|_| earlier.len() % 2 == 1);
                let opening = twin.map_or(self.openings_used, |&twin| self.fixtures[twin].opening);
                self.openings_used = self.openings_used.max(opening + 1);
                earlier.push(self.fixtures.len());
                self.fixtures.push(Fixture {
                    number: self.fixtures.len() + 1,
                    round: self.rounds.len() + 1,
                    players,
                    score: None,
                    opening,
                    line: None,
                });
            }
        }
        let mut sitting_out = self.active();
        sitting_out.retain(|player| !seated.contains(player));
        self.rounds.push(Round { games: first..self.fixtures.len(), bye, sitting_out });
        Ok(())
    }

    fn unpair(&mut self) -> Result<(), TournamentError> {
        let first = self.rounds.last().ok_or(Reason::NonePaired)?.games.start;
        if self.fixtures[first..].iter().any(|fixture| fixture.score.is_some()) {
            return Err(Reason::RoundHasResults.into());
        }
        self.rounds.pop();
        self.fixtures.truncate(first);
        self.between.retain(|_, games| {
            games.retain(|&index| index < first);
            !games.is_empty()
        });
        self.openings_used = self.fixtures.iter().map(|game| game.opening + 1).max().unwrap_or(0);
        Ok(())
    }
}
