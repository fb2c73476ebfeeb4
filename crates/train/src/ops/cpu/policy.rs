use burn::backend::flex::FlexTensor;
use montano_core::with_kernel;
use montano_net::shape::{BLOCK, SQUARES};

use super::{
    Contiguous,
    block::{Block, add_scaled, dot},
    tensor,
};

/// The logit of a place without a square, which leaves it no share of a softmax.
pub(in crate::ops) const NO_LOGIT: f32 = -60.0;

/// Smaller gradients are left out. They change nothing, and could make denormal numbers.
const NEGLIGIBLE: f32 = 1e-5;
/// The blocks whose sums stay in registers. Four views make every row a multiple of this.
const TILE: usize = 4;

type Tile = [Block; TILE];

/// The log-probabilities of the squares, and their probabilities.
pub(in crate::ops) fn legal_log_softmax(
    inputs: FlexTensor,
    weights: FlexTensor,
    biases: FlexTensor,
    squares: FlexTensor,
) -> [FlexTensor; 2] {
    let [inputs, weights, biases, squares] =
        [inputs, weights, biases, squares].map(Contiguous::new);
    let (dims @ [_, samples, moves], width) = (squares.dims(), inputs.dims::<3>()[2] / BLOCK);
    let (inputs, weights) = (inputs.read::<Block>(), weights.read::<Block>());
    let (biases, squares) = (biases.read::<f32>(), squares.read::<i32>());
    let (mut logits, mut shares) = (vec![NO_LOGIT; squares.len()], vec![0.0; squares.len()]);
    with_kernel!(|simd| {
        for (sample, inputs) in inputs.chunks_exact(width).enumerate() {
            let (first, mut count, mut top) = (sample * moves, 0, f32::MIN);
            for row in rows(sample / samples, &squares[first..][..moves]) {
                let logit = biases[row] + dot(simd, &weights[row * width..][..width], inputs);
                (logits[first + count], count) = (logit, count + 1);
                top = if logit > top { logit } else { top };
            }
            let (logits, shares) = (&mut logits[first..][..count], &mut shares[first..][..count]);
            let mut total = 0.0;
            for (logit, share) in logits.iter().zip(&mut *shares) {
                *share = (logit - top).exp();
                total += *share;
            }
            let (shift, scale) = (top + total.ln(), 1.0 / total);
            for (logit, share) in logits.iter_mut().zip(shares) {
                (*logit, *share) = (*logit - shift, *share * scale);
            }
        }
    });
    [logits, shares].map(|all| tensor::<f32>(all, dims))
}

/// From the gradient with respect to the log-probabilities, those with respect to the inputs, the
/// weights and the biases.
pub(in crate::ops) fn legal_log_softmax_backward(
    forward: [FlexTensor; 4],
    gradient: FlexTensor,
) -> [FlexTensor; 3] {
    let ([inputs, weights, squares, shares], gradient) =
        (forward.map(Contiguous::new), Contiguous::new(gradient));
    let ([buckets, samples, moves], columns) = (squares.dims(), inputs.dims::<3>()[2]);
    let (mut terms, mut of_biases) =
        (vec![Term::default(); buckets * samples * moves], vec![0.0_f32; buckets * SQUARES]);
    let [gradients, shares] = [&gradient, &shares].map(|all| all.read::<f32>().chunks_exact(moves));
    let lists = squares.read::<i32>().chunks_exact(moves).zip(gradients.zip(shares));
    let mut count = 0;
    for (sample, (squares, (gradients, shares))) in lists.enumerate() {
        let (to, first_row) = (sample as u32, (sample / samples * SQUARES) as u32);
        let total: f32 = gradients.iter().sum();
        // Which terms are kept is too hard to predict for a branch.
        for ((&square, gradient), share) in squares.iter().zip(gradients).zip(shares) {
            let scale = gradient - share * total;
            terms[count] = Term { to, from: first_row.wrapping_add_signed(square), scale };
            count += usize::from((square >= 0) & (scale.abs() > NEGLIGIBLE));
        }
    }
    terms.truncate(count);
    terms.iter().for_each(|term| of_biases[term.from as usize] += term.scale);
    let (width, all_rows) = (columns / (BLOCK * TILE), buckets * SQUARES);
    let of_inputs = sparse_product(&terms, weights.read(), width, buckets * samples);
    let of_weights = sparse_product(&transposed(&terms, all_rows), inputs.read(), width, all_rows);
    [
        tensor::<f32>(of_inputs, [buckets, samples, columns]),
        tensor::<f32>(of_weights, [buckets, SQUARES, columns]),
        tensor::<f32>(of_biases, [buckets, 1, SQUARES]),
    ]
}

/// An entry of a sparse matrix: the row `to` of a product gets `scale` times the row `from`.
#[derive(Clone, Copy, Default)]
struct Term {
    to: u32,
    from: u32,
    scale: f32,
}

/// The `rows` of the product of a sparse matrix and a dense one, whose rows have `width` tiles.
/// `terms` are in the order of their `to`.
fn sparse_product(terms: &[Term], dense: &[Tile], width: usize, rows: usize) -> Vec<Tile> {
    let mut product = Vec::with_capacity(rows * width);
    with_kernel!(|simd| {
        for terms in terms.chunk_by(|one, next| one.to == next.to) {
            product.resize(terms[0].to as usize * width, [Block::ZERO; TILE]);
            for tile in 0..width {
                let mut sums = [Block::ZERO; TILE];
                for term in terms {
                    add_scaled(
                        simd,
                        &mut sums,
                        term.scale,
                        &dense[term.from as usize * width + tile],
                    );
                }
                product.push(sums);
            }
        }
    });
    product.resize(rows * width, [Block::ZERO; TILE]);
    product
}

/// The terms of the transposed matrix, which has this many `rows`, by a counting sort.
fn transposed(terms: &[Term], rows: usize) -> Vec<Term> {
    let mut starts = vec![0; rows + 1];
    terms.iter().for_each(|term| starts[term.from as usize + 1] += 1);
    (0..rows).for_each(|row| starts[row + 1] += starts[row]);
    let mut sorted = vec![Term::default(); terms.len()];
    for &Term { to, from, scale } in terms {
        sorted[starts[from as usize]] = Term { to: from, from: to, scale };
        starts[from as usize] += 1;
    }
    sorted
}

/// The row of each legal square among the weights of all buckets.
#[inline(always)]
fn rows(bucket: usize, squares: &[i32]) -> impl Iterator<Item = usize> {
    let legal = squares.iter().map_while(|&square| usize::try_from(square).ok());
    legal.map(move |square| bucket * SQUARES + square)
}
