use std::fmt;

use montano_core::{Position, Rules, Square, with_kernel};
use serde::{Deserialize, Serialize};

use crate::{
    Origin,
    quantised::Network,
    shape::{STAGES, Shape, stage},
    weights::Weights,
};

/// The fingerprints of the built-in models of all releases, the oldest first.
const BUILT_IN: [u32; 2] = [0xde99_d9f7, 0xa787_199d];

/// A quantised network, ready to play.
#[derive(Clone)]
pub struct Model {
    pub(crate) network: Network,
    /// For each stage, the margin that makes the odds of winning e to 1.
    pub(crate) win_scales: [f32; STAGES],
    pub(crate) provenance: Provenance,
    pub(crate) origin: Origin,
    /// Gives the model that plays in this one's place where discs are placed freely.
    pub(crate) specialist: Option<fn() -> &'static Model>,
}

/// A specialist is no part of a model's file, nor of what makes two models the same.
impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        (&self.network, self.win_scales, self.provenance, &self.origin)
            == (&other.network, other.win_scales, other.provenance, &other.origin)
    }
}

/// The training that went into a model, with that of any model that it started from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Provenance {
    /// The seed of the last training.
    pub seed: u64,
    /// Generations of the learning loop.
    pub generations: u64,
    /// Games learned from.
    pub games: u64,
    /// Positions trained on, repeats included.
    pub samples: u64,
}

/// What the network thinks of a position, without a search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// The mover's expected final margin in discs.
    pub margin: f32,
    /// The mover's chance to win, with a draw as half.
    pub win_chance: f32,
    /// Each legal square with its probability of being worth playing.
    pub policy: Vec<(Square, f32)>,
}

impl Model {
    /// A network that has learned nothing. It is the same every time.
    pub fn untrained() -> Self {
        Self::from_weights(&Weights::random(&Shape::of_version_1(), 0), Provenance::default())
    }

    /// Quantises weights of the right shape.
    pub fn from_weights(weights: &Weights, provenance: Provenance) -> Self {
        let (network, origin) = (Network::quantise(weights), Origin::default());
        Self { network, win_scales: [8.0; STAGES], provenance, origin, specialist: None }
    }

    /// This model's history and chances to win, with other weights.
    pub fn with_weights(&self, weights: &Weights) -> Self {
        let (network, origin) = (Network::quantise(weights), self.origin.clone());
        Self { network, origin, specialist: None, ..*self }
    }

    /// The weights as floats, to go on training from.
    pub fn to_weights(&self) -> Weights {
        self.network.dequantise()
    }

    /// Sets the margin that makes the odds of winning e to 1 in one stage of the game.
    pub fn set_win_scale(&mut self, stage: usize, scale: f32) {
        self.win_scales[stage] = scale;
    }

    /// Its patterns, widths, layers and buckets.
    pub fn shape(&self) -> &Shape {
        &self.network.shape
    }

    /// The training that went into the model.
    pub fn provenance(&self) -> Provenance {
        self.provenance
    }

    /// How the model was made.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The same model, with another to play for it under [`Rules::ClassicFreePlacement`], where
    /// what it knows of Othello misleads it. `specialist` is not called until then.
    #[must_use]
    pub fn with_free_placement(self, specialist: fn() -> &'static Self) -> Self {
        Self { specialist: Some(specialist), ..self }
    }

    /// The model that plays under `rules`: this one, or its [specialist](Self::with_free_placement).
    pub fn for_rules(&self, rules: Rules) -> &Self {
        match (self.specialist, rules) {
            (Some(specialist), Rules::ClassicFreePlacement) => specialist(),
            _ => self,
        }
    }

    /// The same model, with a record of how it was made.
    #[must_use]
    pub fn with_origin(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    /// The rules that it learned, or Othello's if it does not know them.
    pub fn rules(&self) -> Rules {
        self.origin.rules.unwrap_or_default()
    }

    /// A checksum of the weights, which tells models apart.
    pub fn fingerprint(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(bytemuck::cast_slice(&self.network.embedding_weights()));
        for layer in self.network.layers.iter().flatten() {
            let weights = layer.weights.iter().map(|&weight| i32::from(weight));
            let numbers = weights.chain(layer.biases.iter().copied());
            hasher.update(&numbers.flat_map(i32::to_le_bytes).collect::<Vec<_>>());
        }
        hasher.finalize()
    }

    /// Its fingerprint and then, for a built-in model, those of earlier releases' built-in models.
    /// What began with any of them goes on with this.
    pub fn lineage(&self) -> Vec<u32> {
        let own = self.fingerprint();
        let earlier = BUILT_IN.iter().position(|&each| each == own).unwrap_or(0);
        [&[own], &BUILT_IN[..earlier]].concat()
    }

    /// The number of weights and biases.
    pub fn parameters(&self) -> usize {
        self.shape().weights()
    }

    /// The chance to win, with a draw as half, that goes with an expected `margin` when `empties`
    /// squares are left.
    pub fn win_chance(&self, margin: f32, empties: u32) -> f32 {
        1.0 / (1.0 + libm::expf(-margin / self.win_scales[stage(empties)]))
    }

    /// The value and the policy of a position. If the mover must pass, it is the other side's view turned
    /// round, and a finished game has its result. Neither has a policy.
    pub fn evaluate(&self, position: &Position) -> Evaluation {
        let squares = position.legal_squares();
        if squares.is_empty() {
            let (margin, win_chance) = match position.result_for(position.to_move()) {
                Some(margin) => (margin.into(), 0.5 + 0.5 * margin.discs().signum() as f32),
                None => {
                    let other = self.evaluate(&position.passed());
                    (-other.margin, 1.0 - other.win_chance)
                }
            };
            return Evaluation { margin, win_chance, policy: Vec::new() };
        }
        let model = self.for_rules(position.rules());
        let (margin, mut policy) = with_kernel!(|kernel| {
            let activations = model.activate(kernel, position.board());
            let logits = squares.into_iter().map(|at| (at, activations.logit(kernel, at)));
            (activations.margin(kernel), logits.collect::<Vec<_>>())
        });
        let top = policy.iter().fold(f32::MIN, |top, &(_, logit)| top.max(logit));
        let total: f32 = policy.iter().map(|(_, logit)| (logit - top).exp()).sum();
        for (_, share) in &mut policy {
            *share = (*share - top).exp() / total;
        }
        Evaluation { margin, win_chance: model.win_chance(margin, position.empties()), policy }
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("provenance", &self.provenance).finish_non_exhaustive()
    }
}
