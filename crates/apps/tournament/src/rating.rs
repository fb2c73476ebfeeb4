//! Elo ratings from all games at once: Bradley and Terry's model, with a draw as half a win.
//!
//! Ratings are taken to be normal around the field's mean, with a spread that is estimated too.
//! That keeps a clean sweep finite, and joins groups that never met. Ratings are logits in here.

use std::{
    collections::{BTreeMap, HashSet},
    f64::consts::PI,
};

use montano_arena::Elo;
use nalgebra::{DMatrix, DVector};

use crate::Tournament;

const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;
/// The normal quantile of a two-sided 95% interval.
const Z: f64 = 1.96;
/// The spread of a field of which nothing is known, and the players that this guess is worth.
const USUAL_SPREAD: f64 = 400.0 / ELO_PER_LOGIT;
const USUAL_SPREAD_WEIGHT: f64 = 3.0;
/// Results are taken to vary like coin tosses with the weight of this many even games.
const TOSSES: f64 = 20.0;
/// Without a bound, the variance and the rating of a player who wins all would drive each other up.
const MAX_CONDITIONAL_VARIANCE: f64 = 1.0;

/// The games of two players from one opening, which are not independent.
struct GamePair {
    players: [usize; 2],
    games: f64,
    /// The first player's.
    points: f64,
}

impl Tournament {
    /// Each player's lead over the mean of those who have played.
    pub(crate) fn ratings(&self) -> Vec<Option<Elo>> {
        let (mut rated, mut pairs) = (BTreeMap::new(), BTreeMap::new());
        for game in self.fixtures() {
            // A game that both lost says nothing of who is stronger.
            let Some(score) = game.score.as_ref().filter(|score| score.result().is_some()) else {
                continue;
            };
            let players = game.players.map(|player| {
                let next = rated.len();
                *rated.entry(player).or_insert(next)
            });
            let pair = GamePair { players, games: 0.0, points: 0.0 };
            let (pair, games) = pairs.entry(game.opening).or_insert((pair, Vec::new()));
            let by_engines = game.players.iter().all(|&at| self.players()[at].engine.is_some());
            let line = game.line.as_ref().filter(|_| by_engines);
            games.push(line.map(|line| (game.players, line, score.discs)));
            pair.games += 1.0;
            pair.points += f64::from(score.halves(usize::from(pair.players != players))) / 2.0;
        }
        // Engines may play the same pair of games again, which tells nothing new.
        let mut seen = HashSet::new();
        let distinct = pairs.into_values().filter_map(|(pair, mut games)| {
            games.sort_by_key(|game| game.map(|(players, ..)| players));
            (games.contains(&None) || seen.insert(games)).then_some(pair)
        });
        let ratings = Fit::of(rated.len(), &distinct.collect::<Vec<_>>());
        (0..self.players().len())
            .map(|player| Some(ratings.as_ref()?[*rated.get(&player)?]))
            .collect()
    }
}

/// A Laplace approximation of the ratings' posterior, whose parts are improved in turn.
struct Fit<'a> {
    pairs: &'a [GamePair],
    ratings: DVector<f64>,
    /// The variance of each rating's lead over the mean.
    variances: DVector<f64>,
    /// The variance of each rating if all others were known.
    conditional_variances: DVector<f64>,
    /// The variance of the field.
    prior_variance: f64,
    /// How much results vary, as a multiple of what coin tosses would. Draws, and openings that
    /// favour one colour, make it less than 1.
    dispersion: f64,
}

impl<'a> Fit<'a> {
    fn of(count: usize, pairs: &'a [GamePair]) -> Option<Vec<Elo>> {
        let mut fit = Self {
            pairs,
            ratings: DVector::zeros(count),
            variances: DVector::zeros(count),
            conditional_variances: DVector::zeros(count),
            prior_variance: USUAL_SPREAD.powi(2),
            dispersion: 1.0,
        };
        let mut covariance = DMatrix::zeros(count, count);
        for _ in 0..100 {
            let (gradient, precision) = fit.derivatives();
            fit.conditional_variances =
                precision.map_diagonal(|own| own.recip().min(MAX_CONDITIONAL_VARIANCE));
            covariance = precision.cholesky()?.inverse();
            if fit.improve(&covariance, &gradient) < 1e-3 {
                break;
            }
        }
        // The prior's variance is an estimate too. This is how the ratings move with its logarithm.
        let sensitivity = covariance * &fit.ratings / fit.prior_variance;
        let of_logarithm = 2.0 / (fit.effective_parameters() + USUAL_SPREAD_WEIGHT);
        let elo = |player: usize| {
            let variance = fit.variances[player] + of_logarithm * sensitivity[player].powi(2);
            let (mean, half) =
                (ELO_PER_LOGIT * fit.ratings[player], ELO_PER_LOGIT * Z * variance.sqrt());
            Elo { mean, low: mean - half, high: mean + half }
        };
        Some((0..count).map(elo).collect())
    }

    /// Takes a Newton step, brings the rest up to date, and returns the step's length.
    fn improve(&mut self, covariance: &DMatrix<f64>, gradient: &DVector<f64>) -> f64 {
        let step = covariance * gradient;
        let length = step.amax();
        // Far from the top, a whole step can overshoot.
        self.ratings += step / length.max(1.0);
        // Games say nothing of the field's mean, whose variance is taken out.
        let of_mean = self.prior_variance / self.ratings.len() as f64;
        self.variances = covariance.map_diagonal(|own| own - of_mean);

        let parameters = self.effective_parameters();
        self.prior_variance = (self.ratings.norm_squared()
            + USUAL_SPREAD_WEIGHT * USUAL_SPREAD.powi(2))
            / (parameters + USUAL_SPREAD_WEIGHT);
        let (mut seen, mut expected) = (0.0, 0.0);
        for (residual, variance) in self.pairs.iter().map(|pair| self.residual(pair)) {
            (seen, expected) = (seen + residual * residual, expected + variance);
        }
        // The share of the degrees of freedom that the fit has left.
        let free = (1.0 - parameters / self.pairs.len() as f64).max(0.0);
        self.dispersion = (seen + TOSSES / 4.0) / (expected * free + TOSSES / 4.0);
        length
    }

    /// How many ratings' worth of knowledge comes from games, and not from the prior.
    fn effective_parameters(&self) -> f64 {
        self.ratings.len() as f64 - 1.0 - self.variances.sum() / self.prior_variance
    }

    /// The first player's points beyond those expected, and their variance if games were tosses.
    fn residual(&self, pair: &GamePair) -> (f64, f64) {
        let [a, b] = pair.players;
        // An uncertain lead promises less, as with Glicko's g.
        let variance = self.conditional_variances[a] + self.conditional_variances[b];
        let attenuation = (1.0 + PI / 8.0 * variance).sqrt().recip();
        let chance = 1.0 / (1.0 + (attenuation * (self.ratings[b] - self.ratings[a])).exp());
        (pair.points - pair.games * chance, pair.games * attenuation * chance * (1.0 - chance))
    }

    /// The gradient of the log-probability of the ratings, and its negated Hessian.
    fn derivatives(&self) -> (DVector<f64>, DMatrix<f64>) {
        let count = self.ratings.len();
        let mut gradient = -&self.ratings / self.prior_variance;
        let mut precision = DMatrix::from_diagonal_element(count, count, 1.0 / self.prior_variance);
        for pair in self.pairs {
            let ([a, b], (residual, weight)) = (pair.players, self.residual(pair));
            for (own, other, residual) in [(a, b, residual), (b, a, -residual)] {
                gradient[own] += residual / self.dispersion;
                precision[(own, own)] += weight / self.dispersion;
                precision[(own, other)] -= weight / self.dispersion;
            }
        }
        (gradient, precision)
    }
}
