//! What training minimises, with a recipe's numbers filled in.

use arrayvec::ArrayVec;
use montano_recipe::Recipe;

use crate::{
    Loss,
    sample::{MOST_MOVES, Sample},
};

/// The range penalty on a hidden layer, as a share of that on a head's inputs.
const HIDDEN_SHARE: f64 = 0.6;
/// A move whose target would be this far below the best's, as a power of e, gets none.
const HOPELESS: f32 = 21.0;

#[derive(Clone)]
pub(crate) struct Objective {
    pub huber: f32,
    pub policy_weight: f32,
    pub input_penalty: f32,
    pub hidden_penalty: f32,
    /// The policy's target for a move, relative to the best, by the half discs that it loses.
    shares: [f32; 256],
}

impl Objective {
    pub fn new(Recipe { targets, loss, .. }: &Recipe) -> Self {
        let share = |gap: usize| {
            let exponent = 0.5 * gap as f32 / targets.policy_temperature as f32;
            // The largest gap marks a move of which nothing is known.
            if exponent <= HOPELESS && gap < u8::MAX.into() { (-exponent).exp() } else { 0.0 }
        };
        Self {
            huber: loss.huber as f32,
            policy_weight: loss.policy_weight as f32,
            input_penalty: loss.range_penalty as f32,
            hidden_penalty: (loss.range_penalty * HIDDEN_SHARE) as f32,
            shares: std::array::from_fn(share),
        }
    }

    /// The index of each legal square as the network sees it, with its share of the policy's target.
    #[inline(always)]
    pub fn policy_target(&self, sample: &Sample) -> ArrayVec<(usize, f32), MOST_MOVES> {
        let count = sample.legal.len() as usize;
        // With one legal square, the policy has nothing to get wrong.
        let gaps = if count <= MOST_MOVES { &sample.gaps[..count] } else { &[0] };
        let scale = 1.0 / gaps.iter().map(|&gap| self.shares[usize::from(gap)]).sum::<f32>();
        let mut target = ArrayVec::new();
        for (square, &gap) in sample.legal.into_iter().zip(gaps) {
            let share = self.shares[usize::from(gap)] * scale;
            target.push((sample.symmetry.square(square).index(), share));
        }
        target
    }

    /// The pseudo-Huber loss of an error in discs, and its slope.
    #[inline(always)]
    pub fn value_loss(&self, error: f32) -> (f32, f32) {
        let scaled = error / self.huber;
        let root = (scaled * scaled + 1.0).sqrt();
        (root - 1.0, scaled / (root * self.huber))
    }

    /// The loss of some samples, from the sums of their value's loss, their policy's cross-entropy
    /// and their value's distance from its target.
    #[inline(always)]
    pub fn loss(&self, samples: usize, value: f32, policy: f32, error: f32) -> Loss {
        let total = f64::from(value) + f64::from(self.policy_weight) * f64::from(policy);
        Loss { samples: samples as u64, total, policy: policy.into(), error: error.into() }
    }
}
