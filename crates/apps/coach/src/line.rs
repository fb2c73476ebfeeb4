//! The play that the search expects after a move.

use std::fmt;

use montano_core::{Move, Position, kernel::Portable};
use montano_mcts::Analysis;

/// Every square, and a pass before each.
const MAX_PLIES: usize = 128;
/// The squares of a line that is not proved. One that is goes on to the end of the game.
pub(crate) const LINE_SQUARES: u32 = 12;
/// A first move that leads the next best by this many discs is clearly the best.
const CLEAR_LEAD: f32 = 2.0;

/// A line of play, passes included. It has no heap, so that a reviewed move can be copied.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Line {
    moves: [Move; MAX_PLIES],
    length: u8,
    /// Whether its first move is proved to be a best one, is forced, or leads clearly.
    pub is_clear: bool,
}

impl Line {
    pub fn new(line: &[Move], is_clear: bool) -> Self {
        let mut moves = [Move::Pass; MAX_PLIES];
        moves[..line.len()].copy_from_slice(line);
        Self { moves, length: line.len() as u8, is_clear }
    }

    /// The line of a search, or only its choice if it has none.
    pub fn of(found: &Analysis) -> Self {
        let is_clear = match &found.moves[..] {
            [best, next, ..] if !found.score.is_exact() => {
                best.score.discs() - next.score.discs() >= CLEAR_LEAD
            }
            _ => true,
        };
        let choice = found.best();
        Self::new(if found.line.is_empty() { choice.as_slice() } else { &found.line }, is_clear)
    }

    /// This line of `position`, cut short if it would end the game with another margin than `score`.
    pub fn bearing_out(mut self, position: &Position, score: f32) -> Self {
        let end =
            self.moves().iter().fold(*position, |at, &play| at.play_unchecked(Portable, play));
        if end
            .result_for(position.to_move())
            .is_some_and(|margin| (f32::from(margin) - score).abs() > 1.0)
        {
            self.length = self.length.saturating_sub(1).min(LINE_SQUARES as u8);
        }
        self
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.length.into()]
    }
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Move::transcript(self.moves()).fmt(f)
    }
}
