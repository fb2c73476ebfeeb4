//! The players that define the fixed scale. Nothing that decides their moves may ever change.
//!
//! That is why they have a network and a search of their own: Montano's get better.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use montano_core::{Board, Move, Position, Square, derive_seed, kernel::Kernel, with_kernel};
use montano_net::Model;

static NETWORK: LazyLock<Model> =
    LazyLock::new(|| Model::read(montano_model::ANCHOR).expect("the anchors' model is sound"));

/// A player whose rating is fixed. It plays by Othello rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Anchor {
    /// Of a hundred moves, those that are chosen at random.
    random: u64,
    /// The plies that it searches for the others.
    depth: u32,
    /// Its rating, by definition. Each came from a match against the one before.
    pub(crate) elo: i32,
}

impl Anchor {
    /// All of them, the weakest first.
    pub const ALL: &[Self] = &[
        Self { random: 100, depth: 0, elo: 0 },
        Self { random: 60, depth: 1, elo: 310 },
        Self { random: 30, depth: 1, elo: 590 },
        Self { random: 12, depth: 1, elo: 820 },
        Self { random: 3, depth: 1, elo: 980 },
        Self { random: 0, depth: 2, elo: 1290 },
        Self { random: 0, depth: 4, elo: 1580 },
        Self { random: 0, depth: 6, elo: 1780 },
        Self { random: 0, depth: 8, elo: 1930 },
    ];

    /// Its rating.
    pub fn elo(self) -> i32 {
        self.elo
    }

    /// Its move, unless it has no square. `random_bits` decides whether and what it plays at random.
    pub(crate) fn choose(self, position: &Position, random_bits: u64) -> Option<Move> {
        let (squares, board) = (position.legal_squares(), position.board());
        if random_bits % 100 < self.random {
            let index = derive_seed(random_bits, 0).checked_rem(squares.len().into())?;
            return squares.into_iter().nth(index as usize).map(Move::Place);
        }
        // As a classic engine does, it looks to the end once that is near.
        let depth = if position.empties() <= self.depth + 6 { 64 } else { self.depth };
        let (mut best, mut alpha) = (None, f32::MIN);
        for square in squares {
            let score = with_kernel!(|kernel| {
                let next = board.after(square, board.flips(kernel, square));
                -negamax(kernel, &NETWORK, next, depth - 1, f32::MIN, -alpha)
            });
            if score > alpha {
                (best, alpha) = (Some(Move::Place(square)), score);
            }
        }
        best
    }
}

/// Alpha-beta, with the network's value at its leaves. The order of moves changes only its speed.
fn negamax<K: Kernel>(
    kernel: K,
    network: &Model,
    board: Board,
    depth: u32,
    mut alpha: f32,
    beta: f32,
) -> f32 {
    kernel.enter(
        #[inline(always)]
        move || {
            let squares = board.flipping_squares(kernel);
            if squares.is_empty() && board.passed().flipping_squares(kernel).is_empty() {
                return board.final_margin().into();
            } else if squares.is_empty() {
                return -negamax(kernel, network, board.passed(), depth, -beta, -alpha);
            } else if depth == 0 {
                return network.activate(kernel, board).margin(kernel);
            }
            let mut order: ArrayVec<(f32, Square), 64> =
                squares.into_iter().map(|at| (0.0, at)).collect();
            if board.empty_squares().len() > 5 {
                let activations = network.activate(kernel, board);
                for (logit, square) in &mut order {
                    *logit = activations.logit(kernel, *square);
                }
                order.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
            }
            for (_, square) in order {
                let next = board.after(square, board.flips(kernel, square));
                alpha = alpha.max(-negamax(kernel, network, next, depth - 1, -beta, -alpha));
                if alpha >= beta {
                    break;
                }
            }
            alpha
        },
    )
}

#[cfg(test)]
mod tests {
    use montano_core::{Game, Rules};

    use super::*;

    #[test]
    fn the_anchors_play_as_they_always_have() {
        let games = Anchor::ALL.iter().map(|anchor| {
            let choose = |position: &Position| {
                let random_bits = derive_seed(1, position.empties().into());
                anchor.choose(position, random_bits).or_else(|| position.legal_moves().next())
            };
            Game::chosen(Rules::Othello, 64, choose).transcript()
        });
        let digest = games.collect::<String>().bytes().map(u64::from).fold(0, derive_seed);
        assert_eq!((NETWORK.fingerprint(), digest), (3_650_215_251, 16_545_432_751_294_245_129));
    }
}
