//! MultiPV: the root of an analysis, where every move must be searched well enough to get a score.

use montano_core::{Position, Symmetry, kernel::Kernel};

use crate::{backup::back_up, network::Network, node::Node, select::Selection, worker::Worker};

/// For each move of a position, the index of its mirror image that has had the most visits, and
/// the symmetry that takes that one to it. Only a symmetric board has moves that share one.
pub(crate) fn originals(position: &Position, moves: &[Node]) -> Vec<(usize, Symmetry)> {
    let own = Symmetry::ALL.into_iter().filter(|&turn| position.transformed(turn) == *position);
    let symmetries: Vec<_> = own.collect();
    let original = |node: &Node| {
        let images = symmetries.iter().filter_map(|&turn| {
            let index =
                moves.iter().position(|other| other.play().transformed(turn) == node.play());
            Some((index?, turn))
        });
        let first = images.min_by_key(|&(index, _)| (u32::MAX - moves[index].visits(), index));
        first.expect("a move is its own image")
    };
    moves.iter().map(original).collect()
}

impl<'a, N: Network> Worker<'a, N> {
    /// Runs `sims` simulations through those children of `root` whose indices are `among`, or
    /// fewer if all of them are proven, and returns their number.
    #[inline(always)]
    pub fn multi_pv(
        &mut self,
        kernel: impl Kernel,
        (root, at): (&'a Node, &Position),
        among: &[usize],
        sims: u32,
    ) -> u32 {
        let (children, mut done) = (self.tree.siblings(root.children()), 0);
        while done < sims {
            let mut selection = Selection::of_all(root.visits(), &self.tuning);
            let mut open = among.iter().filter(|&&index| !children[index].is_proven()).peekable();
            if open.peek().is_none() {
                break;
            }
            for &index in open {
                let child = &children[index];
                selection.offer(index, child.value(), child.prior(), child.visits(), 0);
            }
            let child = &children[selection.index()];
            let burst = 1 + (child.visits() as f32 * self.tuning.burst) as u32;
            let position = at.play_unchecked(kernel, child.play());
            let more = self.visit(kernel, child, &position, burst.min(sims - done));
            root.set_visits(root.visits().saturating_add(more));
            done += more;
        }
        back_up(root, children, &self.tuning);
        self.batch.pass(root);
        done
    }
}
