//! What a person reads off a board without searching. The strategies play by it, and the coach
//! explains with it.

use montano_core::{Color, Move, Position, Square, SquareSet, kernel::Portable};

/// The 28 squares along the border.
pub const EDGES: SquareSet = SquareSet(0xff81_8181_8181_81ff);

/// The position after the mover plays on `square`, which must be legal.
pub fn after(position: &Position, square: Square) -> Position {
    position.play_unchecked(Portable, Move::Place(square))
}

/// The discs that the mover would flip from `square`.
pub fn flips(position: &Position, square: Square) -> SquareSet {
    position.board().flips(Portable, square)
}

/// Where `color` could play if it were its turn.
pub fn moves(position: &Position, color: Color) -> SquareSet {
    facing(position, color).legal_squares()
}

/// Discs of `color` that can never be flipped.
pub fn stable(position: &Position, color: Color) -> SquareSet {
    facing(position, color).board().stable_discs()
}

/// The discs of `color` that touch an empty square.
pub fn frontier(position: &Position, color: Color) -> SquareSet {
    position.discs(color) & position.board().empty_squares().neighbours()
}

/// The squares that touch an empty corner. A disc there may open the way to it.
pub fn beside_empty_corners(position: &Position) -> SquareSet {
    (position.board().empty_squares() & SquareSet::CORNERS).neighbours()
}

/// The corners that the mover can take.
pub fn open_corners(position: &Position) -> SquareSet {
    position.legal_squares() & SquareSet::CORNERS
}

/// The mover's moves after which the other side cannot take a corner.
pub fn corner_savers(position: &Position) -> SquareSet {
    let moves = position.legal_squares().into_iter();
    moves.filter(|&at| open_corners(&after(position, at)).is_empty()).collect()
}

/// Whether the mover has moves, and each lets the other side take a corner.
pub fn must_give_corner(position: &Position) -> bool {
    !position.legal_squares().is_empty() && corner_savers(position).is_empty()
}

/// How many more edge discs `color`, which has just moved, has than the other side, after the
/// reply on an edge that does most against that.
pub fn edge_lead(position: &Position, color: Color) -> i32 {
    let held = |at: &Position, side| (at.discs(side) & EDGES).len() as i32;
    let lead = |at: &Position| held(at, color) - held(at, !color);
    let replies = (position.legal_squares() & EDGES).into_iter();
    replies.map(|at| lead(&after(position, at))).min().unwrap_or_else(|| lead(position))
}

/// The empty squares that touch the discs which a move on `square` flips. A quiet move has few,
/// and so gives the other side few new moves.
pub fn noise(position: &Position, square: Square) -> u32 {
    let empty = position.board().empty_squares() ^ square.into();
    (flips(position, square).neighbours() & empty).len()
}

/// The mover's moves with the least [`noise`].
pub fn quietest(position: &Position) -> SquareSet {
    highest(position.legal_squares(), |at| -(noise(position, at) as i32))
}

/// The empty squares that are joined to the empty `square`, also diagonally.
pub fn region(position: &Position, square: Square) -> SquareSet {
    let (empty, mut region) = (position.board().empty_squares(), SquareSet::from(square));
    loop {
        let grown = region | region.neighbours() & empty;
        if grown == region {
            return region;
        }
        region = grown;
    }
}

/// The squares of `among` that `rate` puts highest.
pub fn highest(among: SquareSet, rate: impl Fn(Square) -> i32) -> SquareSet {
    let rated: Vec<(Square, i32)> = among.into_iter().map(|at| (at, rate(at))).collect();
    let top = rated.iter().map(|&(_, rating)| rating).max();
    rated.into_iter().filter(|&(_, rating)| Some(rating) == top).map(|(at, _)| at).collect()
}

fn facing(position: &Position, color: Color) -> Position {
    if position.to_move() == color { *position } else { position.passed() }
}
