//! Which move to try first. A good first move decides a node, and does so with a small tree.

use arrayvec::ArrayVec;
use montano_core::{Board, Square, SquareSet, kernel::Kernel};
use montano_net::Model;

use crate::{node::Node, shallow::odd_quadrants};

/// The fewest empty squares at which moves are ranked by the policy,
const POLICY_FROM: u32 = 11;
/// also by the value of the position that each likely one leads to,
const VALUE_FROM: u32 = 15;
/// and by a search, which goes one ply deeper for each three squares more.
const SEARCH_FROM: u32 = 19;
const MAX_SEARCH_DEPTH: u32 = 6;
/// That search leaves out moves whose logit is this far below the favourite's.
const LOGIT_WINDOW: f32 = 1.5;

/// What counts in a rank. A reply in a corner counts twice.
const PER_REPLY: i32 = -16;
const PER_LOGIT: f32 = 12.0;
const PER_DISC: f32 = 16.0;
const ODD_QUADRANT: i32 = 4;
/// An empty square beside the mover's discs may become a reply.
const PER_OPENING: i32 = -6;
/// The move fills a hole, with no empty square beside it.
const HOLE: i32 = 10;
const CORNER: i32 = 8;
const X_SQUARE: i32 = -4;
/// Beyond this lead over the threshold, a move is likely enough, and the size of its tree
/// matters more.
const SAFE_LEAD: f32 = 8.0;
/// Where values count, so do openings, for less.
const PER_OPENING_WITH_VALUE: i32 = -3;
/// A move that the policy and the replies rank this far below the favourite gets no value,
const RANK_WINDOW: i32 = 40;
/// and comes after all that have one.
const UNLIKELY: i32 = -5000;

#[derive(Clone, Copy)]
pub(crate) struct Candidate<N> {
    pub child: N,
    pub square: Square,
    /// Higher is tried sooner.
    pub rank: i32,
}

pub(crate) type Candidates<N> = ArrayVec<Candidate<N>, 60>;

/// Ranks the moves of `board`. The more squares are empty, the more a good order is worth, and
/// the more of the network is used for it. Returns the number of evaluations.
#[inline(always)]
pub(crate) fn rank<N: Node>(
    kernel: impl Kernel,
    model: Option<&Model>,
    board: Board,
    threshold: i32,
    candidates: &mut [Candidate<N>],
) -> u64 {
    let empties = board.empty_squares().len();
    for candidate in candidates.iter_mut() {
        let replies = candidate.child.squares(kernel);
        candidate.rank = PER_REPLY * (replies.len() + (replies & SquareSet::CORNERS).len()) as i32;
    }
    let Some(model) = model.filter(|_| empties >= POLICY_FROM) else {
        rank_by_shape(board, candidates);
        return 0;
    };
    let (activations, mut top) = (model.activate(kernel, board), i32::MIN);
    for candidate in candidates.iter_mut() {
        candidate.rank += (activations.logit(kernel, candidate.square) * PER_LOGIT) as i32;
        top = top.max(candidate.rank);
    }
    let mut evaluations = 1;
    if empties >= VALUE_FROM {
        let plies = ((empties + 3).saturating_sub(SEARCH_FROM) / 3).min(MAX_SEARCH_DEPTH);
        for candidate in candidates {
            if candidate.rank < top - RANK_WINDOW {
                candidate.rank += UNLIKELY;
                continue;
            }
            let child = candidate.child.board();
            let margin = -look_ahead(kernel, model, child, plies, (-64.0, 64.0), &mut evaluations);
            let lead = margin - threshold as f32;
            let lead = lead.min(SAFE_LEAD + (lead - SAFE_LEAD) * 0.25);
            candidate.rank += (lead * PER_DISC) as i32 + PER_OPENING_WITH_VALUE * openings(child);
        }
    }
    evaluations
}

/// Adds to each rank what the board shows without a network.
#[inline(always)]
fn rank_by_shape<N: Node>(board: Board, candidates: &mut [Candidate<N>]) {
    let odd = odd_quadrants(board);
    for candidate in candidates {
        let (square, child) = (candidate.square, candidate.child.board());
        let is_hole = (SquareSet::from(square).neighbours() & child.empty_squares()).is_empty();
        candidate.rank += PER_OPENING * openings(child)
            + HOLE * i32::from(is_hole)
            + ODD_QUADRANT * i32::from(odd.contains(square))
            + CORNER * i32::from(SquareSet::CORNERS.contains(square))
            + X_SQUARE * i32::from(X_SQUARES.contains(square));
    }
}

/// The empty squares beside the discs of the side that has just moved.
#[inline(always)]
fn openings(child: Board) -> i32 {
    (child.opponent.neighbours() & child.empty_squares()).len() as i32
}

const X_SQUARES: SquareSet = SquareSet(0x0042_0000_0000_4200);

/// An alpha-beta search of the policy's favourite moves, with the network's value at its leaves.
fn look_ahead<K: Kernel>(
    kernel: K,
    model: &Model,
    board: Board,
    plies: u32,
    (mut alpha, beta): (f32, f32),
    evaluations: &mut u64,
) -> f32 {
    kernel.enter(
        #[inline(always)]
        move || {
            *evaluations += 1;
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
                if best >= beta || logit < liked[0].0 - LOGIT_WINDOW {
                    break;
                }
                let child = board.after(square, board.flips(kernel, square));
                best = best.max(-look_ahead(
                    kernel,
                    model,
                    child,
                    plies - 1,
                    (-beta, -alpha),
                    evaluations,
                ));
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
