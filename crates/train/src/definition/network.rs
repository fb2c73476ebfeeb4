use burn::{
    module::{Module, Param},
    nn::Embedding,
    tensor::{Device, Tensor, activation::relu},
};
use montano_net::{
    shape::VALUE_UNIT,
    weights::{Layer, Weights},
};

use super::batch::{Rows, indices, matrix};

#[derive(Module, Debug)]
pub(crate) struct Network {
    pub table: Embedding,
    /// The hidden layers, the value, then the policy.
    pub layers: Vec<Stack>,
}

/// One dense layer of every head. A GPU takes as long to start a small product as to do a large one.
#[derive(Module, Debug)]
pub(crate) struct Stack {
    /// `[heads, inputs, outputs]`.
    pub weights: Param<Tensor<3>>,
    /// `[heads, 1, outputs]`.
    pub biases: Param<Tensor<3>>,
}

pub(crate) struct Outputs {
    /// The mover's margin in discs, `[samples, 1]`.
    pub margin: Tensor<2>,
    /// The policy's score for each square, `[samples, SQUARES]`.
    pub logits: Tensor<2>,
    /// [`out_of_range`] of the hidden layers, `[samples, 1]`.
    pub out_of_range: Tensor<2>,
}

/// The activation. Its ceiling is what lets the quantised network keep activations in few bits.
pub(crate) fn clip(sums: Tensor<2>) -> Tensor<2> {
    // The same as `clamp(0, 1)`, whose gradient is slower.
    relu(sums.clone()) - relu(sums - 1.0)
}

/// Half the squared distance of each sample's sums from the activation's range, `[samples, 1]`.
pub(crate) fn out_of_range(sums: Tensor<2>, clipped: Tensor<2>) -> Tensor<2> {
    // The clipped sums are constant wherever the difference is not zero.
    (sums - clipped.detach()).square().sum_dim(1) / 2.0
}

impl Network {
    pub fn new(weights: &Weights, device: &Device) -> Self {
        Self::with_heads(weights, &weights.heads, device)
    }

    /// The table of `weights` under these heads.
    pub fn with_heads(weights: &Weights, heads: &[Vec<Layer>], device: &Device) -> Self {
        let weight = Param::from_tensor(matrix(weights.table.clone(), weights.shape.width, device));
        let stack = |(depth, (_, outputs)): (usize, (usize, usize))| {
            let stacked = |list: fn(&Layer) -> &[f32]| {
                let all = heads.iter().flat_map(|head| list(&head[depth])).copied().collect();
                let all = matrix(all, outputs, device);
                let rows = all.dims()[0] / heads.len();
                Param::from_tensor(all.reshape([heads.len(), rows, outputs]))
            };
            Stack {
                weights: stacked(|layer| &layer.weights),
                biases: stacked(|layer| &layer.biases),
            }
        };
        let layers = weights.shape.layer_sizes().into_iter().enumerate().map(stack).collect();
        Self { table: Embedding { weight }, layers }
    }

    /// The sums of each sample's views, `[samples, views * width]`.
    pub fn sums(&self, rows: &Rows) -> Tensor<2> {
        let [samples, features, views] = rows.dims;
        let picked = indices(&rows.picked, &self.table.weight.device());
        let picked = self.table.forward(picked.reshape([samples, features * views]));
        let inputs = views * picked.dims()[2];
        picked.reshape([samples, features, inputs]).sum_dim(1).reshape([samples, inputs])
    }

    /// `inputs` are the clipped sums of the views: equally many for each head, in the heads' order.
    pub fn forward(&self, inputs: Tensor<2>) -> Outputs {
        let [hidden @ .., value, policy] = &self.layers[..] else {
            unreachable!("a head has both")
        };
        let (mut last, mut distances) = (inputs.clone(), Vec::new());
        for layer in hidden {
            let sums = layer.forward(last);
            last = clip(sums.clone());
            distances.push(out_of_range(sums, last.clone()));
        }
        Outputs {
            margin: value.forward(last) * VALUE_UNIT,
            logits: policy.forward(inputs),
            out_of_range: Tensor::cat(distances, 1).sum_dim(1),
        }
    }
}

impl Stack {
    fn forward(&self, inputs: Tensor<2>) -> Tensor<2> {
        let (samples, [heads, width, outputs]) = (inputs.dims()[0], self.weights.dims());
        let products = inputs.reshape([heads, samples / heads, width]).matmul(self.weights.val());
        (products + self.biases.val()).reshape([samples, outputs])
    }
}
