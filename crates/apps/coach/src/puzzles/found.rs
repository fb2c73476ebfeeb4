//! Finding the puzzles in the end of a game.

use std::ops::RangeInclusive;

use montano_core::{Move, Position, Square, kernel::Portable};
use montano_formats::Record;
use montano_solve::{Limit, Solver};

use super::Puzzle;

/// Which positions of a game become puzzles. Each has a wrong move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finder {
    /// Their empty squares.
    pub empties: RangeInclusive<u32>,
    /// The discs that the move in the game must have lost. With 0 it may have been right.
    pub min_loss: u32,
}

/// A puzzle from a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// The puzzle, in which every score is exact.
    pub puzzle: Puzzle,
    /// The move of the game, unless it stops here.
    pub played: Option<Square>,
    /// That move's number from 1, without passes.
    pub number: u32,
}

impl Finder {
    /// Takes every mistake with these empty squares.
    pub fn new(empties: RangeInclusive<u32>) -> Self {
        Self { empties, min_loss: 1 }
    }

    /// The game's puzzles in their order: the mistakes after any given opening, and the last
    /// position if the game is not over. Only positions that `is_wanted` are solved.
    pub fn find(
        &self,
        record: &Record,
        solver: &Solver,
        is_wanted: impl Fn(&Position) -> bool,
    ) -> Vec<Found> {
        let game = &record.game;
        let last = game.position().play(Move::Pass).unwrap_or(game.position());
        let plies = game.plies().skip(record.given).map(|(at, played)| (at, played.square()));
        let choices = plies.chain([(last, None)]).filter(|(at, _)| {
            self.empties.contains(&at.empties()) && at.legal_squares().len() > 1 && is_wanted(at)
        });
        let found = choices.filter_map(|(at, played)| {
            // Two proofs show that a move was right, which most are.
            let margin = |position: &Position| solver.prove(position, 0.0, &Limit::NONE).lower;
            let loss = |play: Square| {
                margin(&at).discs() + margin(&at.play_unchecked(Portable, play.into())).discs()
            };
            if played.is_some_and(|play| loss(play).unsigned_abs() < self.min_loss) {
                return None;
            }
            let puzzle = Puzzle::solved(&at, solver).filter(Puzzle::has_wrong_move)?;
            Some(Found { puzzle, played, number: game.start().empties() - at.empties() + 1 })
        });
        found.collect()
    }
}
