use burn::backend::flex::FlexTensor;
use montano_core::with_kernel;

use super::Contiguous;

/// Smaller moments count as zero, before they become denormal numbers, which are slow.
const MIN_MOMENT: f32 = 1e-20;

/// From the weights, their gradient and its two moments, the new weights and moments.
pub(in crate::ops) fn adam(
    tensors: [FlexTensor; 4],
    [beta1, beta2]: [f32; 2],
    rate: f32,
    epsilon: f32,
) -> [FlexTensor; 3] {
    let [mut weights, gradient, mut first, mut second] = tensors.map(Contiguous::new);
    let [all, firsts, seconds] =
        [&mut weights, &mut first, &mut second].map(Contiguous::write::<f32, f32>);
    let gradients = gradient.read::<f32>();
    with_kernel!(|_kernel| step(all, gradients, firsts, seconds, [beta1, beta2, rate, epsilon]));
    [weights.0, first.0, second.0]
}

/// The compiler vectorises this for each kernel.
#[inline(always)]
fn step(
    weights: &mut [f32],
    gradients: &[f32],
    firsts: &mut [f32],
    seconds: &mut [f32],
    [beta1, beta2, rate, epsilon]: [f32; 4],
) {
    let flushed = |moment: f32| if moment.abs() < MIN_MOMENT { 0.0 } else { moment };
    let moments = firsts.iter_mut().zip(seconds);
    for ((weight, &gradient), (first, second)) in weights.iter_mut().zip(gradients).zip(moments) {
        *first = flushed(beta1 * *first + (1.0 - beta1) * gradient);
        *second = flushed(beta2 * *second + (1.0 - beta2) * gradient * gradient);
        *weight -= rate * *first / (second.sqrt() + epsilon);
    }
}
