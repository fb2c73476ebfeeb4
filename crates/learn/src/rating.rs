//! Measuring a new model, on the fixed scale and against earlier models.

use std::{
    ops::Range,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use montano_arena::{Anchor, Elo, Entrant, Match, Outcome, Rating, Tally};
use montano_core::{Margin, Rules};
use montano_mcts::{Budget, Settings};
use montano_net::Model;
use montano_selfplay::{Control, recipe::Gating};
use serde::{Deserialize, Serialize};

use super::{Error, Generation};

/// A model that scores this against the anchor becomes the anchor. Ratings are chained through
/// anchors, and a match says little when one side wins nearly all of it.
const OUTGROWN: f64 = 0.75;

/// The simulations for each move of the games that put a model on the fixed scale.
pub(super) const RATED_SIMS: u64 = 32;
/// The anchors of the fixed scale that those games are against. The next one takes several times as long
/// over a game, and the last of these still gets a fifth of the points against the built-in model.
const QUICK_ANCHORS: usize = 7;

pub(super) fn agent(model: &Arc<Model>, sims: u64) -> Entrant {
    Entrant::Agent(model.clone(), Settings::new(Budget::Sims(sims)), None)
}

/// The result of a match with these margins, unless it has fewer than `games`.
pub(super) fn tally(margins: &[Margin], games: u64) -> Result<Tally, Error> {
    let mut tally = Tally::default();
    margins.chunks(2).for_each(|pair| tally.add_pair(pair));
    if tally.games() < games { Err(Error::Stopped) } else { Ok(tally) }
}

/// A player's rating on the fixed scale, unless `progress` returns false.
pub(super) fn on_fixed_scale(
    player: &Entrant,
    games: u64,
    seed: u64,
    progress: &(dyn Fn(u64) -> bool + Sync),
) -> Result<Elo, Error> {
    let (anchors, stop) = (&Anchor::ALL[..QUICK_ANCHORS], Arc::new(AtomicBool::new(false)));
    let report = |game: &Outcome| _ = stop.fetch_or(!progress(game.number), Relaxed);
    let rating = Rating::measure(anchors, player, games, seed, Match::TIMEOUT, &stop, &report);
    rating?.filter(|_| !stop.load(Relaxed)).map(|rating| rating.elo).ok_or(Error::Stopped)
}

/// The generation to measure the next one against.
pub(super) fn anchor(history: &[Generation]) -> u64 {
    history.last().map_or(0, |last| {
        if last.score_against_anchor >= OUTGROWN { last.generation } else { last.anchor }
    })
}

/// The Elo over generation 0 of a model with this result against the generation `anchor`. The errors
/// of the chain's matches are independent, so their squares add up.
pub(super) fn chained(history: &[Generation], anchor: u64, result: &Tally) -> [f64; 3] {
    let base = history.iter().find(|line| line.generation == anchor).cloned().unwrap_or_default();
    let (lead, mean) = (result.elo(), base.elo + result.elo().mean);
    let below = (base.elo - base.elo_low).hypot(lead.mean - lead.low);
    let above = (base.elo_high - base.elo).hypot(lead.high - lead.mean);
    [mean, mean - below, mean + above]
}

/// Whether a new model with this result against the best one replaces it. It has had more
/// training, so it does unless the match shows it to be weaker.
pub(super) fn replaces_best(tally: &Tally, gating: &Gating) -> bool {
    tally.score_interval().1 > gating.score
}

/// All that decides the games between two models.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct ModelMatch {
    pub rules: Rules,
    pub seed: u64,
    pub sims: u64,
}

impl ModelMatch {
    /// The first model's margins in the games with these numbers, of which the first is even, or
    /// in as many as `control` allows.
    pub fn play(
        self,
        [new, old]: [Entrant; 2],
        games: Range<u64>,
        Control { progress, stop }: Control,
    ) -> Result<Vec<Margin>, Error> {
        let mut config = Match::new(games.end);
        (config.rules, config.seed, config.first_pair) = (self.rules, self.seed, games.start / 2);
        config.stop = stop.clone();
        let margins = Mutex::new(Vec::new());
        let note = |game: &Outcome| {
            margins.lock().expect("pushing does not panic").push(game.margin);
            progress(game.number)
        };
        config.play([&new, &old], &note)?;
        Ok(margins.into_inner().expect("pushing does not panic"))
    }
}
