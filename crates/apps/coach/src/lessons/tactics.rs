//! The lesson on the tactics that reasons name. The learner has Black in every exercise.

use montano_core::{Color, Position, SquareSet};

use super::{Goal, Lesson, Step};
use crate::tactics::{self, C_SQUARES, X_SQUARES};

pub(super) const EDGE_TACTICS: Lesson = Lesson {
    id: "edge-tactics",
    strategy: None,
    steps: &[
        Step::at("edge-tactics-1", "f5f6c4f4").marking(|_| X_SQUARES),
        Step::at("edge-tactics-2", "e6f6f5d6e7f4e3d8g5f7").marking(|_| C_SQUARES),
        Step::at(
            "edge-tactics-3",
            "d3c5e6d2c3e3c2f4c4f6f5b3d1b4b5e7f2e2g4c6d6a4d7f7b6c8d8f3e1e8g5h4c7a6g3g6",
        )
        .asking(Goal::SafeXSquare),
        Step::at(
            "edge-tactics-4",
            "f5d6c3d3c4f4c5b4c6e6a3b5a4b3d7f7e7f6g6e8d8c8g5g4c7b8f8g8h3a6a5a2",
        )
        .marking(unbalanced)
        .asking(Goal::AttackEdge),
        Step::at("edge-tactics-5", "e6f4f3d6f5f7c7d7c3d3e3f6c4g4h4c2d2b4c5b5c6b3a6a4a3a2")
            .asking(Goal::StonerTrap),
    ],
};

fn unbalanced(position: &Position) -> SquareSet {
    tactics::unbalanced_edges(position, Color::White).flatten().collect()
}
