//! The line after the move played and the line after the best one, side by side.

use montano_core::{Color, Margin, Move, Position, Square, SquareSet};
use montano_mcts::heuristics;

/// A square of a line, with the positions before and after it.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub before: Position,
    pub at: Square,
    pub after: Position,
}

impl Step {
    pub fn by(&self) -> Color {
        self.before.to_move()
    }

    pub fn flips(&self) -> SquareSet {
        heuristics::flips(&self.before, self.at)
    }
}

/// The squares of a line, of which there is at least one.
pub(super) struct Steps(pub Vec<Step>);

impl Steps {
    fn new(start: &Position, line: &[Move]) -> Option<Self> {
        line.first()?.square()?;
        let (mut before, mut steps) = (*start, Vec::new());
        for &play in line {
            let Ok(after) = before.play(play) else { break };
            steps.extend(play.square().map(|at| Step { before, at, after }));
            before = after;
        }
        (!steps.is_empty()).then_some(Self(steps))
    }

    pub fn first(&self) -> &Step {
        &self.0[0]
    }

    pub fn last(&self) -> &Step {
        &self.0[self.0.len() - 1]
    }

    /// The position `turns` squares after the first, or the last if the line is shorter.
    pub fn after(&self, turns: usize) -> &Position {
        &self.0.get(turns).unwrap_or(self.last()).after
    }

    /// How many squares after the first `color` plays on `square`.
    pub fn turn_of(&self, color: Color, square: Square) -> Option<usize> {
        self.0.iter().position(|step| step.at == square && step.by() == color)
    }
}

pub(super) struct Lines {
    pub start: Position,
    /// The side that erred, and its opponent.
    pub own: Color,
    pub other: Color,
    pub played: Steps,
    pub best: Steps,
}

impl Lines {
    /// Nothing unless each starts with a legal square.
    pub fn new(start: &Position, played: &[Move], best: &[Move]) -> Option<Self> {
        let (own, played, best) =
            (start.to_move(), Steps::new(start, played)?, Steps::new(start, best)?);
        Some(Self { start: *start, own, other: !own, played, best })
    }

    /// The best move's square.
    pub fn better(&self) -> Square {
        self.best.first().at
    }

    /// `measure` of the line played, and of the best.
    pub fn both<T>(&self, measure: impl Fn(&Steps) -> T) -> (T, T) {
        (measure(&self.played), measure(&self.best))
    }

    /// The squares after the first that both lines have.
    pub fn turns(&self) -> usize {
        self.played.0.len().min(self.best.0.len()) - 1
    }

    /// The discs by which the line played ends worse, if both end the game and it does.
    pub fn final_loss(&self) -> Option<i32> {
        let (played, best) = self.both(|line| line.last().after.result_for(self.own));
        Some(best.map(Margin::discs)? - played.map(Margin::discs)?).filter(|&loss| loss > 0)
    }

    /// How much smaller the erring side's lead on `squares` is, `turns` into the line played.
    pub fn lost_on(&self, squares: SquareSet, turns: usize) -> i32 {
        let (played, best) = self.both(|line| {
            let held = |color| (line.after(turns).discs(color) & squares).len() as i32;
            held(self.own) - held(self.other)
        });
        best - played
    }
}

/// A number of turns that is the end of any line.
pub(super) const END: usize = usize::MAX;
