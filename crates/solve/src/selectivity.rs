//! Selective searches (Multi-ProbCut).
//!
//! A shallow search predicts a node's score, with an error whose size has been measured. Where the
//! prediction is several such errors beyond the threshold, the node is cut off unsearched.

use montano_core::{Board, kernel::Kernel};

use crate::{
    fitted::{DEVIATION, MEAN_ERROR, RIGHT},
    lookahead::{Lookahead, PARTS, PLY},
};

/// For each level, the standard deviations by which a prediction must pass the threshold.
const DEVIATIONS: [f32; 7] = [0.42, 0.75, 1.12, 1.5, 1.92, 2.43, 3.1];
/// What each empty square adds to that margin, as a share of it. A wrong cut near the root is far
/// more likely to change the result.
const RISK_PER_EMPTY: f32 = 0.025;
/// The fewest empty squares at which there are cuts,
const CUTS_FROM: u32 = 11;
/// and the depth that each further one adds to the shallow search.
const DEPTH_PER_EMPTY: f32 = 0.55;
/// The network's value alone decides if it is beyond the margin by this many discs, and by this many
/// for each further empty square. A cut that skips the shallow search saves little.
const STATIC_MARGIN: (f32, f32) = (6.0, 0.6);
/// A value that is this many discs short of the margin is not worth the shallow search.
const HOPELESS: f32 = 3.0;

/// The fewest empty squares at which a selective search pays before a proof, and the further
/// squares for each further one.
const PAYS_FROM: u32 = 16;
const EMPTIES_PER_LEVEL: u32 = 3;

/// A level of selectivity. A higher one cuts less, and its results serve all lower ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Selectivity(pub(crate) u8);

impl Selectivity {
    /// Every level short of a proof, the quickest first.
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    /// No cuts.
    pub(crate) const PROOF: Self = Self(7);

    /// How often its result is exactly right, in percent, as measured in hard positions.
    pub fn confidence(self) -> u8 {
        RIGHT[usize::from(self.0)]
    }

    /// The mean distance of its result from the exact score in those positions, in discs.
    pub fn usual_error(self) -> f32 {
        MEAN_ERROR[usize::from(self.0)]
    }

    /// About the [work](crate::Stop::is_due) of this level and all before it, in an even position.
    pub fn cost(self, empties: u32) -> f64 {
        let at_22 = 36_000.0 * f64::from(1 << self.0);
        // `powi` may round differently on another platform, and this decides what is searched.
        (0..empties).fold(at_22 / 30_948.5, |cost, _| cost * 1.6)
    }

    /// The levels that pay before a proof with this many empty squares, the quickest first.
    pub(crate) fn before_proof(empties: u32) -> impl Iterator<Item = Self> {
        let count = empties.checked_sub(PAYS_FROM).map_or(0, |more| 1 + more / EMPTIES_PER_LEVEL);
        Self::ALL.into_iter().skip(2).take(count as usize)
    }

    /// What a search at this level has below a node with this many empty squares.
    #[inline(always)]
    pub(crate) fn at(self, empties: u32) -> Self {
        if empties < CUTS_FROM { Self::PROOF } else { self }
    }

    /// A bound on one side of `threshold`, if the score is very likely on that side.
    #[inline(always)]
    pub(crate) fn cut<K: Kernel>(
        self,
        lookahead: &mut Lookahead<K>,
        board: Board,
        threshold: i32,
    ) -> Option<i32> {
        let empties = board.empty_squares().len();
        let beyond = (empties - CUTS_FROM) as f32;
        let plies = (beyond + 0.5) * DEPTH_PER_EMPTY;
        let deviation =
            (DEVIATION[0] + DEVIATION[1] * empties as f32 + DEVIATION[2] * plies.sqrt()).max(2.0);
        let margin = DEVIATIONS[usize::from(self.0)] * deviation * (0.85 + RISK_PER_EMPTY * beyond);
        let parts = |discs: f32| (discs * lookahead.error_scale * PARTS as f32) as i32;
        let [wide, near, margin] =
            [margin + STATIC_MARGIN.0 + STATIC_MARGIN.1 * beyond, margin - HOPELESS, margin]
                .map(parts);

        let lead = lookahead.value(board) - threshold * PARTS;
        // Bounds are even, and lie just beyond the odd thresholds that they decide.
        let bound = |side: i32, excess: i32| threshold + side * (1 + excess / (2 * PARTS) * 2);
        if lead.abs() > wide {
            return Some(bound(lead.signum(), lead.abs() - wide));
        }
        for side in if lead >= 0 { [1, -1] } else { [-1, 1] } {
            if side * lead > near {
                let bar = threshold * PARTS + side * margin;
                let (alpha, beta) = if side > 0 { (bar - 1, bar) } else { (bar, bar + 1) };
                let excess = side
                    * (lookahead.search(board, (plies * PLY as f32) as i32, alpha, beta) - bar);
                if excess >= 0 {
                    return Some(bound(side, excess));
                }
            }
        }
        None
    }
}
