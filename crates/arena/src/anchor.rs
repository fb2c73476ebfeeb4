//! The players that define the fixed scale. Nothing that decides their moves may ever change.
//!
//! That is why they have a network and a search of their own: Montano's get better.

use std::sync::{Arc, LazyLock};

use montano_core::{Board, Color, Move, Position, derive_seed, kernel::Portable, with_kernel};
use montano_net::Model;
use montano_solve::Solver;

use crate::minimax::Minimax;

static NETWORK: LazyLock<Arc<Model>> = LazyLock::new(|| {
    Model::read(montano_model::ANCHOR).expect("the anchors' model is sound").into()
});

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
        let children = squares
            .into_iter()
            .map(|square| (square, board.after(square, board.flips(Portable, square))));
        // As a classic engine does, it looks to the end once that is near.
        let best = if position.empties() <= self.depth + 6 {
            let solver = Solver::new(64 << position.empties().max(6)).with_model(NETWORK.clone());
            let after =
                |child: Board| Position::from_discs(child.mover, child.opponent, Color::Black);
            let margin =
                |child| solver.leaf_margin(Portable, &after(child).expect("a board is sound"), 0.0);
            children.min_by_key(|&(_, child)| margin(child)).map(|(square, _)| square)
        } else {
            with_kernel!(|kernel| Minimax::new(kernel, &NETWORK, self.depth).best(board, squares))
        };
        best.map(Move::Place)
    }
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
