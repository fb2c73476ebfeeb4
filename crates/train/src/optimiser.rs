//! What the optimisers of every device share.

use montano_net::shape::Shape;
use montano_recipe::Recipe;

/// The largest batch that is chosen unasked.
pub(crate) const USUAL_BATCH: usize = 2048;
/// The shares of the first and second moments that survive a step: Adam's β₁ and β₂.
pub(crate) const FIRST_MEMORY: f32 = 0.9;
pub(crate) const SECOND_MEMORY: f32 = 0.99;
/// Adam's ε.
pub(crate) const EPSILON: f32 = 1e-5;
/// Smaller moments count as zero, before they become denormal numbers.
pub(crate) const LEAST_MOMENT: f32 = 1e-20;
/// The first steps rise to the full rate, while the moments' estimates are poor.
const WARM_UP_STEPS: f32 = 20.0;

/// The learning rates at their highest.
pub(crate) struct Rates {
    pub table: f32,
    pub table_epsilon: f32,
    /// For each layer of a head.
    pub layers: Vec<f32>,
}

impl Rates {
    pub fn new(Recipe { optimiser, .. }: &Recipe, shape: &Shape) -> Self {
        // No input is negative, so a step moves all the weights of a hidden unit the same way. The
        // layer with the most inputs must take the smallest steps.
        let later = shape.layers[1..].iter().map(|_| 4.0 / 3.0);
        let multiples = [1.0].into_iter().chain(later).chain([4.0, 4.0]);
        Self {
            table: optimiser.table_rate as f32,
            table_epsilon: optimiser.table_epsilon as f32,
            layers: multiples.map(|multiple| (multiple * optimiser.head_rate) as f32).collect(),
        }
    }
}

/// The share of the learning rate for the step that follows `steps` others.
pub(crate) fn warm_up(steps: u64) -> f32 {
    ((steps as f32 + 1.0) / WARM_UP_STEPS).min(1.0)
}

/// What the rates are multiplied by for a batch of this size: fewer steps must be longer ones.
pub(crate) fn for_batch(batch: usize) -> f32 {
    (batch as f32 / USUAL_BATCH as f32).clamp(1.0, 4.0)
}
