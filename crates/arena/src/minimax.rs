//! The anchors' search: minimax to a fixed depth, with the network's value at its leaves.
//!
//! It prunes only what cannot change the result (principal variation search, with a transposition
//! table). So its speed may change, and its moves never do.

use arrayvec::ArrayVec;
use montano_core::{Board, Square, SquareSet, kernel::Kernel};
use montano_net::Model;

/// A board with the bounds on its value. In one search, its discs tell how deeply it is searched.
type Entry = Option<(Board, f32, f32, Square)>;

pub(crate) struct Minimax<'a, K> {
    kernel: K,
    network: &'a Model,
    depth: u32,
    table: Vec<Entry>,
}

impl<'a, K: Kernel> Minimax<'a, K> {
    pub fn new(kernel: K, network: &'a Model, depth: u32) -> Self {
        Self { kernel, network, depth, table: vec![None; 1 << (2 * depth).min(15)] }
    }

    /// The best of `squares`. Of equal ones, it is the first.
    pub fn best(&mut self, board: Board, squares: SquareSet) -> Option<Square> {
        let mut best: Option<(Square, f32)> = None;
        for (_, square) in self.ordered(board, squares, None) {
            let bar = |(other, score): (Square, f32)| {
                if square < other { score.next_down() } else { score }
            };
            let alpha = best.map_or(f32::MIN, bar);
            let score = self.after(board, square, self.depth, (alpha, f32::MAX), best.is_none());
            if score > alpha {
                best = Some((square, score));
            }
        }
        best.map(|(square, _)| square)
    }

    /// The value of a move. Any but the first is expected to fail, which a null window shows soonest.
    #[inline(always)]
    fn after(
        &mut self,
        board: Board,
        square: Square,
        depth: u32,
        (alpha, beta): (f32, f32),
        is_first: bool,
    ) -> f32 {
        let next = board.after(square, board.flips(self.kernel, square));
        if !is_first && depth > 1 {
            let bound = -self.search(next, depth - 1, -alpha.next_up(), -alpha);
            if bound <= alpha || bound >= beta {
                return bound;
            }
        }
        -self.search(next, depth - 1, -beta, -alpha)
    }

    /// The mover's value if that is between `alpha` and `beta`, and else a bound beyond them.
    fn search(&mut self, board: Board, depth: u32, alpha: f32, beta: f32) -> f32 {
        let kernel = self.kernel;
        kernel.enter(
            #[inline(always)]
            move || {
                let squares = board.flipping_squares(kernel);
                if squares.is_empty() && board.passed().flipping_squares(kernel).is_empty() {
                    return board.final_margin().into();
                } else if squares.is_empty() {
                    return -self.search(board.passed(), depth, -beta, -alpha);
                } else if depth == 0 {
                    return self.network.activate(kernel, board).margin(kernel);
                }
                let slot = (board.table_hash() >> 32) as usize % self.table.len();
                let known = self.table[slot].filter(|entry| entry.0 == board);
                let (lower, upper) = known.map_or((f32::MIN, f32::MAX), |entry| (entry.1, entry.2));
                if lower >= beta || lower == upper {
                    return lower;
                } else if upper <= alpha {
                    return upper;
                }
                let order = self.ordered(board, squares, known.map(|entry| entry.3));
                let mut best = (f32::MIN, order[0].1);
                for (index, &(_, square)) in order.iter().enumerate() {
                    let score =
                        self.after(board, square, depth, (alpha.max(best.0), beta), index == 0);
                    best = if score > best.0 { (score, square) } else { best };
                    if score >= beta {
                        break;
                    }
                }
                let (score, square) = best;
                let lower = if score > alpha { score } else { lower };
                self.table[slot] =
                    Some((board, lower, if score < beta { score } else { upper }, square));
                score
            },
        )
    }

    /// `squares` by the policy, with `first` before them all.
    #[inline(always)]
    fn ordered(
        &self,
        board: Board,
        squares: SquareSet,
        first: Option<Square>,
    ) -> ArrayVec<(f32, Square), 64> {
        let (activations, mut order) =
            (self.network.activate(self.kernel, board), ArrayVec::<_, 64>::new());
        for square in squares {
            let replies =
                board.after(square, board.flips(self.kernel, square)).flipping_squares(self.kernel);
            // A move that leaves few replies is quick to search.
            let rank = activations.logit(self.kernel, square) - 0.25 * replies.len() as f32;
            order.push((if Some(square) == first { f32::MAX } else { rank }, square));
        }
        order.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        order
    }
}
