//! Boards and targets as burn's tensors, and a network's outputs as the search's predictions.

use burn::tensor::{Bool, Device, Tensor, TensorData};
use montano_core::{Board, SquareSet};
use montano_mcts::{EvaluatorError, Prediction};

use crate::TrainingBatch;

fn bits(squares: SquareSet) -> impl Iterator<Item = bool> {
    (0..64).map(move |square| squares.0 >> square & 1 == 1)
}

/// `[boards, 2, 8, 8]` of zeros and ones: the mover's discs and the opponent's, by row and column.
pub fn planes(boards: &[Board], device: &Device) -> Tensor<4> {
    let discs = boards.iter().flat_map(|board| [board.mover, board.opponent]).flat_map(bits);
    Tensor::from_data(
        TensorData::new(discs.map(f32::from).collect(), [boards.len(), 2, 8, 8]),
        device,
    )
}

/// The targets of a [`TrainingBatch`].
pub struct Targets {
    /// `[boards]`, in discs.
    pub values: Tensor<1>,
    /// `[boards, 64]`. Each row sums to 1.
    pub policies: Tensor<2>,
    /// `[boards, 64]`: the squares to leave out of the policy's softmax.
    pub illegal: Tensor<2, Bool>,
}

impl Targets {
    /// Puts them on `device`.
    pub fn new(batch: &TrainingBatch, device: &Device) -> Self {
        let (size, illegal) =
            (batch.boards.len(), batch.legal.iter().flat_map(|&legal| bits(!legal)));
        Self {
            values: Tensor::from_data(TensorData::new(batch.values.clone(), [size]), device),
            policies: Tensor::from_data(
                TensorData::new(batch.policies.concat(), [size, 64]),
                device,
            ),
            illegal: Tensor::from_data(TensorData::new(illegal.collect(), [size, 64]), device),
        }
    }
}

/// Reads `values` of shape `[boards]`, in discs, and `logits` of shape `[boards, 64]` into `out`.
///
/// # Errors
/// If they have other shapes, or do not hold 32-bit floats.
pub fn read_predictions(
    values: Tensor<1>,
    logits: Tensor<2>,
    out: &mut [Prediction],
) -> Result<(), EvaluatorError> {
    let (found, size) = ((values.dims(), logits.dims()), out.len());
    if found != ([size], [size, 64]) {
        return Err(format!(
            "the network gave the shapes {found:?}: expected ([{size}], [{size}, 64])"
        )
        .into());
    }
    // One tensor takes one trip from a GPU.
    let both: Vec<f32> =
        Tensor::cat(vec![logits, values.reshape([size, 1])], 1).into_data().try_into_vec()?;
    for (prediction, row) in out.iter_mut().zip(both.as_chunks::<65>().0) {
        prediction.logits[..64].copy_from_slice(&row[..64]);
        prediction.value = row[64];
    }
    Ok(())
}
