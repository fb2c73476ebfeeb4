//! The classic rules of thumb, each as a player that follows it and little else.

use std::{fmt, str::FromStr};

use montano_core::{Position, Square, SquareSet};

use crate::heuristics::{self, EDGES, after};

/// A rule of thumb. It needs no model, and looks at most one reply ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Flip the most discs.
    Flips,
    /// Take corners, and build stable discs out from them.
    Corners,
    /// Hold more of the edges than the other side.
    Edges,
    /// Leave the other side few and bad moves.
    Mobility,
    /// Take the other side's best quiet move first, and keep the last move of a region.
    Tempo,
}

impl Strategy {
    /// Every strategy, in the order that people learn them.
    pub const ALL: &[Self] =
        &[Self::Flips, Self::Corners, Self::Edges, Self::Mobility, Self::Tempo];

    /// Its name as a player.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Flips => "flips",
            Self::Corners => "corners",
            Self::Edges => "edges",
            Self::Mobility => "mobility",
            Self::Tempo => "tempo",
        }
    }

    /// The legal squares that it likes best. As a player it picks one of them at random.
    pub fn favourites(self, position: &Position) -> SquareSet {
        let rate = match self {
            Self::Flips => flips,
            Self::Corners => corners,
            Self::Edges => edges,
            Self::Mobility => mobility,
            Self::Tempo => tempo,
        };
        heuristics::highest(position.legal_squares(), |square| rate(position, square))
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no [`Strategy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the strategies are {}", Strategy::ALL.iter().map(|each| each.name()).collect::<Vec<_>>().join(", "))]
pub struct ParseStrategyError;

impl FromStr for Strategy {
    type Err = ParseStrategyError;

    fn from_str(text: &str) -> Result<Self, ParseStrategyError> {
        let named = Self::ALL.iter().find(|each| text.trim().eq_ignore_ascii_case(each.name()));
        named.copied().ok_or(ParseStrategyError)
    }
}

fn count(squares: SquareSet) -> i32 {
    squares.len() as i32
}

/// The corner that a move takes, less those that it leaves open.
fn corners_won(position: &Position, square: Square) -> i32 {
    let open = heuristics::open_corners(&after(position, square));
    i32::from(SquareSet::CORNERS.contains(square)) - count(open)
}

fn flips(position: &Position, square: Square) -> i32 {
    count(heuristics::flips(position, square))
}

fn corners(position: &Position, square: Square) -> i32 {
    let stable = count(heuristics::stable(&after(position, square), position.to_move()));
    let risk = match heuristics::beside_empty_corners(position).contains(square) {
        true if EDGES.contains(square) => 1,
        true => 3,
        false => 0,
    };
    20 * corners_won(position, square) + stable - 2 * risk
}

fn edges(position: &Position, square: Square) -> i32 {
    heuristics::edge_lead(&after(position, square), position.to_move())
        + 3 * corners_won(position, square)
}

fn mobility(position: &Position, square: Square) -> i32 {
    let next = after(position, square);
    // A move next to an empty corner is one that its owner would rather not make.
    let worth = |moves: SquareSet| {
        3 * count(moves) - 2 * count(moves & heuristics::beside_empty_corners(&next))
    };
    let (theirs, own) = (next.legal_squares(), next.passed().legal_squares());
    let risk = i32::from(heuristics::beside_empty_corners(position).contains(square));
    60 * corners_won(position, square) + worth(own) - 2 * worth(theirs) - 12 * risk
}

fn tempo(position: &Position, square: Square) -> i32 {
    /// No move is noisier than this, as far as the strategy cares.
    const LOUD: u32 = 8;
    /// In a larger region, nobody can tell yet who will move last.
    const SMALL_REGION: u32 = 9;
    let loudness = |at: &Position, square: Square| {
        let risky = heuristics::beside_empty_corners(at).contains(square);
        (if risky { LOUD } else { heuristics::noise(at, square).min(LOUD) }) as i32
    };
    let next = after(position, square);
    let reply = next.legal_squares().into_iter().map(|at| loudness(&next, at)).min();
    let parity = match heuristics::region(position, square).len() {
        size if size > SMALL_REGION => 0,
        size if size % 2 == 1 => 4,
        _ => -4,
    };
    let quiet = reply.unwrap_or(LOUD as i32) - loudness(position, square);
    20 * corners_won(position, square) + quiet + parity
}
