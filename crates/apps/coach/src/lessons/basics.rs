//! The lessons on the rules and on counting. The learner has Black in every exercise.

use montano_core::Rules;

use super::{Goal, Lesson, Step};

pub(super) const RULES: Lesson = Lesson {
    id: "rules",
    strategy: None,
    steps: &[
        Step::at("rules-1", ""),
        Step::at("rules-2", "f5d6c3d3c4f4").asking(Goal::Legal),
        Step::at("rules-3", "c4e3f3c5d3f4f5b4c6d6c3b5").asking(Goal::MostLines),
        Step::at("rules-4", "e6f4e3d6c5c4f5e7c3b4d3d2f3g4c6c7c2g3d1b1b3a2d7c1a1d8")
            .asking(Goal::ForcePass),
        Step::at(
            "rules-5",
            "c4c3d3c5d6f4f3e3d2e2f6c6f5c1c2d7b4e6b5b6b3g5c7a6f7g4a4d8e7f8c8b8f1e1g6h6g3e8h4f2h5h3h7\
             a5a7h8g8a3a8b7h2h1g7g2",
        ),
        Step { rules: Rules::Classic, ..Step::at("rules-6", "") },
    ],
};

pub(super) const COUNTING: Lesson = Lesson {
    id: "counting",
    strategy: None,
    steps: &[
        Step::at(
            "counting-1",
            "c4e3f5e6d3c5d6c6f3b3f6g6f7g5e7d7c7f4g4g3h4h6b6f2f1b5a5d2e2c2b4d1e1f8c3c1b1e8a3a6h3a4h5\
             b8h7a2b7b2g7h8g8h2a1g1h1g2a7a8",
        ),
        Step::at(
            "counting-2",
            "e6f4f3f6g4d6c6c5c4b5b6c3a5e3c2a6a7b4a4d3f5b3f7c1f2g5d2h4e7d7a3e2e1g6d8b2g3f1a1d1h6c8c7\
             e8f8g8h3h5b1a2g1a8g7h8h7b7b8h2",
        )
        .asking(Goal::Count),
        Step::at(
            "counting-3",
            "d3c5f6f5e6e3c3f3f4e7d7c4e2d2c1f2b4e1c2d1g3b1b6g4h3b5e8a4d6c6a3a5a6h5g5h6c7h4h7b3h2g6f7\
             c8a2d8f8g8g1b2f1h1g2a7a1h8g7",
        )
        .asking(Goal::Count),
        Step::at(
            "counting-4",
            "d3c5e6f5c4e7b5a5b6c7g5e3f4g3f3c3f2g4d2f1h4c2h3d6c6e2b3h6a6a3d1c1h5h2e8f6d7d8c8b4a4e1a2\
             f7g6f8b2a1b1b8b7a8a7h7g1h1",
        )
        .asking(Goal::Count),
    ],
};
