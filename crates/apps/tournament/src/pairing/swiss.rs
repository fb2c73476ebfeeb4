//! A Swiss round as the perfect matching of least cost.
//!
//! Each aim outweighs all below it together: no rematch, close scores, even colours.

use std::cmp::Reverse;

use super::{Colors, circle::Round, matching};
use crate::Tournament;

/// Above the colour costs of a whole round, each of which is cut to a 256th of it.
const GAP: i128 = 1 << 20;
/// Above the gap costs of a whole round: half points are below 2^18, and a round has 2^7 tables.
const REMATCH: i128 = GAP << 52;

pub(super) fn pair(tournament: &Tournament, active: &[usize]) -> Round {
    let (halves, colors) = (tournament.half_points(), Colors::of(tournament));
    let mut field = active.to_vec();
    field.sort_by_key(|&player| Reverse(halves[player]));
    let score = |index: usize| i128::from(halves[field[index]]);
    let (top, bottom) = (score(0), score(field.len() - 1));

    let byes =
        |player| tournament.rounds().iter().filter(|round| round.bye == Some(player)).count();
    let fewest_byes = field.iter().map(|&player| byes(player)).min();
    // A gap costs its square, and up to a quarter more among the leaders.
    let gap = |high: i128, low: i128| {
        GAP * (high - low).pow(2) * (256 + 64 * (high - bottom) / (top - bottom).max(1))
    };
    let cost = |a: usize, b: usize| match field.get(b) {
        // The bye is a player half a point behind the last.
        None => (Some(byes(field[a])) == fewest_byes).then(|| gap(score(a), bottom - 1)),
        Some(&other) => {
            let rematches = i128::from(tournament.meetings(field[a], other)).pow(2);
            let color = colors.cost(colors.seat(field[a], other)).min(GAP >> 8);
            Some(REMATCH * rematches + gap(score(a), score(b)) + color)
        }
    };

    let (mut tables, mut bye) = (Vec::new(), None);
    for [a, b] in matching::cheapest(field.len().next_multiple_of(2), tournament.round_seed(), cost)
    {
        match field.get(b) {
            Some(&other) => tables.push(colors.seat(field[a], other)),
            None => bye = Some(field[a]),
        }
    }
    (tables, bye)
}
