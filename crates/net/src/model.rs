use std::fmt;

use montano_core::{Position, Square, with_kernel};
use serde::{Deserialize, Serialize};

use crate::{
    features::ROWS,
    quantised::Network,
    shape::{PHASES, WIDTH, phase},
    weights::{LAYERS, Weights},
};

/// A quantised network, ready to play.
#[derive(Clone, PartialEq)]
pub struct Model {
    pub(crate) network: Network,
    /// For each phase, the margin that makes the odds of winning e to 1.
    pub(crate) win_scales: [f32; PHASES],
    pub(crate) provenance: Provenance,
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
        Self::from_weights(&Weights::random(0), Provenance::default())
    }

    /// Quantises weights of the right shape.
    #[doc(hidden)]
    pub fn from_weights(weights: &Weights, provenance: Provenance) -> Self {
        Self { network: Network::quantise(weights), win_scales: [8.0; PHASES], provenance }
    }

    /// The weights as floats, to go on training from.
    #[doc(hidden)]
    pub fn to_weights(&self) -> Weights {
        self.network.dequantise()
    }

    /// Sets the margin that makes the odds of winning e to 1 in one phase.
    #[doc(hidden)]
    pub fn set_win_scale(&mut self, phase: usize, scale: f32) {
        self.win_scales[phase] = scale;
    }

    /// The training that went into the model.
    pub fn provenance(&self) -> Provenance {
        self.provenance
    }

    /// A checksum of the weights, which tells models apart.
    pub fn fingerprint(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(bytemuck::cast_slice(&self.network.table_weights()));
        for layer in self.network.heads.iter().flat_map(|head| head.layers()) {
            let weights = layer.weights.into_iter().map(i32::from);
            weights.chain(layer.biases).for_each(|number| hasher.update(&number.to_le_bytes()));
        }
        hasher.finalize()
    }

    /// The number of weights and biases.
    pub fn parameters(&self) -> usize {
        let head: usize = LAYERS.iter().map(|(inputs, outputs)| (inputs + 1) * outputs).sum();
        ROWS * WIDTH + PHASES * head
    }

    /// The chance to win, with a draw as half, that goes with an expected `margin` when `empties`
    /// squares are left.
    pub fn win_chance(&self, margin: f32, empties: u32) -> f32 {
        1.0 / (1.0 + (-margin / self.win_scales[phase(empties)]).exp())
    }

    /// Both heads' view of a position.
    pub fn evaluate(&self, position: &Position) -> Evaluation {
        let squares = position.legal_squares();
        let (margin, mut policy) = with_kernel!(|kernel| {
            let activations = self.activate(kernel, position.board());
            let logits = squares.into_iter().map(|at| (at, activations.logit(kernel, at)));
            (activations.margin(kernel), logits.collect::<Vec<_>>())
        });
        let top = policy.iter().fold(f32::MIN, |top, &(_, logit)| top.max(logit));
        let total: f32 = policy.iter().map(|(_, logit)| (logit - top).exp()).sum();
        for (_, share) in &mut policy {
            *share = (*share - top).exp() / total;
        }
        Evaluation { margin, win_chance: self.win_chance(margin, position.empties()), policy }
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("provenance", &self.provenance).finish_non_exhaustive()
    }
}
