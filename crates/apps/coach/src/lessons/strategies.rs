//! A lesson for each strategy. The learner has Black in every exercise.

use montano_core::{Color, Position, SquareSet};
use montano_mcts::{Strategy, heuristics};

use super::{Goal, Lesson, Step};
use crate::Overlays;

pub(super) const FLIPS: Lesson = Lesson {
    id: "flips",
    strategy: Some(Strategy::Flips),
    steps: &[
        Step::at("flips-1", "e6f4e3d6c5f3c4f6f5g4c7c3d3c6b4a4b5e2c2a6").asking(Goal::MostFlips),
        Step::at("flips-2", "c4e3f5b4c3c5d3g5b5f4c6a5d6c2b3a4a6d7").asking(Goal::ForcePass),
        Step::at(
            "flips-3",
            "d3c5d6e3f5f4e2d2c4e6f2c2c3c6f3g6d1e1c1b1f1g1f6b5b4g5g4h3h5a3h4h6e7g3d7b3c7f7g2b6a6a4g8\
             h1b2a1h2f8e8c8a2d8b8b7a8a7",
        )
        .asking(Goal::MostFlips),
    ],
};

pub(super) const CORNERS: Lesson = Lesson {
    id: "corners",
    strategy: Some(Strategy::Corners),
    steps: &[
        Step::at("corners-1", "f5f6e6d6").marking(heuristics::beside_empty_corners),
        Step::at("corners-2", "c4e3f4g3e2c5d6e1b4a4a3b5a5b3c2a2").asking(Goal::MostStable),
        Step::at("corners-3", "e6f4d3e7f5f6e8d6c5c4g5c7f7f8d7c6g8d8").asking(Goal::KeepCorners),
        Step::at(
            "corners-4",
            "e6f4c3e7f6c4e8d6c6c7b3f8g8c5d8b4c8b5a6a5a4f7g6c2c1h6f5b7b6b8a8a7f3a3",
        )
        .marking(|position| heuristics::stable(position, Color::Black))
        .asking(Goal::MostStable),
    ],
};

pub(super) const EDGES: Lesson = Lesson {
    id: "edges",
    strategy: Some(Strategy::Edges),
    steps: &[
        Step::at("edges-1", "e6f6f5d6e7f4e3d8g5f7").marking(|_| heuristics::EDGES),
        Step::at("edges-2", "e6f6f5d6e7f4e3d8g5f7e8f8g6h4h6h5").asking(Goal::SafeEdge),
        Step::at(
            "edges-3",
            "c4e3f4c5d6f3e6c3d3c6f5g4e2f2g3h4b4f7e7d1d2b6b5g5h6g6c7c1f6h5h3c2f8a4b3a6",
        )
        .asking(Goal::Wedge),
        Step::at("edges-4", "e6d6c5f6e3c4d7c7f7c6b5a5c8f8b6e7f5e8d8b8a4a6a7b4g6d3c2g4g5f3g7h8")
            .asking(Goal::WinCorner),
    ],
};

pub(super) const MOBILITY: Lesson = Lesson {
    id: "mobility",
    strategy: Some(Strategy::Mobility),
    steps: &[
        Step::at("mobility-1", "f5f6e6f4d3d7g4c3e7h3f7d2")
            .marking(|position| heuristics::moves(position, Color::White))
            .asking(Goal::FewestReplies),
        Step::at("mobility-2", "c4c3d3e3d2c2f3c1e2d6c6f1")
            .marking(|position| heuristics::frontier(position, Color::Black))
            .asking(Goal::Quietest),
        Step::at(
            "mobility-3",
            "f5f6e6d6e7f4e3d8g5f3g4g6h6h3f2h5d3f7h4h7c3c4f8f1g3h2e8d7c8e2c7c2c6b6a5a6",
        )
        .asking(Goal::WinCorner),
    ],
};

pub(super) const TEMPO: Lesson = Lesson {
    id: "tempo",
    strategy: Some(Strategy::Tempo),
    steps: &[
        Step::at("tempo-1", "e6f6f5f4e3c5c4d6c6b5d7e7b6c8f7f8a6c3").asking(Goal::TakeTheirs),
        Step::at("tempo-2", "e6f6f5f4g5g6e7h5h6c5h4e8f3g3h3f7d3g4").asking(Goal::TakeTheirs),
        Step::at(
            "tempo-3",
            "e6f4e3d6c5c4c6c7b3b4d3d2e2f5b5e1d7a4c3a5f6c2b6e7f3g4d1a6h4h3g5g6h2c1a2g3h5h6h7g7h8g8f8\
             f7d8e8b1a1a3b2f2f1c8b7a7",
        )
        .marking(odd_regions),
        Step::at(
            "tempo-4",
            "c4e3f6e6d6c6e2f5g6g5f4f3d3f7h6h4c5b5e7f8d7b3h5h7d8c2g4e8g8h3a5f2b4c3d2c7a2e1d1a6a7a4a3\
             b6g7c1b2b1a1f1g3c8h8",
        )
        .asking(Goal::OddRegion),
    ],
};

fn odd_regions(position: &Position) -> SquareSet {
    let overlays = Overlays::of(position);
    overlays.regions().iter().filter(|region| region.is_odd()).flat_map(|odd| odd.squares).collect()
}
