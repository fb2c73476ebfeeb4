//! Training the whole network on one of burn's back ends, with burn's Adam.

use burn::{
    module::{Module, ModuleMapper, ModuleVisitor, Param},
    optim::{AdamConfig, GradientsParams, ModuleOptimizer},
    tensor::{Device, Tensor},
};
use montano_net::{
    shape::Shape,
    weights::{WEIGHT_LIMIT, Weights},
};
use montano_recipe::Recipe;

use super::gather;
use crate::{
    Loss,
    definition::{
        batch::{self, numbers},
        loss::{self, Measured},
        network::{Network, clip, out_of_range},
    },
    objective::Objective,
    optimiser::{EPSILON, FIRST_MEMORY, Rates, SECOND_MEMORY},
    sample::Sample,
    trainer::Learner,
};

/// How the table gets its gradient. Both give the same numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TableGradient {
    /// By burn's own backward pass.
    Scattered,
    /// By [`gather`], which suits a GPU.
    Gathered,
}

/// Weights on a device. Adam's state is not kept from one spell of training to the next: for the
/// table it would triple the checkpoint.
pub(super) struct Dense {
    device: Device,
    gradient: TableGradient,
    shape: Shape,
    objective: Objective,
    rates: Rates,
    network: Network,
    /// In the order of [`parameters`].
    average: Vec<Tensor<1>>,
    table_adam: ModuleOptimizer,
    heads_adam: ModuleOptimizer,
    steps: u64,
}

impl Dense {
    pub fn new(
        [weights, average]: &[Weights; 2],
        recipe: &Recipe,
        device: &Device,
        gradient: TableGradient,
    ) -> Self {
        let (device, rates) = (device.clone().autodiff(), Rates::new(recipe, &weights.shape));
        let adam = AdamConfig::new().with_beta_1(FIRST_MEMORY).with_beta_2(SECOND_MEMORY);
        Self {
            shape: weights.shape.clone(),
            objective: Objective::new(recipe),
            network: Network::new(weights, &device),
            average: parameters(&Network::new(average, &device)),
            heads_adam: adam.clone().with_epsilon(EPSILON).init(),
            // Momentum makes more steps of a rare row's one gradient, so they must be smaller.
            table_adam: adam.with_epsilon(2.0 * rates.table_epsilon).init(),
            steps: 0,
            rates,
            device,
            gradient,
        }
    }

    /// The weights and their average, written over any two of their shape.
    pub fn read_back(self, mut both: [Weights; 2]) -> [Weights; 2] {
        for (tensors, target) in
            [parameters(&self.network), self.average].into_iter().zip(&mut both)
        {
            let layers = target.heads.iter_mut().flatten();
            let lists = layers.flat_map(|layer| [&mut layer.weights, &mut layer.biases]);
            for (list, tensor) in [&mut target.table].into_iter().chain(lists).zip(tensors) {
                list.copy_from_slice(&numbers(tensor));
            }
        }
        both
    }

    /// The loss of a batch, and its gradients by the table and by each layer of the heads.
    fn backward(
        &self,
        heads: &[Vec<Sample>],
    ) -> Option<(Loss, GradientsParams, Vec<GradientsParams>)> {
        let Self { network, device, objective, shape, .. } = self;
        let all = Some(heads.concat()).filter(|samples| !samples.is_empty())?;
        // One look-up for all heads, because each makes a gradient as large as the table.
        let rows = batch::rows(shape, &all);
        let mut sums = network.sums(&rows);
        if self.gradient == TableGradient::Gathered {
            sums = sums.detach().require_grad();
        }
        let (inputs, mut first) = (clip(sums.clone()), 0);
        let present = network.heads.iter().zip(heads).filter(|(_, samples)| !samples.is_empty());
        let measured = present.map(|(head, samples)| {
            let outputs = head.forward(inputs.clone().narrow(0, first, samples.len()));
            first += samples.len();
            loss::measure(objective, outputs, batch::targets(objective, samples, device))
        });
        let measured = measured.reduce(|sum, more| Measured {
            minimised: sum.minimised + more.minimised,
            sums: sum.sums + more.sums,
        })?;

        let penalty = out_of_range(sums.clone(), inputs) * objective.input_penalty;
        let mut gradients = (measured.minimised + penalty).backward();
        let mut table = GradientsParams::from_module(&mut gradients, &network.table);
        if self.gradient == TableGradient::Gathered {
            let by_sums = sums.grad_remove(&mut gradients).expect("the loss depends on the sums");
            table.register(network.table.weight.id, gather::table_gradient(shape, by_sums, &rows));
        }
        let layers = (0..self.rates.layers.len()).map(|depth| {
            let alike: Vec<_> =
                network.heads.iter().map(|head| head.layers[depth].clone()).collect();
            GradientsParams::from_module(&mut gradients, &alike)
        });
        let sums = numbers(measured.sums);
        Some((objective.loss(all.len(), sums[0], sums[1], sums[2]), table, layers.collect()))
    }
}

impl Learner for Dense {
    fn step(&mut self, heads: &[Vec<Sample>], rate: f32) -> Loss {
        let Some((loss, by_table, by_layers)) = self.backward(heads) else {
            return Loss::default();
        };
        let Network { table, mut heads } = self.network.clone();
        let table = self.table_adam.step(f64::from(rate * self.rates.table), table, by_table);
        for (gradients, usual) in by_layers.into_iter().zip(&self.rates.layers) {
            heads = self.heads_adam.step(f64::from(rate * usual), heads, gradients);
        }
        self.network = Network { table, heads }.map(&mut Quantisable);
        self.steps += 1;
        loss
    }

    fn blend(&mut self, share: f32) {
        for (average, weights) in self.average.iter_mut().zip(parameters(&self.network)) {
            *average = average.clone() + (weights - average.clone()) * share;
        }
    }

    fn steps(&self) -> u64 {
        self.steps
    }

    fn is_finite(&self) -> bool {
        // Shaders may assume that there are no NaNs, so the processor looks for them.
        self.average.iter().flat_map(|tensor| numbers(tensor.clone())).all(f32::is_finite)
    }
}

/// Keeps weights where quantisation can hold them.
struct Quantisable;

impl ModuleMapper for Quantisable {
    fn map_float<const D: usize>(&mut self, param: Param<Tensor<D>>) -> Param<Tensor<D>> {
        param.map(|weights| {
            weights.without_autodiff().clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT).autodiff().require_grad()
        })
    }
}

/// The table, then the weights and the biases of each layer of each head.
fn parameters(network: &Network) -> Vec<Tensor<1>> {
    struct List(Vec<Tensor<1>>);

    impl ModuleVisitor for List {
        fn visit_float<const D: usize>(&mut self, param: &Param<Tensor<D>>) {
            self.0.push(param.val().without_autodiff().reshape([-1]));
        }
    }

    let mut list = List(Vec::new());
    network.visit(&mut list);
    list.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::{first_batch, own_games};

    #[test]
    fn weights_come_back_as_they_went() {
        let recipe = Recipe::default();
        let random = |seed| Weights::random(&recipe.network, seed);
        let mut both = [random(1), random(2)];
        both[0].heads[4] = both[1].heads[0].clone();
        both[1].table[7] = 0.5;
        let dense = Dense::new(&both, &recipe, &Device::flex(), TableGradient::Scattered);
        assert!(dense.read_back([random(3), random(3)]) == both);
    }

    #[test]
    fn the_gathered_gradient_is_burns_own() {
        let (recipe, (_directory, data)) = (Recipe::default(), own_games(12));
        let heads = first_batch(&data, &recipe, 1);
        let both = [(); 2].map(|()| Weights::random(&recipe.network, 1));
        let [own, gathered] = [TableGradient::Scattered, TableGradient::Gathered].map(|way| {
            let dense = Dense::new(&both, &recipe, &Device::flex(), way);
            let (_, table, _) = dense.backward(&heads).unwrap();
            numbers(table.get::<2>(dense.network.table.weight.id).unwrap())
        });
        assert!(own.iter().filter(|slope| slope.abs() > 0.01).count() > 100_000);
        assert_eq!(own.len(), gathered.len());
        assert!(own.iter().zip(&gathered).all(|(a, b)| (a - b).abs() < 1e-3 * (1.0 + a.abs())));
    }
}
