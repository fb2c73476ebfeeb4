//! The optimiser of the dense layers: burn's Adam, in one pass and in place.

use bytemuck::{cast_slice, cast_slice_mut};
use montano_net::weights::WEIGHT_LIMIT;

use super::Matrix;
use crate::optimiser::{EPSILON, FIRST_MEMORY, LEAST_MOMENT, SECOND_MEMORY};

/// Adam's state for one layer.
#[derive(Clone, PartialEq)]
pub(crate) struct Moments {
    pub steps: u64,
    pub first: Matrix,
    pub second: Matrix,
}

impl Moments {
    pub fn new(size: (usize, usize)) -> Self {
        Self { steps: 0, first: Matrix::zeros(size), second: Matrix::zeros(size) }
    }

    /// One step, which keeps the weights where quantisation can hold them.
    #[inline(always)]
    pub(super) fn update(&mut self, layer: &mut Matrix, gradient: &Matrix, rate: f32) {
        self.steps += 1;
        // Moments start at zero, which makes the first ones too small.
        let unbias = |memory: f32| 1.0 / (1.0 - memory.powi(self.steps.min(10_000) as i32));
        let (rate, second_unbias) = (rate * unbias(FIRST_MEMORY), unbias(SECOND_MEMORY));
        let firsts = cast_slice_mut::<_, f32>(&mut self.first.blocks).iter_mut();
        let moments = firsts.zip(cast_slice_mut::<_, f32>(&mut self.second.blocks));
        let weights = cast_slice_mut::<_, f32>(&mut layer.blocks).iter_mut();
        let slopes = cast_slice::<_, f32>(&gradient.blocks);
        for ((weight, &slope), (first, second)) in weights.zip(slopes).zip(moments) {
            *first = flushed(FIRST_MEMORY * *first + (1.0 - FIRST_MEMORY) * slope);
            *second = flushed(SECOND_MEMORY * *second + (1.0 - SECOND_MEMORY) * slope * slope);
            let step = rate * *first / ((*second * second_unbias).sqrt() + EPSILON);
            *weight = (*weight - step).clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
        }
    }
}

#[inline(always)]
fn flushed(moment: f32) -> f32 {
    if moment.abs() < LEAST_MOMENT { 0.0 } else { moment }
}
