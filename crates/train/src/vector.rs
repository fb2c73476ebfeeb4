//! Arithmetic on short lists of floats, in an order that suits any vector unit and gives the same
//! bits on each.

/// The running sums of a dot product.
const LANES: usize = 32;

#[inline(always)]
pub(crate) fn add<const N: usize>(sum: &mut [f32; N], other: &[f32; N]) {
    add_scaled(sum, 1.0, other);
}

#[inline(always)]
pub(crate) fn add_scaled<const N: usize>(sum: &mut [f32; N], scale: f32, other: &[f32; N]) {
    const { assert!(N.is_multiple_of(LANES)) };
    for (sum, other) in sum.as_chunks_mut::<LANES>().0.iter_mut().zip(other.as_chunks::<LANES>().0)
    {
        // Working on a copy shows the compiler that the two do not overlap.
        let mut total = *sum;
        for (total, number) in total.iter_mut().zip(other) {
            *total += scale * number;
        }
        *sum = total;
    }
}

#[inline(always)]
pub(crate) fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    const { assert!(N.is_multiple_of(LANES)) };
    let mut sums = [0.0; LANES];
    for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += left[lane] * right[lane];
        }
    }
    let mut eight = [0.0; 8];
    for lane in 0..8 {
        eight[lane] = (sums[lane] + sums[lane + 8]) + (sums[lane + 16] + sums[lane + 24]);
    }
    ((eight[0] + eight[4]) + (eight[2] + eight[6]))
        + ((eight[1] + eight[5]) + (eight[3] + eight[7]))
}
