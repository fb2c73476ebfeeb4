//! Measuring a new model against earlier ones.

use std::sync::Arc;

use montano_arena::{Entrant, Match, Tally};
use montano_core::Rules;
use montano_mcts::{Budget, Settings};
use montano_net::Model;

use super::Generation;
use crate::Error;

/// Every generation is measured with the same small search, so that ratings compare networks.
const SIMS: u64 = 32;
/// A model that scores this against the anchor becomes the anchor. Ratings are chained through
/// anchors, and a match says little when one side wins nearly all of it.
const OUTGROWN: f64 = 0.75;

/// The generation to rate the next one against, and its rating.
pub(super) fn anchor(history: &[Generation]) -> (u64, f64) {
    let anchor = history.last().map_or(0, |last| {
        if last.score_against_anchor >= OUTGROWN { last.generation } else { last.anchor }
    });
    let rated = history.iter().find(|line| line.generation == anchor);
    (anchor, rated.map_or(0.0, |line| line.elo))
}

/// Whether a new model with this result against the best one replaces it. It has had more
/// training, so it does unless the match shows it to be weaker.
pub(super) fn replaces_best(tally: &Tally) -> bool {
    tally.score_interval().1 > 0.5
}

/// The result of the first model. `go_on` is told the games so far.
pub(super) fn compare(
    models: [&Arc<Model>; 2],
    rules: Rules,
    games: u64,
    seed: u64,
    go_on: &(dyn Fn(u64) -> bool + Sync),
) -> Result<Tally, Error> {
    let [new, old] =
        models.map(|model| Entrant::Agent(model.clone(), Settings::new(Budget::Sims(SIMS)), None));
    let mut terms = Match::new(games);
    (terms.rules, terms.seed) = (rules, seed);
    let report = terms.play([&new, &old], &|game| go_on(game.number)).expect("agents always start");
    if report.tally.games() < games { Err(Error::Stopped) } else { Ok(report.tally) }
}
