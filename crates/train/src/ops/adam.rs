//! burn's Adam in one pass.

use burn::{
    backend::Flex,
    optim::{Adam, AdamConfig, AdamState, AdaptiveMomentumState, LearningRate, Optimizer},
    tensor::{Device, Tensor},
};

use super::cpu;

/// burn's Adam, with its dozen passes over a tensor fused into one on the CPU. On a GPU, burn fuses
/// them itself.
#[derive(Clone)]
pub(crate) struct FusedAdam {
    stock: Adam,
    betas: [f32; 2],
    epsilon: f32,
}

impl FusedAdam {
    pub fn new(betas: [f32; 2], epsilon: f32) -> Self {
        let config = AdamConfig::new().with_beta_1(betas[0]).with_beta_2(betas[1]);
        Self { stock: config.with_epsilon(epsilon).build(), betas, epsilon }
    }
}

impl Optimizer for FusedAdam {
    type State<const D: usize> = AdamState<D>;

    fn step<const D: usize>(
        &self,
        rate: LearningRate,
        weights: Tensor<D>,
        gradient: Tensor<D>,
        state: Option<AdamState<D>>,
    ) -> (Tensor<D>, Option<AdamState<D>>) {
        let momentum = match state {
            Some(state) if weights.device() == Device::flex() => state.momentum,
            other => return self.stock.step(rate, weights, gradient, other),
        };
        // Moments start at zero, which makes the first ones too small.
        let time = momentum.time + 1;
        let [first, second] = self.betas.map(|beta| 1.0 - beta.powi(time as i32));
        let (rate, epsilon) = (rate as f32 * second.sqrt() / first, self.epsilon * second.sqrt());

        let tensors = [weights, gradient, momentum.moment_1, momentum.moment_2];
        let tensors =
            tensors.map(|all| all.try_into_primitive::<Flex>().expect("it is on the CPU"));
        let [weights, first, second] =
            cpu::adam(tensors, self.betas, rate, epsilon).map(Tensor::from_primitive::<Flex>);
        (weights, Some(AdamState::new(AdaptiveMomentumState::new(time, first, second))))
    }

    fn to_device<const D: usize>(state: AdamState<D>, device: &Device) -> AdamState<D> {
        Adam::to_device(state, device)
    }
}
