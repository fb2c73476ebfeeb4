use montano_core::{Board, Color, Position};

/// `EDAX` and `BOOK`, each as a number.
pub(super) const MAGIC: &[u8; 8] = b"XADEKOOB";
pub(super) const VERSION: u8 = 4;
/// The magic, the version and release, a date, five options, and the number of positions.
pub(super) const HEADER: usize = 42;
/// A position up to its links: two bitboards, four counts, a score with its bounds, the number of
/// links, and the level.
pub(super) const FIXED: usize = 40;
/// A link or a leaf: a score and a move.
pub(super) const LINK: usize = 2;
/// The move of a position that has no leaf.
pub(super) const NO_MOVE: u8 = 65;
/// The score of such a leaf.
pub(super) const NO_SCORE: i8 = -127;

/// A position with this board. A book knows no colours.
pub(super) fn position_of(board: Board) -> Option<Position> {
    Position::from_discs(board.mover, board.opponent, Color::Black).ok()
}
