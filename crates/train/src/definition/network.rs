use burn::{
    module::{Module, Param},
    nn::{Embedding, Linear},
    tensor::{Device, Int, Tensor, TensorData, activation::relu},
};
use montano_net::{
    shape::VALUE_UNIT,
    weights::{Layer, Weights},
};

use super::batch::{Rows, matrix, vector};

#[derive(Module, Debug)]
pub(crate) struct Network {
    pub table: Embedding,
    pub heads: Vec<Head>,
}

/// The dense layers of one part of the game: the hidden ones, the value, then the policy.
#[derive(Module, Debug)]
pub(crate) struct Head {
    pub layers: Vec<Linear>,
}

pub(crate) struct Outputs {
    /// The mover's margin in discs, `[samples, 1]`.
    pub margin: Tensor<2>,
    /// The policy's score for each square, `[samples, SQUARES]`.
    pub logits: Tensor<2>,
    /// [`out_of_range`] of the hidden layers.
    pub out_of_range: Tensor<1>,
}

/// The activation. Its ceiling is what lets the quantised network keep activations in few bits.
pub(crate) fn clip(sums: Tensor<2>) -> Tensor<2> {
    // The same as `clamp(0, 1)`, whose gradient is slower.
    relu(sums.clone()) - relu(sums - 1.0)
}

/// Half the squared distance of sums from the activation's range, for the range penalty.
pub(crate) fn out_of_range(sums: Tensor<2>, clipped: Tensor<2>) -> Tensor<1> {
    // The clipped sums are constant wherever the difference is not zero.
    (sums - clipped.detach()).square().sum() / 2.0
}

impl Network {
    pub fn new(weights: &Weights, device: &Device) -> Self {
        let weight = Param::from_tensor(matrix(weights.table.clone(), weights.shape.width, device));
        let linear = |Layer { weights, biases }: &Layer| Linear {
            weight: Param::from_tensor(matrix(weights.clone(), biases.len(), device)),
            bias: Some(Param::from_tensor(vector(biases.clone(), device))),
        };
        let head = |layers: &Vec<Layer>| Head { layers: layers.iter().map(linear).collect() };
        Self { table: Embedding { weight }, heads: weights.heads.iter().map(head).collect() }
    }

    /// The sums of each sample's views, `[samples, views * width]`.
    pub fn sums(&self, rows: &Rows) -> Tensor<2> {
        let [samples, features, views] = rows.dims;
        let indices: Vec<i32> = rows.picked.iter().map(|&row| row as i32).collect();
        let indices = TensorData::new(indices, [samples, features * views]);
        let picked =
            self.table.forward(Tensor::<2, Int>::from_data(indices, &self.table.weight.device()));
        let inputs = views * picked.dims()[2];
        picked.reshape([samples, features, inputs]).sum_dim(1).reshape([samples, inputs])
    }
}

impl Head {
    /// `inputs` are the clipped sums of the views.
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
            out_of_range: Tensor::cat(distances, 0).sum(),
        }
    }
}
