use serde::{Deserialize, Serialize};

/// What one generation did and how it measured: a line of `metrics.jsonl`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Generation {
    /// The name and version of this line's format.
    pub format: String,
    /// Its number, from 1.
    pub generation: u64,
    /// The games that it played.
    pub games: u64,
    /// Their positions to learn from.
    pub positions: u64,
    /// The simulations for each move.
    pub sims: u64,
    /// The samples that it trained on.
    pub samples: u64,
    /// The loss on the last quarter of them.
    pub loss: f64,
    /// The loss on its held-out games.
    pub validation_loss: Option<f64>,
    /// The value's mean error on them, in discs.
    pub value_error: Option<f64>,
    /// The policy's cross-entropy on them.
    pub policy_loss: Option<f64>,
    /// Its rating on the fixed scale, at 32 simulations. That scale is for Othello's rules only.
    pub rating: Option<f64>,
    /// The lower end of that rating's 95% interval.
    pub rating_low: Option<f64>,
    /// The upper end.
    pub rating_high: Option<f64>,
    /// Its Elo over the run's first model, by a chain of matches. It cannot be compared between runs.
    pub elo: f64,
    /// The lower end of its 95% interval, with the errors of the whole chain.
    pub elo_low: f64,
    /// The upper end.
    pub elo_high: f64,
    /// The earlier generation that it was rated against.
    pub anchor: u64,
    /// Its share of the points against the anchor.
    pub score_against_anchor: f64,
    /// Its share of the points against the best model before it.
    pub score_against_best: f64,
    /// The generation in `best.model` after it.
    pub best: u64,
    /// The time that it played for.
    pub selfplay_seconds: f64,
    /// The time that it trained for.
    pub train_seconds: f64,
    /// The time that it took in all.
    pub seconds: f64,
    /// The games of the run so far.
    pub total_games: u64,
    /// The time of the run's generations so far.
    pub total_seconds: f64,
    /// Their processor time.
    pub total_cpu_seconds: f64,
}

impl Generation {
    /// The [`format`](Self::format) that this release writes and reads.
    pub const FORMAT: &str = "montano-metrics/1";

    /// Its rating on the fixed scale and the ends of the interval, if it has one.
    pub fn fixed_scale(&self) -> Option<[f64; 3]> {
        Some([self.rating?, self.rating_low?, self.rating_high?])
    }

    /// The line of JSON, without its ending.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("numbers and text always serialise")
    }
}
