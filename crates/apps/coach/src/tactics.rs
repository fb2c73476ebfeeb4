//! The shapes near corners and edges that players have names for. Reasons and lessons share them.

use montano_core::{Color, Position, Square, SquareSet, Symmetry};
use montano_mcts::heuristics::{self, after};

/// The squares that touch a corner diagonally.
pub(crate) const X_SQUARES: SquareSet = SquareSet(0x0042_0000_0000_4200);
/// The edge squares next to a corner.
pub(crate) const C_SQUARES: SquareSet = SquareSet(0x4281_0000_0000_8142);

/// The eight squares of an edge, once from each of its corners.
fn edges() -> [[Square; 8]; 8] {
    let top = |column: usize| Square::new(column as u8).expect("it is on the first row");
    Symmetry::ALL.map(|turn| std::array::from_fn(|column| turn.square(top(column))))
}

/// The empty corner that `square` touches.
pub(crate) fn empty_corner_at(position: &Position, square: Square) -> Option<Square> {
    let corners = SquareSet::CORNERS & position.board().empty_squares();
    (SquareSet::from(square).neighbours() & corners).first()
}

/// The empty edge squares between two discs of `color`. A disc there is a wedge.
pub(crate) fn gaps(position: &Position, color: Color) -> SquareSet {
    let is_gap = |&[left, gap, right]: &[Square; 3]| {
        [left, gap, right].map(|at| position.disc_at(at)) == [Some(color), None, Some(color)]
    };
    let edges = edges();
    edges
        .iter()
        .flat_map(|edge| edge.array_windows())
        .filter(|it| is_gap(it))
        .map(|it| it[1])
        .collect()
}

/// The discs of each edge on which `color` has five in a row, with both corners and one C-square empty.
pub(crate) fn unbalanced_edges(
    position: &Position,
    color: Color,
) -> impl Iterator<Item = SquareSet> {
    let is_unbalanced = move |edge: &[Square; 8]| {
        (0..8).all(|at| position.disc_at(edge[at]) == (2..7).contains(&at).then_some(color))
    };
    edges().into_iter().filter(is_unbalanced).map(|edge| edge[2..7].iter().copied().collect())
}

/// The six squares between the corners on the long diagonal of an X-square.
pub(crate) fn diagonal(x_square: Square) -> SquareSet {
    let falls = x_square.row() == x_square.column();
    let is_on =
        |at: &Square| if falls { at.row() == at.column() } else { at.row() + at.column() == 7 };
    (!SquareSet::CORNERS).into_iter().filter(is_on).collect()
}

/// Whether the mover can play this X-square of an empty corner, and then holds its whole diagonal, so
/// that the other side cannot take the corner.
pub(crate) fn is_safe_x_square(position: &Position, square: Square) -> bool {
    X_SQUARES.contains(square)
        && empty_corner_at(position, square).is_some()
        && (after(position, square).board().mover & diagonal(square)).is_empty()
}

/// An X-square move that wins the far corner of an edge.
#[derive(Clone, Copy)]
pub(crate) struct StonerTrap {
    /// The later move on the edge. Flipping it back would flip the X-square too.
    pub attack: Square,
    /// The corner that it attacks.
    pub corner: Square,
}

/// The Stoner trap that the mover sets by playing on `square`, if that is one.
pub(crate) fn stoner_trap(position: &Position, square: Square) -> Option<StonerTrap> {
    let near = empty_corner_at(position, square).filter(|_| X_SQUARES.contains(square))?;
    let set = after(position, square);
    if set.legal_squares().contains(near) || !heuristics::open_corners(&set.passed()).is_empty() {
        return None;
    }
    let edges = edges().into_iter().filter(|edge| edge[0] == near);
    let mut attacks = edges.flat_map(|edge| (2..6).map(move |at| (edge[at], edge[7])));
    let works = |&(attack, corner): &(Square, Square)| {
        set.passed().legal_squares().contains(attack) && {
            let sprung = after(&set.passed(), attack);
            let flips_both = |reply| {
                let flips = heuristics::flips(&sprung, reply);
                flips.contains(attack) && flips.contains(square)
            };
            sprung.passed().legal_squares().contains(corner)
                && heuristics::must_give_corner(&sprung)
                && sprung.legal_squares().into_iter().any(flips_both)
        }
    };
    attacks.find(works).map(|(attack, corner)| StonerTrap { attack, corner })
}

/// The X-squares at the open ends of the other side's unbalanced edges.
pub(crate) fn attacks_on_edges(position: &Position) -> SquareSet {
    let open_ends = unbalanced_edges(position, !position.to_move()).map(|discs| {
        let gap = discs.neighbours() & C_SQUARES & position.board().empty_squares();
        let far = (discs & C_SQUARES).neighbours();
        (gap & !far).neighbours() & X_SQUARES
    });
    open_ends.flatten().collect()
}
