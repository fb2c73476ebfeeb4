//! Training the whole network on one of burn's back ends, with burn's Adam.

use burn::{
    module::{Module, ModuleMapper, ModuleVisitor, Param},
    optim::{AdamConfig, GradientsParams, ModuleOptimizer},
    tensor::{Device, Tensor},
};
use montano_net::{
    shape::PHASES,
    weights::{WEIGHT_LIMIT, Weights},
};
use rayon::prelude::*;

use super::gather;
use crate::{
    Loss,
    batch::{self, numbers},
    loss,
    network::{INPUT_STIFFNESS, clip, strain, whole::Network},
    sample::Sample,
    trainer::{LAYER_RATES, Learner, TABLE_RATE, warm_up},
};

/// The share of a second moment that survives a step.
const MEMORY: f32 = 0.99;
/// Added to the size of a table gradient before dividing by it, so that a rare row does not take
/// full steps on the word of one sample.
const TABLE_FLOOR: f32 = 0.1;

/// How the table gets its gradient. Both give the same numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TableGradient {
    /// By burn's own backward pass.
    Scattered,
    /// By [`gather`], which suits a GPU.
    Gathered,
}

/// Weights on a device. Adam's state is not kept from one stretch to the next: for the table it
/// would double the checkpoint.
pub(super) struct Dense {
    device: Device,
    gradient: TableGradient,
    network: Network,
    /// In the order of [`parameters`].
    average: Vec<Tensor<1>>,
    table_adam: ModuleOptimizer,
    heads_adam: ModuleOptimizer,
    steps: u64,
}

impl Dense {
    pub fn new(
        weights: &Weights,
        average: &Weights,
        device: &Device,
        gradient: TableGradient,
    ) -> Self {
        let (device, adam) = (device.clone().autodiff(), AdamConfig::new().with_beta_2(MEMORY));
        Self {
            network: Network::new(weights, &device),
            average: parameters(&Network::new(average, &device)),
            heads_adam: adam.init(),
            table_adam: adam.with_epsilon(TABLE_FLOOR).init(),
            steps: 0,
            device,
            gradient,
        }
    }

    pub fn read_back(self, weights: &mut Weights, average: &mut Weights) {
        for (tensors, target) in [(parameters(&self.network), weights), (self.average, average)] {
            let layers = target.heads.iter_mut().flatten();
            let lists = layers.flat_map(|layer| [&mut layer.weights, &mut layer.biases]);
            for (list, tensor) in [&mut target.table].into_iter().chain(lists).zip(tensors) {
                list.copy_from_slice(&numbers(tensor));
            }
        }
    }

    /// The loss of a batch, and its gradients by the table and by each layer of the heads.
    fn backward(
        &self,
        phases: &[Vec<Sample>],
    ) -> Option<(Loss, GradientsParams, [GradientsParams; 4])> {
        let Self { network, device, .. } = self;
        let rows = Some(batch::rows(&phases.concat())).filter(|rows| !rows.is_empty())?;
        // One look-up for all phases, because each makes a gradient as large as the table.
        let mut sums = network.sums(&rows);
        if self.gradient == TableGradient::Gathered {
            sums = sums.detach().require_grad();
        }
        let (inputs, mut first) = (clip(sums.clone()), 0);
        let present = network.heads.iter().zip(phases).filter(|(_, samples)| !samples.is_empty());
        let measured = present.map(|(head, samples)| {
            let outputs = head.forward(inputs.clone().narrow(0, first, samples.len()));
            first += samples.len();
            loss::measure(outputs, batch::targets(samples, device))
        });
        let (objective, loss) = measured.reduce(|sum, more| (sum.0 + more.0, sum.1 + more.1))?;

        let mut all = (objective + strain(sums.clone(), inputs, INPUT_STIFFNESS)).backward();
        let mut table = GradientsParams::from_module(&mut all, &network.table);
        if self.gradient == TableGradient::Gathered {
            let by_sums = sums.grad_remove(&mut all).expect("the loss depends on the sums");
            table.register(network.table.weight.id, gather::table_gradient(by_sums, &rows));
        }
        let layers = std::array::from_fn(|index| {
            let alike: Vec<_> =
                network.heads.iter().map(|head| head.layers()[index].clone()).collect();
            GradientsParams::from_module(&mut all, &alike)
        });
        Some((loss, table, layers))
    }
}

impl Learner for Dense {
    fn step(&mut self, samples_of: &(dyn Fn(usize) -> Vec<Sample> + Sync), rate: f32) -> Loss {
        let phases: Vec<_> = (0..PHASES).into_par_iter().map(samples_of).collect();
        let Some((loss, by_table, by_layers)) = self.backward(&phases) else {
            return Loss::default();
        };
        let rate = |usual: f32| f64::from(usual * rate * warm_up(self.steps));
        let Network { table, mut heads } = self.network.clone();
        let table = self.table_adam.step(rate(TABLE_RATE), table, by_table);
        for (gradients, usual) in by_layers.into_iter().zip(LAYER_RATES) {
            heads = self.heads_adam.step(rate(usual), heads, gradients);
        }
        self.network = Network { table, heads }.map(&mut Quantisable);
        self.steps += 1;
        loss
    }

    fn blend(&mut self, share: f32) {
        for (average, weights) in self.average.iter_mut().zip(parameters(&self.network)) {
            *average = average.clone() + (weights - average.clone()) * share.min(1.0);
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
    use std::sync::Arc;

    use montano_net::Model;
    use montano_selfplay::{Recipe, generate, shard_paths};

    use super::*;
    use crate::dataset::Chunk;

    #[test]
    fn weights_come_back_as_they_went() {
        let (mut first, mut second) = (Weights::random(1), Weights::random(2));
        first.heads[4] = second.heads[0].clone();
        second.table[7] = 0.5;
        let (mut weights, mut average) = (Weights::random(3), Weights::random(3));
        Dense::new(&first, &second, &Device::flex(), TableGradient::Scattered)
            .read_back(&mut weights, &mut average);
        assert!(weights == first && average == second);
    }

    #[test]
    fn the_gathered_gradient_is_burns_own() {
        let directory = tempfile::tempdir().unwrap();
        generate(directory.path(), &Arc::new(Model::untrained()), Recipe::new(1, 2), 12, &|_| true)
            .unwrap();
        let chunk = Chunk::load(&[&shard_paths(directory.path()).unwrap()[0]], 0).unwrap();
        let phases: Vec<_> = (0..PHASES).map(|phase| chunk.batch(0, 1, phase)).collect();
        let weights = Weights::random(1);
        let [own, gathered] = [TableGradient::Scattered, TableGradient::Gathered].map(|way| {
            let dense = Dense::new(&weights, &weights, &Device::flex(), way);
            let (_, table, _) = dense.backward(&phases).unwrap();
            numbers(table.get::<2>(dense.network.table.weight.id).unwrap())
        });
        assert!(own.iter().filter(|slope| slope.abs() > 0.01).count() > 100_000);
        assert_eq!(own.len(), gathered.len());
        assert!(own.iter().zip(&gathered).all(|(a, b)| (a - b).abs() < 1e-3 * (1.0 + a.abs())));
    }
}
