//! Which null-window search to run next.

use montano_core::Square;

/// How much of a score is wanted.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    Margin,
    /// Only whether it is a win, a draw or a loss.
    Outcome,
}

/// Even bounds on a score, and where to ask next.
pub(crate) struct Window {
    pub lower: i32,
    pub upper: i32,
    /// A move to prefer among equals.
    pub first: Option<Square>,
    next: i32,
    /// No threshold further from zero than this is worth a search.
    widest: i32,
}

impl Window {
    #[inline(always)]
    pub fn new(goal: Goal, guess: f32, lower: i32, upper: i32) -> Self {
        let widest = match goal {
            Goal::Margin => 65,
            Goal::Outcome => 1,
        };
        Self {
            lower,
            upper,
            first: None,
            next: guess.clamp(-64.0, 64.0).floor() as i32 | 1,
            widest,
        }
    }

    /// The odd threshold of the next search, unless the goal is reached.
    #[inline(always)]
    pub fn threshold(&self) -> Option<i32> {
        let (min, max) = ((self.lower + 1).max(-self.widest), (self.upper - 1).min(self.widest));
        (min <= max).then(|| self.next.clamp(min, max))
    }

    /// A guess to start another search from.
    pub fn estimate(&self) -> f32 {
        (if self.lower >= self.upper { self.lower } else { self.next }) as f32
    }

    /// Takes in the bound that a search around `threshold` gave.
    #[inline(always)]
    pub fn update(&mut self, threshold: i32, score: i32) {
        if score > threshold {
            (self.lower, self.next) = (score, score + 1);
        } else {
            (self.upper, self.next) = (score, score - 1);
        }
    }
}
