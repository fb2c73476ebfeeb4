//! Giving a node its children, from the policy.

use montano_core::{Move, Position, kernel::Kernel};

use crate::{
    network::{Logits, Network},
    node::{Link, Node},
    worker::Worker,
};

/// A logit further than this below the favourite's says no more, and would overflow its prior.
const MAX_LOGIT_GAP: f32 = 64.0;

/// The children of `node`, whose position is not over and is worth `margin` to its mover. There are
/// none if the arena is full, or if they must wait for the batch.
#[inline(always)]
pub(crate) fn expand<'a>(
    kernel: impl Kernel,
    worker: &mut Worker<'a, impl Network>,
    network: impl Network,
    node: &'a Node,
    position: &Position,
    margin: f32,
) -> Option<Link> {
    let Worker { tree, chunk, batch, tuning, .. } = worker;
    if let Some(shared) = tree.find(position) {
        return Some(shared);
    }
    let (squares, mut moves) = (position.legal_squares_with(kernel), Logits::new());
    if squares.len() <= 1 {
        moves.push((0.0, squares.first().map_or(Move::Pass, Move::Place)));
    } else if network.logits(kernel, position.board(), squares, &mut moves).is_none() {
        batch.push(node, position, false);
        return None;
    }
    let link = chunk.allocate(tree, moves.len())?;
    let children = tree.siblings(link);

    // Each logit becomes its distance below the favourite's.
    let top = moves.iter().fold(f32::MIN, |top, &(logit, _)| if logit > top { logit } else { top });
    let mut shares = [0.0; 64];
    let mut keys = [0; 64];
    let mut total = 0.0;
    for (index, (logit, _)) in moves.iter_mut().enumerate() {
        *logit = (top - *logit).min(MAX_LOGIT_GAP);
        shares[index] = decay(*logit * tuning.prior_sharpness);
        total += shares[index];
        keys[index] = (logit.to_bits() & !63 | index as u32) as i32;
    }
    for (index, &(gap, play)) in moves.iter().enumerate() {
        // Counting the smaller keys sorts without a branch to mispredict.
        let place = keys[..moves.len()].iter().filter(|&&key| key < keys[index]).count();
        let guess = margin - tuning.discs_per_logit * gap;
        children[place].reset(play, shares[index] / total, guess);
    }
    tree.insert(position, link);
    Some(link)
}

/// Close to `exp(-x)` for `x >= 0`, and the same on every platform.
#[inline(always)]
fn decay(x: f32) -> f32 {
    let base = 1.0 + x * (0.125 + x * (1.0 / 128.0));
    let square = base * base;
    let fourth = square * square;
    1.0 / (fourth * fourth)
}
