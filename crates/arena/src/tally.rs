//! A match's score, and how far it can be trusted.

use montano_core::Margin;

/// The normal quantile of a two-sided 95% interval.
const Z: f64 = 1.96;

/// The first player's results. The two games from one opening are not independent, so all
/// statistics count pairs. A pair that repeats an earlier one tells nothing new, so it is in the
/// counts of games, but not in the score, its interval or a test.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// Games won.
    pub wins: u64,
    /// Games drawn.
    pub draws: u64,
    /// Games lost.
    pub losses: u64,
    discs: i64,
    /// The pairs that are no repeats, with their games and their points.
    pairs: u64,
    counted: u64,
    points: f64,
    /// The sum of the squares of the pairs' scores.
    squares: f64,
}

/// A difference in rating, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elo {
    /// The estimate.
    pub mean: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Tally {
    /// Adds the games played from one opening.
    pub fn add_pair(&mut self, margins: &[Margin]) {
        let halves = |margin: &Margin| f64::from(1 + margin.discs().signum());
        let points = margins.iter().map(halves).sum::<f64>() / 2.0;
        self.pairs += 1;
        self.counted += margins.len() as u64;
        self.points += points;
        self.squares += (points / margins.len().max(1) as f64).powi(2);
        self.add_repeat(margins);
    }

    /// Adds games that leave the statistics as they are.
    pub(crate) fn add_repeat(&mut self, margins: &[Margin]) {
        for margin in margins {
            match margin.discs() {
                1.. => self.wins += 1,
                0 => self.draws += 1,
                _ => self.losses += 1,
            }
            self.discs += i64::from(margin.discs());
        }
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
        self.discs += other.discs;
        self.pairs += other.pairs;
        self.counted += other.counted;
        self.points += other.points;
        self.squares += other.squares;
    }

    /// The games played.
    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The games of pairs that repeat an earlier pair.
    pub fn repeats(&self) -> u64 {
        self.games() - self.counted
    }

    /// The share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        if self.counted == 0 { 0.5 } else { self.points / self.counted as f64 }
    }

    /// The mean final margin in discs.
    pub fn mean_margin(&self) -> f64 {
        self.discs as f64 / self.games().max(1) as f64
    }

    pub(crate) fn pairs(&self) -> f64 {
        self.pairs as f64
    }

    /// The sum of the pairs' squared distances from the score, with one pair's worth of the
    /// widest spread added, so that a few equal results do not pass for certainty.
    pub(crate) fn spread(&self) -> f64 {
        (self.squares - self.pairs() * self.score().powi(2)).max(0.0) + 0.25
    }

    /// The 95% interval of the score: Wilson's, for as many coin tosses as have the pairs' spread.
    pub fn score_interval(&self) -> (f64, f64) {
        if self.pairs == 0 {
            return (0.0, 1.0);
        }
        let score = self.score();
        let toss = score * (1.0 - score);
        let tosses = self.pairs() * (self.pairs() * toss + 0.25) / self.spread();
        let pull = Z * Z / tosses;
        let centre = (score + pull / 2.0) / (1.0 + pull);
        let half = Z * ((toss + pull / 4.0) / tosses).sqrt() / (1.0 + pull);
        ((centre - half).clamp(0.0, score), (centre + half).clamp(score, 1.0))
    }

    /// The first player's lead in Elo. A clean sweep counts as if a quarter point had been lost,
    /// and no figure is beyond ±2,400, so that all are finite.
    pub fn elo(&self) -> Elo {
        let elo = |score: f64, edge: f64| {
            let score = score.clamp(edge, 1.0 - edge);
            400.0 * (score / (1.0 - score)).log10()
        };
        const MIN_SCORE: f64 = 1e-6;
        let (low, high) = self.score_interval();
        let mean = elo(self.score(), (0.25 / self.counted.max(1) as f64).max(MIN_SCORE));
        Elo { mean, low: elo(low, MIN_SCORE).min(mean), high: elo(high, MIN_SCORE).max(mean) }
    }
}
