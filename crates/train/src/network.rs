//! The network's definition in burn. `montano-net` runs the same network in integers.

use burn::{
    module::{Module, Param},
    nn::Linear,
    tensor::{Device, Gradients, Tensor, activation::relu},
};
use montano_net::{
    shape::VALUE_UNIT,
    weights::{LAYERS, Layer},
};

use crate::batch::{matrix, numbers, vector};

/// The weight of the [`strain`] of a head's inputs.
pub(crate) const INPUT_STIFFNESS: f32 = 0.001;
/// That of its hidden layers.
const HIDDEN_STIFFNESS: f32 = 0.0006;

/// The dense layers of one phase.
#[derive(Module, Debug)]
pub(crate) struct Head {
    first: Linear,
    second: Linear,
    value: Linear,
    policy: Linear,
}

pub(crate) struct Outputs {
    /// The mover's margin in discs, `[samples, 1]`.
    pub margin: Tensor<2>,
    /// The policy's score for each square, `[samples, SQUARES]`.
    pub logits: Tensor<2>,
    /// The [`strain`] of the hidden layers.
    pub strain: Tensor<1>,
}

/// The activation. Its ceiling is what lets the quantised network keep activations in few bits.
pub(crate) fn clip(sums: Tensor<2>) -> Tensor<2> {
    // The same as `clamp(0, 1)`, whose gradient is slower.
    relu(sums.clone()) - relu(sums - 1.0)
}

/// A penalty on sums outside the activation's range, where the loss has no gradient.
///
/// Without it the noise of the first games leaves most units silent for good, and the value
/// close to a linear one.
pub(crate) fn strain(sums: Tensor<2>, clipped: Tensor<2>, stiffness: f32) -> Tensor<1> {
    // The clipped sums are constant wherever the difference is not zero.
    (sums - clipped.detach()).square().sum() * (stiffness / 2.0)
}

impl Head {
    pub fn new(layers: &[Layer; 4], device: &Device) -> Self {
        let [first, second, value, policy] = std::array::from_fn(|index| Linear {
            weight: Param::from_tensor(matrix(
                layers[index].weights.clone(),
                LAYERS[index].1,
                device,
            )),
            bias: Some(Param::from_tensor(vector(layers[index].biases.clone(), device))),
        });
        Self { first, second, value, policy }
    }

    /// In the order of [`LAYERS`].
    pub fn layers(&self) -> [&Linear; 4] {
        [&self.first, &self.second, &self.value, &self.policy]
    }

    /// `inputs` are the clipped sums of the views, `[samples, INPUTS]`.
    pub fn forward(&self, inputs: Tensor<2>) -> Outputs {
        let (margin, strain) = self.margin(inputs.clone());
        Outputs { margin, logits: self.policy.forward(inputs), strain }
    }

    /// The margin and the strain of [`forward`](Self::forward).
    pub fn margin(&self, inputs: Tensor<2>) -> (Tensor<2>, Tensor<1>) {
        let hidden = |layer: &Linear, inputs| {
            let sums = layer.forward(inputs);
            let clipped = clip(sums.clone());
            (clipped.clone(), strain(sums, clipped, HIDDEN_STIFFNESS))
        };
        let (first, first_strain) = hidden(&self.first, inputs);
        let (second, second_strain) = hidden(&self.second, first);
        (self.value.forward(second) * VALUE_UNIT, first_strain + second_strain)
    }

    /// The gradient of each layer's weights and then its biases, in one list. A layer that had no
    /// part in the loss is left out.
    pub fn gradient(&self, gradients: &mut Gradients) -> Vec<f32> {
        let mut all = Vec::new();
        for layer in self.layers() {
            all.extend(layer.weight.val().grad_remove(gradients).map(numbers).unwrap_or_default());
            let bias = layer.bias.as_ref().and_then(|bias| bias.val().grad_remove(gradients));
            all.extend(bias.map(numbers).unwrap_or_default());
        }
        all
    }
}

/// The whole network with burn's own embedding. A GPU trains it, and the sparse step in
/// [`table`](crate::table) and the quantised export are held to it.
pub(crate) mod whole {
    use burn::{
        nn::Embedding,
        tensor::{Int, TensorData},
    };
    use montano_net::{
        features::{FEATURES, Rows},
        shape::{INPUTS, WIDTH},
        weights::Weights,
    };

    use super::*;

    #[derive(Module, Debug)]
    pub(crate) struct Network {
        pub table: Embedding,
        pub heads: Vec<Head>,
    }

    impl Network {
        pub fn new(weights: &Weights, device: &Device) -> Self {
            let weight = Param::from_tensor(matrix(weights.table.clone(), WIDTH, device));
            let heads = weights.heads.iter().map(|head| Head::new(head, device)).collect();
            Self { table: Embedding { weight }, heads }
        }

        /// The inputs of a head, `[samples, INPUTS]`.
        #[cfg(test)]
        pub fn inputs(&self, rows: &[Rows]) -> Tensor<2> {
            clip(self.sums(rows))
        }

        /// The inputs before they are clipped.
        pub fn sums(&self, rows: &[Rows]) -> Tensor<2> {
            let indices: Vec<i32> =
                rows.iter().flatten().flatten().map(|&row| row as i32).collect();
            let shape = [rows.len(), indices.len() / rows.len()];
            let indices = Tensor::<2, Int>::from_data(
                TensorData::new(indices, shape),
                &self.table.weight.device(),
            );
            let picked = self.table.forward(indices).reshape([rows.len(), FEATURES, INPUTS]);
            picked.sum_dim(1).reshape([rows.len(), INPUTS])
        }
    }
}
