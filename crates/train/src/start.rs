//! The weights that training starts from.

use montano_net::{Model, shape::Shape, weights::Weights};
use montano_recipe::Recipe;
use serde::{Deserialize, Serialize};

/// How a network comes from the model that it is given, if any.
// Checkpoints store the variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Start {
    /// There is no model.
    Random,
    /// It has the model's shape and weights.
    Copied,
    /// It is larger than the model, and at first computes the same.
    Grown,
    /// It cannot hold the model's weights, so it learns from the model's games.
    Distilled,
}

impl Start {
    pub fn new(model: Option<&Model>, shape: &Shape) -> Self {
        match model.map(Model::shape) {
            None => Self::Random,
            Some(old) if old == shape => Self::Copied,
            Some(old) if shape.contains(old) => Self::Grown,
            Some(_) => Self::Distilled,
        }
    }
}

/// The default recipe, with the shape of the model to start from.
pub(crate) fn base_recipe(model: Option<&Model>) -> Recipe {
    let mut recipe = Recipe::default();
    recipe.network = model.map_or(recipe.network, |model| model.shape().clone());
    recipe
}

/// The model's weights in a network of `shape`, or random ones if it cannot hold them.
pub(crate) fn first_weights(model: Option<&Model>, shape: &Shape, seed: u64) -> Weights {
    let grown = model.and_then(|model| model.to_weights().grown(shape, seed));
    grown.unwrap_or_else(|| Weights::random(shape, seed))
}
