//! Selective searches, which cut off where the network's value is far from the threshold (ProbCut).
//!
//! One takes a small part of the time of a proof. It finds where to start the proof, and leaves the
//! moves that will probably decide it in the table.

use montano_core::{Board, kernel::Kernel};
use montano_net::Model;

/// The fewest empty squares at which a selective search pays before a proof, and the further
/// squares for each further one.
const PAYS_FROM: u32 = 18;
const EMPTIES_PER_LEVEL: u32 = 4;
/// The fewest empty squares at which there are cuts.
const CUTS_FROM: u32 = 11;
/// The discs by which the value must pass the threshold there at the first level,
const MIN_MARGIN: f32 = 6.0;
/// what each later level adds,
const MARGIN_PER_LEVEL: f32 = 4.0;
/// and what each further empty square adds, since more hangs on a node nearer the root.
const MARGIN_PER_EMPTY: f32 = 0.4;

/// For each level, how often in percent the built-in model's value errs by less than its margin in
/// the direction that would make a cut wrong, in the positions that a solve visits.
const CONFIDENCES: [u8; 4] = [87, 95, 98, 99];

/// A level of selectivity. A higher one cuts less, and its results serve all lower ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Selectivity(pub(crate) u8);

impl Selectivity {
    /// No cuts.
    pub(crate) const PROOF: Self = Self(7);

    /// Every level short of a proof, the quickest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CONFIDENCES.len() as u8).map(Self)
    }

    /// How sure each of its cuts is, in percent.
    pub fn confidence(self) -> u8 {
        CONFIDENCES[usize::from(self.0)]
    }

    /// The levels that pay before a proof with this many empty squares, the quickest first.
    pub(crate) fn before_proof(empties: u32) -> impl Iterator<Item = Self> {
        let count = empties.checked_sub(PAYS_FROM).map_or(0, |more| 1 + more / EMPTIES_PER_LEVEL);
        (0..Self::PROOF.0).take(count as usize).map(Self)
    }

    /// What a search at this level has below a node with this many empty squares.
    #[inline(always)]
    pub(crate) fn at(self, empties: u32) -> Self {
        if empties < CUTS_FROM { Self::PROOF } else { self }
    }

    /// A bound on the network's side of `threshold`, if its value is far enough.
    #[inline(always)]
    pub(crate) fn cut(
        self,
        kernel: impl Kernel,
        model: &Model,
        board: Board,
        threshold: i32,
    ) -> Option<i32> {
        let margin = MIN_MARGIN
            + MARGIN_PER_LEVEL * f32::from(self.0)
            + MARGIN_PER_EMPTY * (board.empty_squares().len() - CUTS_FROM) as f32;
        let value = model.activate(kernel, board).margin(kernel);
        // Bounds are even, and lie just beyond the odd thresholds that they decide.
        let lower = 2 * ((value - margin + 65.0) * 0.5) as i32 - 64;
        let upper = 64 - 2 * ((65.0 - value - margin) * 0.5) as i32;
        if lower > threshold { Some(lower) } else { (upper < threshold).then_some(upper) }
    }
}
