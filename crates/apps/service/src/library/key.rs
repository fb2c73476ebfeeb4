//! The number that stands for a position in any orientation. Libraries store it, so it never changes.

use std::sync::LazyLock;

use crc32fast::Hasher;
use montano_core::{Color, Move, Position, kernel::Portable};

/// A forced pass is played first, since the page never shows the position before one.
pub fn settled(position: Position) -> Position {
    position.play(Move::Pass).unwrap_or(position)
}

/// The key of a position that is [`settled`].
pub fn of(position: &Position) -> u32 {
    // A new hasher would ask what the processor can do, for each of millions of positions.
    static EMPTY: LazyLock<Hasher> = LazyLock::new(Hasher::new);
    let board = position.canonical().0.board();
    let mut bytes = [0; 18];
    bytes[..8].copy_from_slice(&board.mover.0.to_le_bytes());
    bytes[8..16].copy_from_slice(&board.opponent.0.to_le_bytes());
    bytes[16..]
        .copy_from_slice(&[u8::from(position.to_move() == Color::White), position.table_tag()]);
    let mut hasher = EMPTY.clone();
    hasher.update(&bytes);
    hasher.finalize()
}

/// Where a legal move leads.
pub fn after(position: &Position, legal: Move) -> Position {
    settled(position.play_unchecked(Portable, legal))
}
