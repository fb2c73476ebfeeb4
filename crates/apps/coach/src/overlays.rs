//! What a coach draws over a board.

use montano_core::{Color, Position, SquareSet};
use montano_mcts::heuristics;

/// The facts about a position that need no search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overlays {
    position: Position,
    regions: Vec<Region>,
}

/// Empty squares that touch each other, also diagonally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// Its squares.
    pub squares: SquareSet,
}

impl Region {
    /// Whether it has an odd number of squares. If the sides take turns in such a region, the one
    /// that plays there first also plays there last.
    pub fn is_odd(&self) -> bool {
        self.squares.len() % 2 == 1
    }
}

impl Overlays {
    /// The facts about `position`.
    pub fn of(position: &Position) -> Self {
        let (mut left, mut regions) = (position.board().empty_squares(), Vec::new());
        while let Some(first) = left.first() {
            let squares = heuristics::region(position, first);
            regions.push(Region { squares });
            left = left ^ squares;
        }
        Self { position: *position, regions }
    }

    /// Discs of `color` that can never be flipped. A few that only a search could prove stable
    /// are left out.
    pub fn stable(&self, color: Color) -> SquareSet {
        heuristics::stable(&self.position, color)
    }

    /// The squares where `color` could play if it were its turn.
    pub fn mobility(&self, color: Color) -> SquareSet {
        heuristics::moves(&self.position, color)
    }

    /// The empty regions, in the order of their first squares.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }
}
