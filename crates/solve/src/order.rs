//! Which move to try first. A good first move decides a node, and does so with a small tree.

use arrayvec::ArrayVec;
use montano_core::{Board, Square, SquareSet, kernel::Kernel};
use montano_net::Model;

use crate::{node::Node, shallow::odd_quadrants};

pub(crate) fn knob(i: usize) -> i32 {
    static K: std::sync::LazyLock<Vec<i32>> = std::sync::LazyLock::new(|| {
        std::env::var("K")
            .unwrap_or("10,14,19,24,24,10,12,2,8".into())
            .split(',')
            .map(|x| x.parse().unwrap())
            .collect()
    });
    K[i]
}

#[derive(Clone, Copy)]
pub(crate) struct Candidate<N> {
    pub child: N,
    pub square: Square,
    /// Higher is tried sooner.
    pub rank: i32,
}

pub(crate) type Candidates<N> = ArrayVec<Candidate<N>, 60>;

/// Ranks the moves of `board`. The more squares are empty, the more a good order is worth, and
/// the more of the network is used for it.
#[inline(always)]
pub(crate) fn rank<N: Node>(
    kernel: impl Kernel,
    model: Option<&Model>,
    board: Board,
    threshold: i32,
    candidates: &mut [Candidate<N>],
) {
    let empties = board.empty_squares().len() as i32;
    for candidate in candidates.iter_mut() {
        let replies = candidate.child.squares(kernel);
        candidate.rank = -16 * (replies.len() + (replies & SquareSet::CORNERS).len()) as i32;
    }
    match model {
        Some(model) if empties >= knob(1) => {
            let plies = ((empties - knob(2) + 3) / 3).clamp(0, 6) as u32;
            for candidate in candidates {
                let margin =
                    -look_ahead(kernel, model, candidate.child.board(), plies, -64.0, 64.0);
                // Beyond a safe lead, only the size of the tree matters.
                let lead = margin - threshold as f32;
                let lead = lead.min(knob(5) as f32 + (lead - knob(5) as f32) * 0.25);
                candidate.rank += (lead * knob(6) as f32) as i32;
            }
        }
        Some(model) if empties >= knob(0) => {
            let activations = model.activate(kernel, board);
            for candidate in candidates {
                candidate.rank +=
                    (activations.logit(kernel, candidate.square) * knob(3) as f32) as i32;
            }
        }
        _ => {
            let odd = odd_quadrants(board);
            for candidate in candidates {
                let square = candidate.square;
                candidate.rank += knob(8) * i32::from(odd.contains(square))
                    + 16 * i32::from(SquareSet::CORNERS.contains(square))
                    - 8 * i32::from(X_SQUARES.contains(square));
            }
        }
    }
}

const X_SQUARES: SquareSet = SquareSet(0x0042_0000_0000_4200);

/// An alpha-beta search of the policy's favourite moves, with the network's value at its leaves.
fn look_ahead<K: Kernel>(
    kernel: K,
    model: &Model,
    board: Board,
    plies: u32,
    mut alpha: f32,
    beta: f32,
) -> f32 {
    kernel.enter(
        #[inline(always)]
        move || {
            let activations = model.activate(kernel, board);
            let squares = board.flipping_squares(kernel);
            if plies == 0 || squares.is_empty() {
                return activations.margin(kernel);
            }
            let mut liked = ArrayVec::<_, 60>::new();
            for square in squares {
                liked.push((activations.logit(kernel, square), square));
            }
            liked.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
            let mut best = -64.0_f32;
            for &(logit, square) in &liked {
                if best >= beta || logit < liked[0].0 - knob(7) as f32 {
                    break;
                }
                let child = board.after(square, board.flips(kernel, square));
                best = best.max(-look_ahead(kernel, model, child, plies - 1, -beta, -alpha));
                alpha = alpha.max(best);
            }
            best
        },
    )
}

/// Moves the best-ranked candidate to the front.
#[inline(always)]
pub(crate) fn bring_best_forward<N>(candidates: &mut [Candidate<N>]) {
    let mut best = 0;
    for (index, candidate) in candidates.iter().enumerate() {
        best = best.max((i64::from(candidate.rank) + (1 << 32)) << 8 | index as i64);
    }
    candidates.swap(0, best as usize & 0xff);
}
