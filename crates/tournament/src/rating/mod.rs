//! Elo ratings from all games at once: Bradley and Terry's model, with a draw as half a win.
//!
//! Ratings are taken to be normal around the field's mean, with a spread that is estimated too.
//! That keeps a clean sweep finite, and joins groups that never met. Ratings are logits in here.

mod cholesky;

use std::{collections::BTreeMap, f64::consts::PI};

use montano_arena::Elo;

use self::cholesky::Cholesky;
use crate::Tournament;

const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;
/// The normal quantile of a two-sided 95% interval.
const Z: f64 = 1.96;
/// The spread of a field of which nothing is known, and the players that this guess is worth.
const USUAL_SPREAD: f64 = 400.0 / ELO_PER_LOGIT;
const USUAL_SPREAD_WEIGHT: f64 = 3.0;
/// Results are taken to vary like coin tosses with the weight of this many even games.
const TOSSES: f64 = 20.0;
/// Without a bound, the doubt and the rating of a player who wins all would drive each other up.
const MOST_BLUR: f64 = 1.0;

/// The games of two players from one opening, which are not independent.
struct Twins {
    players: [usize; 2],
    games: f64,
    /// The first player's.
    points: f64,
}

impl Tournament {
    /// Each player's lead over the mean of those who have played.
    pub(crate) fn ratings(&self) -> Vec<Option<Elo>> {
        let (mut rated, mut twins) = (BTreeMap::new(), BTreeMap::new());
        for game in self.fixtures() {
            let Some(score) = &game.score else { continue };
            let players = game.players.map(|player| {
                let next = rated.len();
                *rated.entry(player).or_insert(next)
            });
            let both = Twins { players, games: 0.0, points: 0.0 };
            let both = twins.entry(game.opening).or_insert(both);
            both.games += 1.0;
            both.points += f64::from(score.halves(usize::from(both.players != players))) / 2.0;
        }
        let ratings = Fit::of(rated.len(), &twins.into_values().collect::<Vec<_>>());
        (0..self.players().len()).map(|player| rated.get(&player).map(|&at| ratings[at])).collect()
    }
}

/// Beliefs about the ratings, which are improved in turn until they agree.
struct Fit<'a> {
    twins: &'a [Twins],
    ratings: Vec<f64>,
    /// The variance of each rating's lead over the mean.
    doubts: Vec<f64>,
    /// The variance of each rating if all others were known.
    blur: Vec<f64>,
    /// The variance of the field.
    spread: f64,
    /// How much results vary, as a multiple of what coin tosses would. Draws, and openings that
    /// favour one colour, make it less than 1.
    noise: f64,
}

impl<'a> Fit<'a> {
    fn of(count: usize, twins: &'a [Twins]) -> Vec<Elo> {
        let [ratings, doubts, blur] = [(); 3].map(|()| vec![0.0; count]);
        let mut fit =
            Self { twins, ratings, doubts, blur, spread: USUAL_SPREAD.powi(2), noise: 1.0 };
        let mut root = Cholesky::of(&[]);
        for _ in 0..100 {
            let (slope, curvature) = fit.derivatives();
            root = Cholesky::of(&curvature);
            fit.blur = (0..count).map(|at| curvature[at][at].recip().min(MOST_BLUR)).collect();
            if fit.improve(&root, &slope) < 1e-3 {
                break;
            }
        }
        // The spread is itself in doubt, and this is how the ratings would move with its logarithm.
        let sway = root.solve(&fit.ratings.iter().map(|own| own / fit.spread).collect::<Vec<_>>());
        let of_spread = 2.0 / (fit.settled() + USUAL_SPREAD_WEIGHT);
        let elo = |player: usize| {
            let doubt = fit.doubts[player] + of_spread * sway[player].powi(2);
            let (mean, half) =
                (ELO_PER_LOGIT * fit.ratings[player], ELO_PER_LOGIT * Z * doubt.sqrt());
            Elo { mean, low: mean - half, high: mean + half }
        };
        (0..count).map(elo).collect()
    }

    /// Takes a step of Newton's, brings the rest up to date, and returns the step's length.
    fn improve(&mut self, root: &Cholesky, slope: &[f64]) -> f64 {
        let step = root.solve(slope);
        let length = step.iter().fold(0.0, |longest: f64, part| longest.max(part.abs()));
        // Far from the top, a whole step can overshoot.
        self.ratings.iter_mut().zip(step).for_each(|(own, step)| *own += step / length.max(1.0));
        // Games say nothing of the field's mean, whose variance is taken out.
        let of_mean = self.spread / self.ratings.len() as f64;
        self.doubts = root.inverse_diagonal().iter().map(|own| own - of_mean).collect();

        let (settled, squares) =
            (self.settled(), self.ratings.iter().map(|own| own * own).sum::<f64>());
        self.spread = (squares + USUAL_SPREAD_WEIGHT * USUAL_SPREAD.powi(2))
            / (settled + USUAL_SPREAD_WEIGHT);
        let (mut seen, mut expected) = (0.0, 0.0);
        for (surprise, variance) in self.twins.iter().map(|both| self.surprise(both)) {
            (seen, expected) = (seen + surprise * surprise, expected + variance);
        }
        // The fit has taken up some of the surprise.
        let free = (1.0 - settled / self.twins.len() as f64).max(0.0);
        self.noise = (seen + TOSSES / 4.0) / (expected * free + TOSSES / 4.0);
        length
    }

    /// How many ratings' worth of knowledge comes from games, and not from the field's spread.
    fn settled(&self) -> f64 {
        self.ratings.len() as f64 - 1.0 - self.doubts.iter().sum::<f64>() / self.spread
    }

    /// The first player's points beyond those expected, and their variance if games were tosses.
    fn surprise(&self, twins: &Twins) -> (f64, f64) {
        let [a, b] = twins.players;
        // A lead that is in doubt promises less.
        let trust = (1.0 + PI / 8.0 * (self.blur[a] + self.blur[b])).sqrt().recip();
        let chance = 1.0 / (1.0 + (trust * (self.ratings[b] - self.ratings[a])).exp());
        (twins.points - twins.games * chance, twins.games * trust * chance * (1.0 - chance))
    }

    /// The gradient of the log-probability of the ratings, and its negated Hessian.
    fn derivatives(&self) -> (Vec<f64>, Vec<Vec<f64>>) {
        let mut slope: Vec<f64> = self.ratings.iter().map(|own| -own / self.spread).collect();
        let mut curvature = vec![vec![0.0; slope.len()]; slope.len()];
        curvature.iter_mut().enumerate().for_each(|(at, row)| row[at] = 1.0 / self.spread);
        for both in self.twins {
            let ([a, b], (surprise, weight)) = (both.players, self.surprise(both));
            for (own, other, surprise) in [(a, b, surprise), (b, a, -surprise)] {
                slope[own] += surprise / self.noise;
                curvature[own][own] += weight / self.noise;
                curvature[own][other] -= weight / self.noise;
            }
        }
        (slope, curvature)
    }
}
