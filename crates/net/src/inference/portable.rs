use bytemuck::{Pod, cast_slice};
use montano_core::{Board, kernel::Portable};

use super::Outputs;
use crate::{
    features::Lanes,
    quantised::{
        Bucket, FIRST_SHIFT, HIDDEN_ONE, HIDDEN_SHIFT, Hidden, INPUT_ONE, Network, ROW_OFFSET,
    },
    shape::BLOCK,
};

pub(super) fn sum_views(network: &Network, board: Board, inputs: &mut [u8]) {
    let (views, blocks) = (network.shape.views, network.shape.width / BLOCK);
    let mut lanes = Lanes::new();
    let common = network.features.pick(Portable, board, &mut lanes);
    let embedding = cast_slice::<_, [u8; BLOCK]>(network.embedding());
    for (index, inputs) in inputs.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
        let own = lanes.as_flattened()[index / blocks..].iter().step_by(views);
        let mut sums = [0_i16; BLOCK];
        for &row in own.chain(&common) {
            for (sum, stored) in
                sums.iter_mut().zip(embedding[row as usize * blocks + index % blocks])
            {
                *sum += i16::from(stored) - i16::from(ROW_OFFSET);
            }
        }
        *inputs = sums.map(|sum| sum.clamp(0, INPUT_ONE as i16) as u8);
    }
}

pub(super) fn value(bucket: &Bucket, inputs: &[u8]) -> i32 {
    let mut outputs = layer::<_, i8, 4>(&bucket.hidden[0], inputs, FIRST_SHIFT);
    for hidden in &bucket.hidden[1..] {
        outputs = layer::<_, i16, 2>(hidden, outputs.as_flattened(), HIDDEN_SHIFT);
    }
    product(outputs.as_flattened(), &bucket.value).wrapping_add(bucket.value_bias)
}

/// A layer whose groups have `N` weights of type `W` for each output.
fn layer<I: Copy + Into<i32>, W: Pod + Into<i32>, const N: usize>(
    hidden: &Hidden,
    inputs: &[I],
    shift: i32,
) -> Outputs {
    let inputs = inputs.as_chunks::<N>().0;
    let blocks = hidden.blocks(inputs.len()).map(|(groups, biases)| {
        let mut sums = *biases;
        for (inputs, group) in inputs.iter().zip(groups) {
            for (sum, weights) in sums.iter_mut().zip(cast_slice::<_, W>(group).chunks_exact(N)) {
                *sum = sum.wrapping_add(product(inputs, weights));
            }
        }
        sums.map(|sum| (sum >> shift).clamp(0, HIDDEN_ONE) as i16)
    });
    blocks.collect()
}

pub(super) fn dot(inputs: &[u8], weights: &[i8]) -> i32 {
    product(inputs, weights)
}

fn product(inputs: &[impl Copy + Into<i32>], weights: &[impl Copy + Into<i32>]) -> i32 {
    let terms = inputs.iter().zip(weights).map(|(&input, &weight)| input.into() * weight.into());
    terms.fold(0, i32::wrapping_add)
}
