//! Which positions and moves of a book matter most.
//!
//! A book is wrong where it cannot tell which moves keep a position's value. So every score is taken
//! as uncertain, and two passes over the book find where that doubt comes from:
//!
//! 1. From the leaves up, each position gets the odds that its value is above each of eight thresholds.
//! 2. From the roots down, each position gets its [`Importance`], and divides that among its moves.
//!
//! As in proof-number search, the work then goes to the leaves on which the open questions depend.

use std::{array::from_fn, sync::LazyLock};

use montano_core::Position;

use super::{
    BookMove,
    draft::{BookDraft, Link, Node},
    entry::Work,
    solves::Solve,
};

/// The lowest threshold, in discs from the even margin that is nearest to a position's value.
/// The others follow two discs apart.
const FIRST_THRESHOLD: f32 = -7.0;
const COUNT: usize = 8;
/// Odds stay within this factor of even, so that their squares fit an `f32`.
const MAX_ODDS: f32 = 1e9;
/// The scale of a score's logistic distribution, as a multiple of its mean error.
const SPREAD: f32 = 0.8;
/// Players also make errors: one that loses `x` discs has the weight `SLIP[0] * exp(-x / SLIP[1])`,
/// where a move that surely keeps the value has 1.
const SLIP: [f32; 2] = [0.1, 1.5];
/// Few players prepare beyond this move, so each later one halves the reach of a line.
const PREPARED_MOVES: u32 = 22;
/// The reach that each root but the first gets, however unsound the line to it is.
const ROOT_REACH: f32 = 0.002;

type Odds = [f32; COUNT];

/// How much a position or a move matters.
#[derive(Clone, Copy, Default)]
pub(crate) struct Importance {
    /// The share of good players' games that come here.
    pub reach: f32,
    /// For each threshold, how much of the doubt about earlier moves depends on that answer.
    doubts: [f32; COUNT],
}

impl Importance {
    pub fn doubt(&self) -> f32 {
        self.doubts.iter().sum()
    }

    pub fn total(&self) -> f32 {
        self.reach + self.doubt()
    }
}

/// The middle of the thresholds of `node`.
fn centre(node: &Node) -> f32 {
    2.0 * (node.best_score() / 2.0).round()
}

/// For each threshold around `centre`, the index of the same one as `child` sees it, if it has it.
fn mirrored(centre: f32, child: &Node) -> [Option<usize>; COUNT] {
    let last = COUNT as isize - 1 - ((centre + self::centre(child)) / 2.0) as isize;
    from_fn(|at| usize::try_from(last - at as isize).ok().filter(|&at| at < COUNT))
}

fn probability(odds: f32) -> f32 {
    odds / (1.0 + odds)
}

/// The scale of the logistic distribution of a score with this much work behind it.
fn scale(work: Work, empties: u32) -> f32 {
    SPREAD * Solve::last(work, empties).map_or(work.error(), |solve| solve.error).max(0.1)
}

/// The odds that a move's true score is above each threshold, by its own score alone.
fn leaf_odds(scored: &BookMove, centre: f32, empties: u32) -> Odds {
    // Each round asks this of every move, so the scales and the odds' fall per threshold are kept.
    static SCALES: LazyLock<Vec<[(f64, f64); 256]>> = LazyLock::new(|| {
        let with_fall = |scale: f32| (scale.into(), libm::exp((-2.0 / scale).into()));
        (0..64).map(|empties| from_fn(|at| with_fall(scale(Work(at as u8), empties)))).collect()
    });
    let (scale, fall) = SCALES[empties as usize][usize::from(scored.work.0)];
    let mut odds = libm::exp(f64::from(scored.discs - centre - FIRST_THRESHOLD) / scale);
    from_fn(|_| {
        let this = odds as f32;
        odds *= fall;
        this.clamp(1.0 / MAX_ODDS, MAX_ODDS)
    })
}

impl BookDraft {
    /// The odds of each move of `node`, given the `odds` of the nodes that they lead to.
    fn move_odds(&self, node: &Node, odds: &[Odds]) -> impl Iterator<Item = Odds> {
        let centre = centre(node);
        node.entry.moves.iter().zip(&node.links).map(move |(scored, &link)| {
            let own = leaf_odds(scored, centre, node.empties_after());
            let Link::Follows(child) = link else { return own };
            let mirrored = mirrored(centre, &self.nodes[child as usize]);
            from_fn(|at| mirrored[at].map_or(own[at], |at| 1.0 / odds[child as usize][at]))
        })
    }

    /// For each node, the odds that its value is above each threshold.
    fn odds(&self) -> Vec<Odds> {
        let mut odds = vec![Odds::default(); self.len()];
        for &number in self.layers.iter().flatten() {
            // Neighbouring moves tend to be misjudged alike, so their odds add up as squares only.
            let squares = (self.move_odds(&self.nodes[number as usize], &odds))
                .fold(Odds::default(), |sum, odds| from_fn(|at| sum[at] + odds[at] * odds[at]));
            odds[number as usize] = squares.map(|sum| sum.sqrt().clamp(1.0 / MAX_ODDS, MAX_ODDS));
        }
        odds
    }

    /// The importance of each node, for games from `roots`. The book must be backed up.
    /// `leaf` gets the node, the index and the importance of each move that leaves the book.
    pub(crate) fn importance(
        &self,
        roots: &[Position],
        mut leaf: impl FnMut(usize, usize, Importance),
    ) -> Vec<Importance> {
        let odds = self.odds();
        let mut importance = vec![Importance::default(); self.len()];
        for (index, root) in roots.iter().enumerate() {
            if let Some(node) = self.find(root) {
                importance[node as usize].reach += if index == 0 { 1.0 } else { ROOT_REACH };
            }
        }
        for number in self.layers.iter().rev().flatten().map(|&number| number as usize) {
            let node = &self.nodes[number];
            let moves: Vec<Odds> = self.move_odds(node, &odds).collect();
            for (index, share) in divide(importance[number], node, odds[number], &moves).enumerate()
            {
                let Some(child) = node.links[index].node() else {
                    leaf(number, index, share);
                    continue;
                };
                importance[child].reach += share.reach;
                let mirrored = mirrored(centre(node), &self.nodes[child]);
                for (at, doubt) in mirrored.into_iter().zip(share.doubts) {
                    at.into_iter().for_each(|at| importance[child].doubts[at] += doubt);
                }
            }
        }
        importance
    }

    /// Its `size` most important positions, for games from the first of `roots`, or else from another.
    /// Every move keeps its score, so the smaller book knows as much about the positions it has.
    #[must_use]
    pub fn cut_to(mut self, size: usize, roots: &[Position]) -> Self {
        self.back_up();
        let importance = self.importance(roots, |_, _, _| {});
        let mut nodes: Vec<_> = importance.iter().map(Importance::total).zip(self.nodes).collect();
        nodes.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.key.cmp(&b.1.key)));
        nodes.into_iter().take(size).map(|(_, node)| (node.position(), node.entry)).collect()
    }
}

/// The importance of each move of `node`, from the node's own and from its and its moves' odds.
fn divide(
    whole: Importance,
    node: &Node,
    odds: Odds,
    moves: &[Odds],
) -> impl Iterator<Item = Importance> {
    // The probability that the value is the margin just above each threshold.
    let above = |at: usize| odds.get(at).map_or(0.0, |&odds| probability(odds));
    let value_is: [f32; COUNT] = from_fn(|at| (above(at) - above(at + 1)).max(0.0));

    let best = node.best_score();
    let weight = |(odds, scored): (&Odds, &BookMove)| {
        let keeps_value: f32 = (0..COUNT).map(|at| value_is[at] * probability(odds[at])).sum();
        keeps_value + SLIP[0] * libm::expf((scored.discs - best) / SLIP[1])
    };
    let weights: Vec<f32> = moves.iter().zip(&node.entry.moves).map(weight).collect();
    let is_prepared = 60_u32.saturating_sub(node.empties()) < PREPARED_MOVES;
    let onward = whole.reach * if is_prepared { 1.0 } else { 0.5 } / weights.iter().sum::<f32>();

    moves.iter().zip(weights).map(move |(of_move, weight)| Importance {
        reach: onward * weight,
        doubts: from_fn(|at| {
            let (part, keeps) = (of_move[at] / odds[at], probability(of_move[at]));
            whole.doubts[at] * part * part + whole.reach * value_is[at] * keeps * (1.0 - keeps)
        }),
    })
}
