//! The line after the move played and the line after the best one, side by side.

use montano_core::{Color, Move, Position, Square, SquareSet};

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

    /// The position after its first move.
    pub fn position(&self) -> &Position {
        &self.0[0].after
    }

    pub fn last(&self) -> &Step {
        &self.0[self.0.len() - 1]
    }

    /// Whether `color` takes a corner within `turns` squares after the first.
    pub fn takes_corner(&self, color: Color, turns: usize) -> bool {
        let mut corners = SquareSet::CORNERS.into_iter();
        corners.any(|corner| self.turn_of(color, corner).is_some_and(|turn| turn <= turns))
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

    /// The square played.
    pub fn at(&self) -> Square {
        self.played.0[0].at
    }

    /// The best move's square.
    pub fn better(&self) -> Square {
        self.best.0[0].at
    }

    /// The opponent's answer to the move played, unless it has to pass.
    pub fn reply(&self) -> Option<Square> {
        self.played.0.get(1).filter(|step| step.by() == self.other).map(|step| step.at)
    }

    /// `measure` of the line played, and of the best.
    pub fn both<T>(&self, measure: impl Fn(&Steps) -> T) -> (T, T) {
        (measure(&self.played), measure(&self.best))
    }
}
