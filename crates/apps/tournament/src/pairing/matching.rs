use std::convert::Infallible;

use montano_core::derive_seed;
use rustworkx_core::{max_weight_matching::max_weight_matching, petgraph::graph::UnGraph};

/// Random tie-breaks are below 2 to this power.
const TIE_BREAK_BITS: u32 = 24;
/// One unit of cost outweighs the tie-breaks of all tables.
const UNIT: i128 = (crate::MAX_PLAYERS as i128) << TIE_BREAK_BITS;

/// As many pairs of the numbers below `count` as can be, at the least cost in all, in order. A
/// pair without a cost is forbidden. Chance decides between equals, so that the answer depends on
/// `seed` and not on the library.
pub(super) fn cheapest(
    count: usize,
    seed: u64,
    cost: impl Fn(usize, usize) -> Option<i128>,
) -> Vec<[usize; 2]> {
    let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
    let edges = pairs.filter_map(|(a, b)| {
        let tie_break = derive_seed(seed, (a * count + b) as u64) >> (64 - TIE_BREAK_BITS);
        Some((a as u32, b as u32, cost(a, b)? * UNIT + i128::from(tie_break)))
    });
    let graph = UnGraph::<(), i128>::from_edges(edges);
    let dearest = graph.edge_weights().copied().max().unwrap_or(0);
    let Ok(matching) = max_weight_matching(
        &graph,
        true,
        |edge| Ok::<_, Infallible>(dearest + 1 - edge.weight()),
        false,
    );
    let mut pairs: Vec<_> = matching.into_iter().map(|(a, b)| [a.min(b), a.max(b)]).collect();
    pairs.sort_unstable();
    pairs
}
