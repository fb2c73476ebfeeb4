//! A lesson for each strategy. The learner has Black in every exercise.

use montano_core::{Color, Position, SquareSet};
use montano_mcts::{Strategy, heuristics};

use super::{Goal, Lesson, Step};
use crate::Overlays;

pub(super) const FLIPS: Lesson = Lesson {
    id: "flips",
    title: "Most flips",
    summary: "Everyone's first idea: when it fails, and when it is right.",
    strategy: Some(Strategy::Flips),
    steps: &[
        Step::at(
            "e6f4e3d6c5f3c4f6f5g4c7c3d3c6b4a4b5e2c2a6",
            "The side with more discs wins, so the first plan that anyone tries is to flip as many \
             as possible. To follow it, add up every line that a move traps.",
        )
        .asking(
            Goal::MostFlips,
            "Find the move that flips the most discs.",
            "But it is not the best move here. The next step shows why greed can fail.",
        ),
        Step::at(
            "c4e3f5b4c3c5d3g5b5f4c6a5d6c2b3a4a6d7",
            "White has 20 discs to your 2, and is losing badly. Discs can flip again and again, \
             so an early lead means little. Worse, White needs discs of yours to trap, and there \
             are hardly any.",
        )
        .asking(
            Goal::ForcePass,
            "Leave White without a move.",
            "With all those discs, White can only watch.",
        ),
        Step::at(
            "d3c5d6e3f5f4e2d2c4e6f2c2c3c6f3g6d1e1c1b1f1g1f6b5b4g5g4h3h5a3h4h6e7g3d7b3c7f7g2b6a6a4g8\
             h1b2a1h2f8e8c8a2d8b8b7a8a7",
            "In the last few moves there is no time left to flip everything back. Now a large flip \
             is often the right one.",
        )
        .asking(
            Goal::MostFlips,
            "Find the move that flips the most discs.",
            "It is the only move that wins. Be modest early and greedy late.",
        ),
    ],
};

pub(super) const CORNERS: Lesson = Lesson {
    id: "corners",
    title: "Corners",
    summary: "Win discs that can never be flipped, and build out from them.",
    strategy: Some(Strategy::Corners),
    steps: &[
        Step::at(
            "f5f6e6d6",
            "No line runs through a corner, so a disc there can never be trapped. The only way to \
             a corner is over one of the three marked squares next to it. While a corner is empty, \
             keep off them if you can, above all the one on the diagonal.",
        )
        .marking(heuristics::beside_empty_corners),
        Step::at(
            "c4e3f4g3e2c5d6e1b4a4a3b5a5b3c2a2",
            "A disc that can never be flipped is called stable. A corner is stable, and so is an \
             unbroken row of your discs along the edge from it. White has just been careless.",
        )
        .asking(
            Goal::MostStable,
            "Win as many stable discs as you can.",
            "They will all be yours at the end.",
        ),
        Step::at(
            "e6f4d3e7f5f6e8d6c5c4g5c7f7f8d7c6g8d8",
            "Before each move, ask whether the other side could then take a corner. Here White's \
             last disc is a threat.",
        )
        .asking(
            Goal::KeepCorners,
            "Find the only move that keeps White out of the corners.",
            "You flipped the disc that made the threat.",
        ),
        Step::at(
            "e6f4c3e7f6c4e8d6c6c7b3f8g8c5d8b4c8b5a6a5a4f7g6c2c1h6f5b7b6b8a8a7f3a3",
            "The marked discs are stable. They shelter their neighbours, so a stable group can \
             grow along both edges from its corner, and then inwards.",
        )
        .marking(|position| heuristics::stable(position, Color::Black))
        .asking(
            Goal::MostStable,
            "Make as many more discs stable as you can.",
            "A square next to an empty corner is safe when your disc there cannot be flipped.",
        ),
    ],
};

pub(super) const EDGES: Lesson = Lesson {
    id: "edges",
    title: "Edges",
    summary: "Take the edge squares that you can keep, and use gaps against their owner.",
    strategy: Some(Strategy::Edges),
    steps: &[
        Step::at(
            "e6f6f5d6e7f4e3d8g5f7",
            "A disc in the middle can be trapped along four lines. A disc on an edge can be \
             trapped only along that edge, so it tends to last, and it anchors your lines across \
             the board.",
        )
        .marking(|_| heuristics::EDGES),
        Step::at(
            "e6f6f5d6e7f4e3d8g5f7e8f8g6h4h6h5",
            "An edge disc is in danger when its row has the other colour at one end and an empty \
             square at the other. Three edge squares are open to you here.",
        )
        .asking(
            Goal::SafeEdge,
            "Take an edge square that White cannot flip back.",
            "You also saved h6, and the edge is yours.",
        ),
        Step::at(
            "c4e3f4c5d6f3e6c3d3c6f5g4e2f2g3h4b4f7e7d1d2b6b5g5h6g6c7c1f6h5h3c2f8a4b3a6",
            "A disc that you put between two of the other side's is not flipped: only a new move \
             traps anything. On an edge this is called a wedge, and it is hard to get rid of.",
        )
        .asking(
            Goal::Wedge,
            "Play a wedge.",
            "If White ever extends this edge to the square beside a corner, the corner is in reach.",
        ),
        Step::at(
            "e6d6c5f6e3c4d7c7f7c6b5a5c8f8b6e7f5e8d8b8a4a6a7b4g6d3c2g4g5f3g7h8",
            "A long edge with a gap can be a weakness. White has just taken the corner h8, but \
             look at the rest of the bottom edge.",
        )
        .asking(
            Goal::WinCorner,
            "Find the move that makes sure of a corner.",
            "The wedge cannot be flipped, and it traps the whole edge from a8.",
        ),
    ],
};

pub(super) const MOBILITY: Lesson = Lesson {
    id: "mobility",
    title: "Mobility",
    summary: "Leave the other side few moves, until only bad ones are left.",
    strategy: Some(Strategy::Mobility),
    steps: &[
        Step::at(
            "f5f6e6f4d3d7g4c3e7h3f7d2",
            "Nobody gives up a corner while there is anything else to play. So strong players \
             fight for choice: many moves for themselves, and few for the other side. The marks \
             show where White could play now.",
        )
        .marking(|position| heuristics::moves(position, Color::White))
        .asking(
            Goal::FewestReplies,
            "Leave White as few moves as you can.",
            "You flipped a disc that White was playing from.",
        ),
        Step::at(
            "c4c3d3e3d2c2f3c1e2d6c6f1",
            "Your discs that touch empty squares are your frontier, marked here. They are what \
             the other side's moves jump over. A quiet move flips only discs on the inside, and so \
             gives away little.",
        )
        .marking(|position| heuristics::frontier(position, Color::Black))
        .asking(
            Goal::Quietest,
            "Find the move whose flips touch no empty square.",
            "A quiet move keeps your discs inside and White's outside.",
        ),
        Step::at(
            "f5f6e6d6e7f4e3d8g5f3g4g6h6h3f2h5d3f7h4h7c3c4f8f1g3h2e8d7c8e2c7c2c6b6a5a6",
            "White's discs form a wall at the top and left, and White cannot play beyond it. Do \
             not break that wall. Take away White's last safe move instead.",
        )
        .asking(
            Goal::WinCorner,
            "Leave White only moves that give you a corner.",
            "White may not pass while there is a move, however bad.",
        ),
    ],
};

pub(super) const TEMPO: Lesson = Lesson {
    id: "tempo",
    title: "Tempo",
    summary: "Take the other side's best quiet move first, and keep the last move of a region.",
    strategy: Some(Strategy::Tempo),
    steps: &[
        Step::at(
            "e6f6f5f4e3c5c4d6c6b5d7e7b6c8f7f8a6c3",
            "A quiet move lets you spend a turn without harm, and whoever runs out of them first \
             must open up the board. Some squares are quiet for both sides. Taking one gains you \
             a turn and costs the other side one: you win a tempo.",
        )
        .asking(
            Goal::TakeTheirs,
            "Take the square that is also White's quietest move.",
            "Now White has to find something louder.",
        ),
        Step::at(
            "e6f6f5f4g5g6e7h5h6c5h4e8f3g3h3f7d3g4",
            "A good move that only you can play will often keep. One that both sides want will \
             not, so play it first.",
        )
        .asking(
            Goal::TakeTheirs,
            "Take White's best quiet move before White does.",
            "Your other moves can wait.",
        ),
        Step::at(
            "e6f4e3d6c5c4c6c7b3b4d3d2e2f5b5e1d7a4c3a5f6c2b6e7f3g4d1a6h4h3g5g6h2c1a2g3h5h6h7g7h8g8f8\
             f7d8e8b1a1a3b2f2f1c8b7a7",
            "Late in a game the empty squares fall into regions. The last move in a region is the \
             best to have, since nothing nearby can flip it back. If the sides take turns in an \
             odd region, such as the one marked here, whoever plays first also plays last. In an \
             even region, let the other side begin.",
        )
        .marking(odd_regions),
        Step::at(
            "c4e3f6e6d6c6e2f5g6g5f4f3d3f7h6h4c5b5e7f8d7b3h5h7d8c2g4e8g8h3a5f2b4c3d2c7a2e1d1a6a7a4a3\
             b6g7c1b2b1a1f1g3c8h8",
            "Two regions are left. Count the squares of each before you choose.",
        )
        .asking(
            Goal::OddRegion,
            "Play where you can have the last move.",
            "It is the only move that wins, though it flips the least.",
        ),
    ],
};

fn odd_regions(position: &Position) -> SquareSet {
    let overlays = Overlays::of(position);
    overlays.regions().iter().filter(|region| region.is_odd()).flat_map(|odd| odd.squares).collect()
}
