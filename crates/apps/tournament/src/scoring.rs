//! Points, discs and the Brightwell quotient.

use std::cmp::Reverse;

use montano_core::derive_seed;

use crate::{Format, Tournament};

/// A bye is a win by 40 to 24.
pub(crate) const BYE_DISCS: [u8; 2] = [40, 24];
/// In the quotient, a game without a true opponent counts as a draw against oneself.
pub(crate) const NEUTRAL_DISCS: u32 = 32;

/// A game's worth of points without a game.
#[derive(Clone, Copy)]
pub(crate) struct Bye {
    pub player: usize,
    /// In a Swiss, its round.
    pub round: Option<usize>,
    /// Elsewhere, the player who left before they had met.
    pub opponent: Option<usize>,
}

/// What a player is ranked by.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Totals {
    pub half_points: u32,
    pub half_quotient: u64,
    pub discs: u32,
}

impl Tournament {
    pub(crate) fn byes(&self) -> Vec<Bye> {
        let mut byes = Vec::new();
        for (round, paired) in (1..).zip(self.rounds()) {
            byes.extend(paired.bye.map(|player| Bye {
                player,
                round: Some(round),
                opponent: None,
            }));
        }
        let leavers = self.leavers();
        let (left, stayed): (Vec<_>, Vec<_>) =
            self.listed().into_iter().partition(|&player| leavers[player]);
        for gone in left {
            for &player in &stayed {
                let bye = Bye { player, round: None, opponent: Some(gone) };
                byes.extend((0..self.meetings_left(player, gone)).map(|_| bye));
            }
        }
        let games = self.config().games as usize;
        byes.into_iter().flat_map(|bye| std::iter::repeat_n(bye, games)).collect()
    }

    pub(crate) fn half_points(&self) -> Vec<u32> {
        let mut halves = vec![0; self.players().len()];
        for game in self.fixtures() {
            for (side, player) in game.players.into_iter().enumerate() {
                halves[player] += game.score.as_ref().map_or(0, |score| score.halves(side));
            }
        }
        self.byes().iter().for_each(|bye| halves[bye.player] += 2);
        halves
    }

    /// The weight of opponents' points in the quotient.
    pub(crate) fn brightwell(&self) -> u32 {
        let games = self.planned_rounds() * self.config().games as usize;
        self.config().brightwell.unwrap_or(if games >= 8 { 6 } else { 0 })
    }

    pub(crate) fn totals(&self) -> Vec<Totals> {
        let (halves, weight) = (self.half_points(), u64::from(self.brightwell()));
        let share = |discs: u32, of: usize| 2 * u64::from(discs) + weight * u64::from(halves[of]);
        let mut totals: Vec<_> =
            halves.iter().map(|&half_points| Totals { half_points, ..Totals::default() }).collect();
        // The games of each player that are paired, or stand in for one.
        let mut seated = vec![0; totals.len()];
        let leavers = self.leavers();
        for game in self.fixtures() {
            for (side, player) in game.players.into_iter().enumerate() {
                seated[player] += 1;
                let Some(score) = &game.score else { continue };
                let (discs, opponent) = (u32::from(score.discs[side]), game.players[1 - side]);
                totals[player].discs += discs;
                totals[player].half_quotient += if leavers[opponent] {
                    share(NEUTRAL_DISCS, player)
                } else {
                    share(discs, opponent)
                };
            }
        }
        for Bye { player, .. } in self.byes() {
            seated[player] += 1;
            totals[player].discs += u32::from(BYE_DISCS[0]);
            totals[player].half_quotient += share(NEUTRAL_DISCS, player);
        }
        if self.config().format == Format::Swiss {
            let games = self.rounds().len() as u64 * u64::from(self.config().games);
            for (player, totals) in totals.iter_mut().enumerate() {
                let missed = games - seated[player];
                totals.half_quotient += missed * share(NEUTRAL_DISCS, player);
            }
        }
        totals
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.fixtures().iter().any(|game| game.score.is_some())
    }

    /// The players of the table, best first. Chance decides between equals, once games are scored.
    pub(crate) fn ranking(&self, totals: &[Totals]) -> Vec<usize> {
        let begun = self.has_begun();
        let tie_break =
            |player: usize| begun.then(|| derive_seed(self.config().seed, player as u64));
        let mut players = self.listed();
        players.sort_by_key(|&player| (Reverse(totals[player]), tie_break(player)));
        players
    }
}
