//! One Elo scale for every player, on which random play is 0.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use montano_core::{Rules, derive_seed};

use crate::{Anchor, Elo, Entrant, Match, MatchError, Outcome, Tally};

/// The games of the first round. Each later one has half as many as all before it.
const FIRST_ROUND: u64 = 4;
/// Half of the 95% quantile of χ² with one degree of freedom.
const LIKELIHOOD_DROP: f64 = 1.92;
/// No rating is beyond this.
const MAX_ELO: f64 = 10_000.0;

/// A player's games against the [anchors](Anchor), and the rating that they give.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rating {
    /// The most likely rating, and the range of those that the games do not rule out.
    pub elo: Elo,
    /// Each anchor that it played, with its results, the weakest first.
    pub results: Vec<(Anchor, Tally)>,
}

impl Rating {
    /// Plays `games` games on the current rayon pool, in rounds, each against the anchor that seems
    /// nearest in strength. An engine may take `timeout` over each answer.
    ///
    /// The games are against some `anchors` of [`Anchor::ALL`]; the strongest take by far the longest.
    /// `show` gets each game, numbered through all rounds. Once `stop` is set, the rating is that
    /// of the finished games, and there is none without any.
    ///
    /// # Errors
    /// If the player cannot start, has learned other rules than Othello's, or has an evaluator that fails.
    pub fn measure(
        anchors: &[Anchor],
        player: &Entrant,
        games: u64,
        seed: u64,
        timeout: Duration,
        stop: &Arc<AtomicBool>,
        show: &(dyn Fn(&Outcome) + Sync),
    ) -> Result<Option<Self>, MatchError> {
        if let Some(rules) = Entrant::rules_of([player])?.filter(|&rules| rules != Rules::Othello) {
            return Err(MatchError::OffTheScale(rules));
        }
        let mut results: Vec<_> =
            anchors.iter().map(|&anchor| (anchor, Tally::default())).collect();
        let (mut played, mut next) = (0, results.len() / 2);
        while played < games && !stop.load(Relaxed) {
            let mut round = Match::new((played / 4 * 2).max(FIRST_ROUND).min(games - played));
            (round.seed, round.timeout) = (derive_seed(seed, played), timeout);
            round.stop = stop.clone();
            let report = round.play([player, &Entrant::Anchor(results[next].0)], &|game| {
                show(&Outcome { number: played + game.number, ..game.clone() });
                true
            })?;
            results[next].1.add(&report.tally);
            played += report.tally.games();
            let guess = estimate(&results).mean;
            let gap = |index: &usize| (f64::from(results[*index].0.elo) - guess).abs() as u64;
            next = (0..results.len()).min_by_key(gap).expect("there are anchors");
        }
        results.retain(|(_, tally)| tally.games() > 0);
        Ok((played > 0).then(|| Self { elo: estimate(&results), results }))
    }
}

/// The rating under which these results are most likely, with its likelihood-ratio interval.
fn estimate(results: &[(Anchor, Tally)]) -> Elo {
    let played: Vec<_> = results.iter().filter(|(_, tally)| tally.games() > 0).collect();
    // Half of a drawn game, shared among the anchors, keeps a clean sweep finite.
    let prior = 0.25 / played.len() as f64;
    let likelihood = |elo: f64| -> f64 {
        let terms = played.iter().map(|(anchor, tally)| {
            let odds = 10_f64.powf((elo - f64::from(anchor.elo)) / 400.0);
            let (games, score) = (tally.games() as f64, tally.score());
            (games * score + prior) * odds.ln() - (games + 2.0 * prior) * odds.ln_1p()
        });
        terms.sum()
    };
    let mean = boundary(-MAX_ELO, MAX_ELO, |elo| likelihood(elo + 0.5) > likelihood(elo - 0.5));
    let is_plausible = |elo| likelihood(elo) > likelihood(mean) - LIKELIHOOD_DROP;
    Elo {
        mean,
        low: boundary(mean, -MAX_ELO, is_plausible),
        high: boundary(mean, MAX_ELO, is_plausible),
    }
}

/// Where `holds` stops being true, on the way from `inside` to `outside`.
fn boundary(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    while (inside - outside).abs() > 0.01 {
        let middle = inside.midpoint(outside);
        *(if holds(middle) { &mut inside } else { &mut outside }) = middle;
    }
    inside
}

#[cfg(test)]
mod tests {
    use montano_core::Margin;

    use super::*;

    fn against(anchor: usize, wins: usize, losses: usize) -> (Anchor, Tally) {
        let mut tally = Tally::default();
        let margins = [vec![Margin::MAX; wins], vec![-Margin::MAX; losses]].concat();
        margins.chunks(2).for_each(|pair| tally.add_pair(pair));
        (Anchor::ALL[anchor], tally)
    }

    #[test]
    fn a_score_of_three_quarters_is_191_points() {
        let Elo { mean, low, high } = estimate(&[against(3, 300, 100)]);
        assert!((mean - f64::from(Anchor::ALL[3].elo) - 190.8).abs() < 1.0, "{mean}");
        // 1.96 standard errors of 400 such games are 39 points.
        assert!((mean - low - 39.0).abs() < 1.5 && (high - mean - 39.0).abs() < 1.5);
    }

    #[test]
    fn a_clean_sweep_is_finite_and_beyond_its_anchor() {
        let [won, lost] = [against(8, 20, 0), against(0, 0, 20)].map(|one| estimate(&[one]));
        assert!(f64::from(Anchor::ALL[8].elo) + 200.0 < won.low && won.high < MAX_ELO - 1.0);
        assert!(-MAX_ELO + 1.0 < lost.low && lost.high < -200.0);
    }
}
