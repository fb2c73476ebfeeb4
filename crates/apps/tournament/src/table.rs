//! The cross table, as data. Its fields are also its JSON.

use std::collections::HashSet;

use montano_core::Rules;
use montano_formats::Ending;
use serde::Serialize;

use crate::{Format, Tournament, scoring::BYE_DISCS};

/// The standings, with every game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Table {
    /// The tournament's name.
    pub name: String,
    /// Who meets whom.
    pub format: Format,
    /// The rules of its games.
    pub rules: Rules,
    /// The rounds paired.
    pub rounds: usize,
    /// The games that have a result.
    pub games: usize,
    /// Those that do not repeat the players, colours and moves of another.
    pub distinct_games: usize,
    /// Whether all rounds have been played.
    pub finished: bool,
    /// The weight of opponents' points in the tie-break.
    pub brightwell_constant: u32,
    /// The players, best first.
    pub standings: Vec<Standing>,
}

/// A player's row.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Standing {
    /// The place, from 1. No two share one.
    pub rank: usize,
    /// The player's number, in the order of entry.
    pub player: usize,
    /// The player's name.
    pub name: String,
    /// 1 for a win or a bye, and a half for a draw.
    pub points: f64,
    /// The Brightwell quotient, which breaks ties.
    pub brightwell: f64,
    /// The discs of all games, and 40 for a bye.
    pub discs: u32,
    /// Games won.
    pub wins: usize,
    /// Games drawn.
    pub draws: usize,
    /// Games lost.
    pub losses: usize,
    /// Games scored without an opponent.
    pub byes: usize,
    /// The lead in Elo over the field's mean, once the player has a game.
    pub elo: Option<f64>,
    /// The lower end of its 95% interval.
    pub elo_low: Option<f64>,
    /// The upper end.
    pub elo_high: Option<f64>,
    /// Whether the player has left before the end. One who played every round has not.
    pub withdrawn: bool,
    /// The player's scored games in order, then the byes.
    pub results: Vec<Cell>,
    /// Whether another is level on points, quotient and discs, so that chance gave the place.
    pub by_lot: bool,
    /// The rounds of a round robin that the player sits out.
    pub sits_out: Vec<usize>,
}

/// A game or a bye, from one player's side.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cell {
    /// The game's number. A bye has none.
    pub game: Option<usize>,
    /// The round, from 1. A bye against a player who left has none.
    pub round: Option<usize>,
    /// The opponent's rank.
    pub opponent: Option<usize>,
    /// `black` or `white`.
    pub color: Option<&'static str>,
    /// The player's discs, then the opponent's.
    pub discs: [u8; 2],
    /// The player's points.
    pub points: f64,
    /// How the game ended.
    pub ending: Ending,
    /// Why the loser forfeited.
    pub reason: Option<String>,
    /// Whether the moves are known.
    pub has_moves: bool,
}

impl Tournament {
    /// The cross table as it stands.
    pub fn table(&self) -> Table {
        let (totals, ratings) = (self.totals(), self.ratings());
        let ranking = self.ranking(&totals);
        let mut results = self.results(&ranking);
        let (leavers, begun) = (self.leavers(), self.has_begun());
        let tenths = |elo: f64| (elo * 10.0).round() / 10.0 + 0.0;
        let standings = (1..).zip(&ranking).map(|(rank, &player)| {
            let results = std::mem::take(&mut results[player]);
            let played = || results.iter().filter(|cell| cell.game.is_some());
            let count = |points: f64| played().filter(|cell| cell.points == points).count();
            Standing {
                rank,
                player,
                name: self.players()[player].name.clone(),
                points: f64::from(totals[player].half_points) / 2.0,
                brightwell: totals[player].half_quotient as f64 / 2.0,
                discs: totals[player].discs,
                wins: count(1.0),
                draws: count(0.5),
                losses: count(0.0),
                byes: results.len() - played().count(),
                elo: ratings[player].map(|elo| tenths(elo.mean)),
                elo_low: ratings[player].map(|elo| tenths(elo.low)),
                elo_high: ratings[player].map(|elo| tenths(elo.high)),
                withdrawn: leavers[player],
                results,
                by_lot: begun
                    && ranking
                        .iter()
                        .any(|&other| other != player && totals[other] == totals[player]),
                sits_out: self.rounds_out(player),
            }
        });
        let scored = || self.fixtures().iter().filter(|game| game.score.is_some());
        let mut seen = HashSet::new();
        let distinct = scored()
            .filter(|game| game.line.as_ref().is_none_or(|line| seen.insert((game.players, line))));
        Table {
            name: self.config().name.clone(),
            format: self.config().format,
            rules: self.config().rules,
            rounds: self.rounds().len(),
            games: scored().count(),
            distinct_games: distinct.count(),
            finished: self.is_over(),
            brightwell_constant: self.brightwell(),
            standings: standings.collect(),
        }
    }

    fn rounds_out(&self, player: usize) -> Vec<usize> {
        // In a gauntlet all but two sit out.
        if self.config().format == Format::Gauntlet {
            return Vec::new();
        }
        let rounds = (1..).zip(self.rounds());
        rounds.filter(|(_, round)| round.sitting_out.contains(&player)).map(|(n, _)| n).collect()
    }

    /// The cells of each player.
    fn results(&self, ranking: &[usize]) -> Vec<Vec<Cell>> {
        let mut ranks = vec![None; self.players().len()];
        (1..).zip(ranking).for_each(|(rank, &player)| ranks[player] = Some(rank));
        let mut results = vec![Vec::new(); ranks.len()];
        for game in self.fixtures() {
            let Some(score) = &game.score else { continue };
            for (side, color) in ["black", "white"].into_iter().enumerate() {
                results[game.players[side]].push(Cell {
                    game: Some(game.number),
                    round: Some(game.round),
                    opponent: ranks[game.players[1 - side]],
                    color: Some(color),
                    discs: [score.discs[side], score.discs[1 - side]],
                    points: f64::from(score.halves(side)) / 2.0,
                    ending: score.ending,
                    reason: score.reason.clone(),
                    has_moves: game.has_moves(),
                });
            }
        }
        for bye in self.byes() {
            results[bye.player].push(Cell {
                game: None,
                round: bye.round,
                opponent: bye.opponent.and_then(|gone| ranks[gone]),
                color: None,
                discs: BYE_DISCS,
                points: 1.0,
                ending: Ending::Normal,
                reason: None,
                has_moves: false,
            });
        }
        results
    }
}
