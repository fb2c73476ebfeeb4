//! What training starts from.

use montano_core::Rules;
use montano_net::{Model, Origin, Provenance, TrainingData, shape::Shape, weights::Weights};
use montano_selfplay::recipe::Recipe;
use serde::{Deserialize, Serialize};

/// How a network comes from the model that it is given, if any.
// Checkpoints store the variant's position in this list: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Start {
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
    /// `random`, `copied`, `grown` or `distilled`.
    pub fn name(self) -> &'static str {
        ["random", "copied", "grown", "distilled"][self as usize]
    }

    /// How a network of `shape` would start from `model`.
    pub fn new(model: Option<&Model>, shape: &Shape) -> Self {
        match model.map(Model::shape) {
            None => Self::Random,
            Some(old) if old == shape => Self::Copied,
            Some(old) if shape.contains(old) => Self::Grown,
            Some(_) => Self::Distilled,
        }
    }

    /// What a network that starts in this way from `model` has learned before its first step. A
    /// student has only its own games: its teacher's never touched its weights.
    pub fn inherited(self, model: Option<&Model>) -> (Provenance, TrainingData) {
        match model {
            Some(model) if self != Self::Distilled => (model.provenance(), data_of(model)),
            _ => Default::default(),
        }
    }
}

/// The default recipe, with the shape of the model to start from.
pub fn base_recipe(model: Option<&Model>) -> Recipe {
    let mut recipe = Recipe::default();
    recipe.network = model.map_or(recipe.network, |model| model.shape().clone());
    recipe
}

/// The model's weights in a network of `shape`, or random ones if it cannot hold them.
pub fn first_weights(model: Option<&Model>, shape: &Shape, seed: u64) -> Weights {
    let grown = model.and_then(|model| model.to_weights().grown(shape, seed));
    grown.unwrap_or_else(|| Weights::random(shape, seed))
}

fn data_of(model: &Model) -> TrainingData {
    model.origin().data.clone().unwrap_or_else(|| {
        let mut data = TrainingData::default();
        data.unlisted_games = model.provenance().games;
        data
    })
}

/// The record of a model that this release makes.
pub fn origin(rules: Rules, recipe: &Recipe, parent: Option<u32>, data: TrainingData) -> Origin {
    let mut written = serde_json::json!(recipe);
    // A list of openings can be larger than a network.
    if let count @ 1001.. = recipe.selfplay.openings.len() {
        written["selfplay"]["openings"] = format!("{count} openings").into();
    }
    let mut origin = Origin::default();
    (origin.rules, origin.recipe, origin.parent) = (Some(rules), Some(written), parent);
    (origin.version, origin.data) = (Some(env!("CARGO_PKG_VERSION").to_owned()), Some(data));
    origin
}
