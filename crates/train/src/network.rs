//! The network as a burn module. Every device trains this one definition.

use burn::{
    module::{Module, Param},
    tensor::{Device, Int, Tensor, TensorData},
};
use montano_net::{
    shape::{Shape, VALUE_UNIT},
    weights::Layer,
};
use montano_selfplay::recipe::Recipe;

use crate::{
    batch::Inputs,
    ops::{clipped_relu, embedding_tensor, into_vec, legal_log_softmax},
    state::Parameters,
};

/// The range penalty on a hidden layer, as a share of that on the embedding's sums.
const HIDDEN_PENALTY_SHARE: f64 = 0.6;

#[derive(Module, Debug)]
pub(crate) struct Network {
    /// `[rows, width / 2]`, in [16-bit fixed point](crate::ops::fixed_point).
    pub embedding: Param<Tensor<2, Int>>,
    /// Together they hold every bucket, in order.
    pub stacks: Vec<LayerStack>,
}

/// The dense layers of one or more consecutive buckets. A *bucket* is a phase of the game, and has
/// weights of its own.
#[derive(Module, Debug)]
pub(crate) struct LayerStack {
    hidden: Vec<Dense>,
    value: Dense,
    /// Its weights are `[buckets, squares, inputs]`, so that one square's lie together.
    policy: Dense,
}

#[derive(Module, Debug)]
struct Dense {
    /// `[buckets, inputs, outputs]`.
    weights: Param<Tensor<3>>,
    /// `[buckets, 1, outputs]`.
    biases: Param<Tensor<3>>,
}

pub(crate) struct Outputs {
    /// The mover's margin in discs, `[buckets, samples, 1]`.
    pub value: Tensor<3>,
    /// The policy's log-probability of each of [`Inputs::squares`].
    pub policy: Tensor<3>,
}

impl LayerStack {
    /// `sums` are the embedding's sums of each view, `[buckets, samples, views * width]`.
    pub fn forward(&self, sums: Tensor<3>, inputs: &Inputs, recipe: &Recipe) -> Outputs {
        let activate = |sums, share: f64| {
            clipped_relu(sums, inputs.mask.clone(), (recipe.loss.range_penalty * share) as f32)
        };
        let features = activate(sums, 1.0);
        let mut hidden = features.clone();
        for layer in &self.hidden {
            hidden = activate(layer.forward(hidden), HIDDEN_PENALTY_SHARE);
        }
        let Dense { weights, biases } = &self.policy;
        Outputs {
            value: self.value.forward(hidden) * VALUE_UNIT,
            policy: legal_log_softmax(
                features,
                weights.val(),
                biases.val(),
                inputs.squares.clone(),
            ),
        }
    }

    /// `buckets` has the layers of [`Shape::layer_sizes`] for each bucket.
    pub fn new(buckets: &[Vec<Layer>], device: &Device) -> Self {
        let dense = |depth| Dense::new(buckets.iter().map(move |bucket| &bucket[depth]), device);
        let depth = buckets[0].len() - 2;
        let (hidden, value) = ((0..depth).map(dense).collect(), dense(depth));
        Self { hidden, value, policy: dense(depth + 1).transposed() }
    }

    /// The reverse of [`new`](Self::new).
    pub fn into_buckets(self) -> Vec<Vec<Layer>> {
        let mut buckets = vec![Vec::new(); self.value.biases.dims()[0]];
        for dense in self.hidden.into_iter().chain([self.value, self.policy.transposed()]) {
            buckets.iter_mut().zip(dense.into_layers()).for_each(|(all, layer)| all.push(layer));
        }
        buckets
    }

    /// The weights and then the biases of each layer: the hidden ones, the value, then the policy.
    pub fn parameters(&self) -> impl Iterator<Item = &Param<Tensor<3>>> {
        let layers = self.hidden.iter().chain([&self.value, &self.policy]);
        layers.flat_map(|layer| [&layer.weights, &layer.biases])
    }

    /// Replaces each of the [`parameters`](Self::parameters) with what `change` makes of it and of
    /// the next of `items`.
    pub fn zip_map<T>(
        self,
        items: impl IntoIterator<Item = T>,
        mut change: impl FnMut(Tensor<3>, T) -> Tensor<3>,
    ) -> Self {
        let mut items = items.into_iter();
        let mut change = |tensor| change(tensor, items.next().expect("each parameter has an item"));
        let mut layer = |Dense { weights, biases }| Dense {
            weights: weights.map(&mut change),
            biases: biases.map(&mut change),
        };
        let hidden = self.hidden.into_iter().map(&mut layer).collect();
        Self { hidden, value: layer(self.value), policy: layer(self.policy) }
    }
}

impl Dense {
    fn forward(&self, inputs: Tensor<3>) -> Tensor<3> {
        inputs.matmul(self.weights.val()) + self.biases.val()
    }

    fn new<'a>(layers: impl Iterator<Item = &'a Layer> + Clone, device: &Device) -> Self {
        let weights: Vec<f32> = layers.clone().flat_map(|layer| &layer.weights).copied().collect();
        let biases: Vec<f32> = layers.clone().flat_map(|layer| &layer.biases).copied().collect();
        let (buckets, inputs) = (layers.count(), weights.len() / biases.len());
        let outputs = biases.len() / buckets;
        let parameter = |numbers, rows| {
            let data = TensorData::new(numbers, [buckets, rows, outputs]);
            Param::from_tensor(Tensor::from_data(data, device))
        };
        Self { weights: parameter(weights, inputs), biases: parameter(biases, 1) }
    }

    fn into_layers(self) -> Vec<Layer> {
        let [_, inputs, outputs] = self.weights.dims();
        let [weights, biases] = [self.weights, self.biases].map(|all| into_vec(all.into_value()));
        let buckets = weights.chunks(inputs * outputs).zip(biases.chunks(outputs));
        buckets
            .map(|(weights, biases)| Layer { weights: weights.into(), biases: biases.into() })
            .collect()
    }

    /// The same with its weights transposed in memory, not only in their strides.
    fn transposed(self) -> Self {
        let device = self.weights.device();
        let transpose = |all: Tensor<3>| Tensor::from_data(all.transpose().into_data(), &device);
        Self { weights: self.weights.map(transpose), ..self }
    }
}

impl Network {
    /// The network on `device`, with this many buckets in each stack.
    pub fn new(parameters: &Parameters, shape: &Shape, stacked: usize, device: &Device) -> Self {
        let embedding = embedding_tensor(&parameters.embedding, shape.width / 2, device);
        let stacks = parameters.buckets.chunks(stacked);
        Self {
            embedding: Param::initialized(Default::default(), embedding),
            stacks: stacks.map(|buckets| LayerStack::new(buckets, device)).collect(),
        }
    }

    /// The reverse of [`new`](Self::new).
    pub fn into_parameters(self) -> Parameters {
        Parameters {
            embedding: into_vec(self.embedding.into_value()),
            buckets: self.stacks.into_iter().flat_map(LayerStack::into_buckets).collect(),
        }
    }
}
