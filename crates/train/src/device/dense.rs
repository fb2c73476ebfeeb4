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

use super::{gather, seats::Seats};
use crate::{
    Loss,
    definition::{
        batch::{self, indices, matrix, numbers},
        loss,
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
            let mut lists = tensors.into_iter().map(numbers);
            target.table = lists.next().expect("the table comes first");
            for (index, list) in lists.enumerate() {
                let parts = list.chunks(list.len() / target.heads.len());
                for (head, part) in target.heads.iter_mut().zip(parts) {
                    let layer = &mut head[index / 2];
                    [&mut layer.weights, &mut layer.biases][index % 2].copy_from_slice(part);
                }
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
        let (rows, seats) = (batch::rows(shape, &all), Seats::new(heads));
        let mut sums = network.sums(&rows).select(0, indices(&seats.sample_in, device));
        if self.gradient == TableGradient::Gathered {
            sums = sums.detach().require_grad();
        }
        let seated: Vec<_> = seats.sample_in.iter().map(|&index| all[index as usize]).collect();
        let (inputs, targets) = (clip(sums.clone()), batch::targets(objective, &seated, device));
        let measured = loss::measure(objective, network.forward(inputs.clone()), targets);
        let penalty = out_of_range(sums.clone(), inputs) * objective.input_penalty;
        let counted = matrix(seats.counted(), 1, device);

        let mut gradients = ((measured.minimised + penalty) * counted.clone()).sum().backward();
        let mut table = GradientsParams::from_module(&mut gradients, &network.table);
        if self.gradient == TableGradient::Gathered {
            let by_seats = sums.grad_remove(&mut gradients).expect("the loss depends on the sums");
            let of_samples = indices(&seats.seat_of, &by_seats.device());
            let by_table = gather::table_gradient(shape, by_seats.select(0, of_samples), &rows);
            table.register(network.table.weight.id, by_table);
        }
        let by_layer = |layer| GradientsParams::from_module(&mut gradients, layer);
        let layers = network.layers.iter().map(by_layer).collect();
        let sums = numbers((measured.parts * counted).sum_dim(0));
        Some((objective.loss(all.len(), sums[0], sums[1], sums[2]), table, layers))
    }
}

impl Learner for Dense {
    fn step(&mut self, heads: &[Vec<Sample>], rate: f32) -> Loss {
        let Some((loss, by_table, by_layers)) = self.backward(heads) else {
            return Loss::default();
        };
        let Network { table, layers } = self.network.clone();
        let table = self.table_adam.step(f64::from(rate * self.rates.table), table, by_table);
        let steps = layers.into_iter().zip(by_layers).zip(&self.rates.layers);
        let layers = steps.map(|((layer, gradients), usual)| {
            self.heads_adam.step(f64::from(rate * usual), layer, gradients)
        });
        self.network = Network { table, layers: layers.collect() }.map(&mut Quantisable);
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

/// The table, then the weights and the biases of each layer.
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
    use crate::{
        fast::tests::in_burn,
        tests::{first_batch, own_games},
    };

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
    fn spare_seats_add_nothing() {
        let (recipe, (_directory, data)) = (Recipe::default(), own_games(12));
        let mut heads = first_batch(&data, &recipe, 1);
        heads[1].truncate(3);
        heads[2].clear();
        let both = [(); 2].map(|()| Weights::random(&recipe.network, 1));
        let dense = Dense::new(&both, &recipe, &Device::flex(), TableGradient::Gathered);
        let (loss, _, layers) = dense.backward(&heads).unwrap();

        let exact = in_burn(&both[0], &recipe, 1, &heads[1]).1;
        let first = dense.network.layers[0].weights.id;
        let found = numbers(layers[0].get::<3>(first).unwrap());
        let of_heads: Vec<_> = found.chunks(found.len() / heads.len()).collect();
        assert!(of_heads[1].iter().any(|slope| slope.abs() > 0.01));
        assert!(of_heads[1].iter().zip(&exact[1]).all(|(a, b)| (a - b).abs() < 1e-5));
        assert!(of_heads[2].iter().all(|&slope| slope == 0.0));
        assert_eq!(loss.samples(), heads.concat().len() as u64);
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
