//! Numbers of discs as they are reported. This is the only place where they are rounded.

use std::fmt;

use montano_core::Margin;
use serde::{Deserialize, Serialize};

/// An estimated number of discs, to two decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Discs(f64);

impl Discs {
    /// `discs`, rounded.
    pub fn new(discs: impl Into<f64>) -> Self {
        // Adding zero turns -0 into 0.
        Self((discs.into() * 100.0).round() / 100.0 + 0.0)
    }

    /// The number.
    pub fn get(self) -> f64 {
        self.0
    }
}

impl fmt::Display for Discs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A final margin. In JSON, only a proved one is a whole number without a decimal point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Score {
    /// Proved.
    Exact(i32),
    /// Expected.
    Estimate(Discs),
}

impl Score {
    /// The margin as a number.
    pub fn get(self) -> f64 {
        match self {
            Self::Exact(discs) => discs.into(),
            Self::Estimate(discs) => discs.get(),
        }
    }
}

impl From<Margin> for Score {
    fn from(margin: Margin) -> Self {
        Self::Exact(margin.discs())
    }
}

impl From<montano_mcts::Score> for Score {
    fn from(score: montano_mcts::Score) -> Self {
        match score {
            montano_mcts::Score::Exact(margin) => margin.into(),
            estimate => Self::Estimate(Discs::new(estimate.discs())),
        }
    }
}

#[cfg(test)]
mod tests {
    use montano_mcts::Score::{Estimate, Exact};

    use super::*;

    #[test]
    fn a_proof_is_whole_and_an_estimate_has_hundredths_and_both_come_back() {
        let cases = [
            (Exact(Margin::new(-12)), "-12"),
            (Estimate(12.0), "12.0"),
            (Estimate(1.236), "1.24"),
            (Estimate(-0.001), "0.0"),
        ];
        for (found, json) in cases {
            assert_eq!(serde_json::to_string(&Score::from(found)).unwrap(), json);
            assert_eq!(serde_json::from_str::<Score>(json).unwrap(), found.into());
        }
    }
}
