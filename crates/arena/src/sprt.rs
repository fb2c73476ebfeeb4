use crate::Tally;

/// A sequential test between two leads in Elo, which errs 5% of the time on either.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    /// The lead if the first player is no better.
    pub null: f64,
    /// The lead if it is better.
    pub alternative: f64,
}

/// Which lead a [`Sprt`] has accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The first player is no better.
    Null,
    /// The first player is better.
    Alternative,
}

/// The estimate of the variance is too rough before this many pairs.
const MIN_PAIRS: f64 = 16.0;

impl Sprt {
    /// The log-likelihood ratio, with the pairs' scores taken as normal.
    pub fn log_ratio(&self, tally: &Tally) -> f64 {
        let score = |elo: f64| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let (null, alternative) = (score(self.null), score(self.alternative));
        let distance = 2.0 * tally.score() - null - alternative;
        tally.pairs().powi(2) * (alternative - null) * distance / (2.0 * tally.spread())
    }

    /// The verdict, once the games so far give one.
    pub fn verdict(&self, tally: &Tally) -> Option<Verdict> {
        let ratio = self.log_ratio(tally);
        let decided = tally.pairs() >= MIN_PAIRS && ratio.abs() >= (0.95_f64 / 0.05).ln();
        decided.then_some(if ratio > 0.0 { Verdict::Alternative } else { Verdict::Null })
    }
}
