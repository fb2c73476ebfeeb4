//! Trial searches, which believe the network where it is far from the threshold (as in ProbCut).
//!
//! A trial takes a small part of the time of a proof. It finds where to start the proof, and leaves
//! the moves that will probably decide it in the table.

use montano_core::{Board, kernel::Kernel};
use montano_net::Model;

/// The fewest empty squares at which a trial pays, and the further squares for each further one.
const TRIALS_FROM: u32 = 18;
const EMPTIES_PER_TRIAL: u32 = 4;
/// The fewest empty squares at which a trial asks the network.
const TRUST_FROM: u32 = 11;
/// The discs by which the first trial doubts the network there,
const LEAST_DOUBT: f32 = 6.0;
/// what each later trial adds,
const DOUBT_PER_TRIAL: f32 = 4.0;
/// and what each further empty square adds, since more hangs on a node nearer the root.
const DOUBT_PER_EMPTY: f32 = 0.4;

/// How little a search takes on trust. A result serves any search that is no more rigorous.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rigour(pub u8);

impl Rigour {
    /// Nothing is taken on trust.
    pub const PROOF: Self = Self(7);

    /// The trials that pay before a proof with this many empty squares, the quickest first.
    pub fn trials(empties: u32) -> impl Iterator<Item = Self> {
        let count = empties.checked_sub(TRIALS_FROM).map_or(0, |more| 1 + more / EMPTIES_PER_TRIAL);
        (0..Self::PROOF.0).take(count as usize).map(Self)
    }

    /// What a search of this rigour has below a node with this many empty squares.
    #[inline(always)]
    pub fn at(self, empties: u32) -> Self {
        if empties < TRUST_FROM { Self::PROOF } else { self }
    }

    /// In a trial, a bound on the network's side of `threshold`, if its value is far enough.
    #[inline(always)]
    pub fn presume(
        self,
        kernel: impl Kernel,
        model: &Model,
        board: Board,
        threshold: i32,
    ) -> Option<i32> {
        let empties = board.empty_squares().len();
        if self.at(empties) == Self::PROOF {
            return None;
        }
        let doubt = LEAST_DOUBT
            + DOUBT_PER_TRIAL * f32::from(self.0)
            + DOUBT_PER_EMPTY * (empties - TRUST_FROM) as f32;
        let margin = model.activate(kernel, board).margin(kernel);
        // Bounds are even, and lie just beyond the odd thresholds that they decide.
        let lower = 2 * ((margin - doubt + 65.0) * 0.5) as i32 - 64;
        let upper = 64 - 2 * ((65.0 - margin - doubt) * 0.5) as i32;
        if lower > threshold { Some(lower) } else { (upper < threshold).then_some(upper) }
    }
}
