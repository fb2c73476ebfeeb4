//! Measuring a new model against earlier ones.

use std::{
    ops::Range,
    sync::{Arc, Mutex},
};

use montano_arena::{Entrant, Match, Outcome, Tally};
use montano_core::{Margin, Rules};
use montano_mcts::{Budget, Settings};
use montano_net::Model;
use montano_recipe::Gating;
use montano_selfplay::Watch;
use serde::{Deserialize, Serialize};

use super::Generation;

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
pub(super) fn replaces_best(tally: &Tally, gating: &Gating) -> bool {
    tally.score_interval().1 > gating.score
}

/// All that decides the games between two models.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Contest {
    pub rules: Rules,
    pub seed: u64,
    pub sims: u64,
}

impl Contest {
    /// The first model's margins in the games with these numbers, of which the first is even, or
    /// in as many as `watch` allows.
    pub fn play(
        self,
        models: [&Arc<Model>; 2],
        games: Range<u64>,
        Watch { go_on, stop }: Watch,
    ) -> Vec<Margin> {
        let settings = Settings::new(Budget::Sims(self.sims));
        let [new, old] = models.map(|model| Entrant::Agent(model.clone(), settings, None));
        let mut terms = Match::new(games.end);
        (terms.rules, terms.seed, terms.first_pair) = (self.rules, self.seed, games.start / 2);
        terms.stop = stop.clone();
        let margins = Mutex::new(Vec::new());
        let note = |game: &Outcome| {
            margins.lock().expect("pushing does not panic").push(game.margin);
            go_on(game.number)
        };
        terms.play([&new, &old], &note).expect("agents always start");
        margins.into_inner().expect("pushing does not panic")
    }
}
