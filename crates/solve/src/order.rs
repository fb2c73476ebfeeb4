//! Which move to try first. A good first move decides a node, and does so with a small tree.

use arrayvec::ArrayVec;
use montano_core::{Board, Square, SquareSet, kernel::Kernel};

use crate::{
    lookahead::{Lookahead, NODES_PER_EVALUATION, PARTS, PLY},
    node::Node,
    shallow::odd_quadrants,
};

/// The fewest empty squares at which moves are ranked by the policy,
const POLICY_FROM: u32 = 11;
/// and also by a shallow search of each likely move: in a proof, and in a selective search, which
/// has most of those boards in its cache already.
const SEARCH_FROM: [u32; 2] = [16, 13];
/// That search has no depth up to this many empty squares, and half a ply for each further one.
const NO_DEPTH: u32 = 14;
/// Its window, in discs from the threshold.
const WINDOW: (i32, i32) = (-6, 10);

/// What counts in a rank. A reply in a corner counts twice.
const PER_REPLY: i32 = -16;
const PER_LOGIT: f32 = 12.0;
const PER_DISC: f32 = 12.0;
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

/// The rank of a move that leaves these replies, before anything else is known.
#[inline(always)]
pub(crate) fn by_replies(replies: SquareSet) -> i32 {
    PER_REPLY * (replies.len() + (replies & SquareSet::CORNERS).len()) as i32
}

/// Ranks the moves of `board`. The more squares are empty, the more a good order is worth, and
/// the more of the network is used for it.
#[inline(always)]
pub(crate) fn rank<K: Kernel, N: Node>(
    kernel: K,
    lookahead: Option<&mut Lookahead<K>>,
    (board, threshold): (Board, i32),
    is_selective: bool,
    candidates: &mut [Candidate<N>],
) {
    let empties = board.empty_squares().len();
    let Some(lookahead) = lookahead.filter(|_| empties >= POLICY_FROM) else {
        return rank_by_shape(board, candidates);
    };
    let searches = empties >= SEARCH_FROM[usize::from(is_selective)];
    if is_selective || searches {
        let gap = lookahead.gaps(board);
        for candidate in candidates.iter_mut() {
            candidate.rank -= (gap(candidate.square) * PER_LOGIT) as i32;
        }
    } else {
        // A proof hardly ever comes back to so small a node, so it is not worth a place in the cache.
        let activations = lookahead.model.activate(kernel, board);
        lookahead.work += NODES_PER_EVALUATION;
        for candidate in candidates.iter_mut() {
            candidate.rank += (activations.logit(kernel, candidate.square) * PER_LOGIT) as i32;
        }
    }
    if !searches {
        return;
    }
    let top = candidates.iter().map(|candidate| candidate.rank).max().unwrap_or_default();
    let depth = empties.saturating_sub(NO_DEPTH) as i32 * PLY / 2;
    let (alpha, beta) = (PARTS * (threshold + WINDOW.0), PARTS * (threshold + WINDOW.1));
    for candidate in candidates {
        if candidate.rank < top - RANK_WINDOW {
            candidate.rank += UNLIKELY;
            continue;
        }
        let child = candidate.child.board();
        let lead =
            -lookahead.search(child, depth, -beta, -alpha) as f32 / PARTS as f32 - threshold as f32;
        let lead = lead.min(SAFE_LEAD + (lead - SAFE_LEAD) * 0.25);
        candidate.rank += (lead * PER_DISC) as i32 + PER_OPENING_WITH_VALUE * openings(child);
    }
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

/// Moves the best-ranked candidate to the front.
#[inline(always)]
pub(crate) fn bring_best_forward<N>(candidates: &mut [Candidate<N>]) {
    let mut best = 0;
    for (index, candidate) in candidates.iter().enumerate() {
        best = best.max((i64::from(candidate.rank) + (1 << 32)) << 8 | index as i64);
    }
    candidates.swap(0, best as usize & 0xff);
}
