//! What `just calibrate` has measured of the built-in model. Its output replaces these numbers.

use std::sync::LazyLock;

use montano_core::{Board, Position, with_kernel};
use montano_net::Model;

/// The standard deviation of a shallow search's error, in discs: a constant, what each empty square
/// adds, and what the square root of the depth adds.
pub(crate) const DEVIATION: [f32; 3] = [4.409, 0.035, -0.645];
/// For each level, how often in percent its result is exactly right in hard positions,
pub(crate) const RIGHT: [u8; 7] = [22, 22, 34, 43, 57, 69, 86];
/// and its mean error there, in discs.
pub(crate) const MEAN_ERROR: [f32; 7] = [2.42, 2.26, 1.83, 1.48, 1.05, 0.65, 0.28];
/// The network's mean error in the reference positions, in discs.
pub(crate) const REFERENCE_ERROR: f32 = 3.56;

/// The mean distance of the value of `model` from the exact score in some fixed positions of
/// Montano's own games, in discs.
pub fn reference_error(model: &Model) -> f32 {
    static SOLVED: LazyLock<Vec<(Board, f32)>> = LazyLock::new(|| {
        let solved = |line: &str| {
            let (position, score) = line.trim_end_matches(';').split_once(';')?;
            Some((
                position.parse::<Position>().ok()?.board(),
                score.split_once(':')?.1.parse().ok()?,
            ))
        };
        let lines = include_str!("reference.obf").lines();
        lines.map(solved).collect::<Option<_>>().expect("each line has a board and a score")
    });
    let error = |&(board, score): &(Board, f32)| {
        (with_kernel!(|kernel| model.activate(kernel, board).margin(kernel)) - score).abs()
    };
    SOLVED.iter().map(error).sum::<f32>() / SOLVED.len() as f32
}
