use std::{iter::Sum, ops::Add};

/// The loss over some samples.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Loss {
    pub(crate) samples: u64,
    pub(crate) total: f64,
    pub(crate) policy: f64,
    pub(crate) error: f64,
}

impl Loss {
    /// The number of samples.
    pub fn samples(&self) -> u64 {
        self.samples
    }

    /// The mean of the loss that training minimises: the value's, plus a share of the policy's.
    pub fn total(&self) -> f64 {
        self.mean(self.total)
    }

    /// The policy's mean cross-entropy, in nats.
    pub fn policy(&self) -> f64 {
        self.mean(self.policy)
    }

    /// The value's mean distance from its target, in discs.
    pub fn value_error(&self) -> f64 {
        self.mean(self.error)
    }

    fn mean(&self, sum: f64) -> f64 {
        sum / self.samples.max(1) as f64
    }
}

impl Add for Loss {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            samples: self.samples + other.samples,
            total: self.total + other.total,
            policy: self.policy + other.policy,
            error: self.error + other.error,
        }
    }
}

impl Sum for Loss {
    fn sum<I: Iterator<Item = Self>>(losses: I) -> Self {
        losses.fold(Self::default(), Add::add)
    }
}
