//! Who plays whom in the next round.

mod circle;
mod colors;
mod matching;
mod swiss;

use montano_core::derive_seed;

use self::colors::Colors;
use crate::{Change, Format, Reason, Tournament, TournamentError};

impl Tournament {
    /// The pairings of the next round. They depend only on the settings and the changes so far.
    ///
    /// # Errors
    /// If there is no further round, or it is a Swiss and the last round waits for results.
    pub fn next_round(&self) -> Result<Change, TournamentError> {
        let active = self.active();
        if active.len() < 2 {
            return Err(Reason::TooFewPlayers.into());
        }
        if !self.has_more_rounds() {
            return Err(Reason::AllPaired.into());
        }
        let is_swiss = self.config().format == Format::Swiss;
        if let Some(game) = self.pending().next().filter(|_| is_swiss) {
            return Err(Reason::RoundUnfinished(game.round).into());
        }
        let (tables, idle) = match self.by_circle(&active) {
            Some(round) => round,
            None if is_swiss => swiss::pair(self, &active),
            None => (self.catch_up(&active), None),
        };
        // Where everybody sits out in turn, it earns nothing.
        Ok(Change::Pair { tables, bye: idle.filter(|_| is_swiss) })
    }

    /// Whether a round is still to be paired.
    pub fn has_more_rounds(&self) -> bool {
        let active = self.active();
        match self.config().format {
            Format::Swiss => active.len() > 1 && self.rounds().len() < self.planned_rounds(),
            _ => active.iter().any(|&a| active.iter().any(|&b| self.meetings_left(a, b) > 0)),
        }
    }

    /// The rounds that it is expected to have. Late entries can add to those of a round robin.
    pub fn planned_rounds(&self) -> usize {
        self.config().rounds_for(self.listed().len()).max(self.rounds().len())
    }

    /// The round of the all-play-all table, if all earlier rounds followed it. A Swiss with rounds
    /// enough follows it too, since pairing by score could leave only rematches for the last ones.
    fn by_circle(&self, active: &[usize]) -> Option<circle::Round> {
        let (paired, cycle) = (self.rounds().len(), circle::length(active.len()));
        let applies = match self.config().format {
            Format::Swiss => paired < cycle && cycle <= self.planned_rounds(),
            format => format != Format::Gauntlet,
        };
        let followed = || {
            self.rounds().iter().enumerate().all(|(number, round)| {
                let games = self.fixtures()[round.games.clone()].iter();
                let tables = games.step_by(self.config().games as usize).map(|game| game.players);
                let (due, idle) = circle::round(active, number);
                tables.eq(due) && round.bye.is_none_or(|bye| Some(bye) == idle)
            })
        };
        (applies && followed()).then(|| circle::round(active, paired))
    }

    /// As many of the meetings that are due as fit in a round, first for those with most left.
    fn catch_up(&self, active: &[usize]) -> Vec<[usize; 2]> {
        let left = |a| active.iter().map(|&b| i128::from(self.meetings_left(a, b))).sum::<i128>();
        let left: Vec<i128> = active.iter().map(|&player| left(player)).collect();
        let cost = |a: usize, b: usize| {
            let urgency = left[a].pow(2) + left[b].pow(2);
            let met = i128::from(self.meetings(active[a], active[b]));
            (self.meetings_left(active[a], active[b]) > 0).then_some(met - 1000 * urgency)
        };
        let colors = Colors::of(self);
        let pairs = matching::cheapest(active.len(), self.round_seed(), cost).into_iter();
        pairs.map(|[a, b]| colors.seat(active[a], active[b])).collect()
    }

    /// The seed of the next round's random choices.
    fn round_seed(&self) -> u64 {
        derive_seed(!self.config().seed, self.rounds().len() as u64)
    }
}
