//! Having a [`Batch`] evaluated, and taking the answers into the tree.

use std::future::poll_fn;

use montano_core::{kernel::Kernel, with_kernel};
use smallvec::{SmallVec, smallvec};

use crate::{
    Prediction,
    backup::back_up,
    batch::{Batch, Leaf},
    expand::expand,
    leaf::ask,
    network::Network,
    node::Link,
    worker::Worker,
};

impl<'a, N: Network> Worker<'a, N> {
    /// Has the waiting leaves evaluated, and backs them up.
    pub async fn flush(&mut self) {
        if !N::IS_BATCHED || self.batch.leaves.is_empty() {
            return;
        }
        let (network, Batch { boards, legal, .. }) = (self.network, &self.batch);
        let predictions = poll_fn(|_| {
            let mut out: SmallVec<[_; 1]> = smallvec![Prediction::default(); boards.len()];
            network.poll_batch(boards, legal, &mut out).map(|()| out)
        });
        let predictions = predictions.await;
        let batch = std::mem::take(&mut self.batch);
        with_kernel!(|kernel| self.take_answers(kernel, batch, &predictions));
    }

    #[inline(always)]
    fn take_answers(&mut self, kernel: impl Kernel, batch: Batch<'a>, predictions: &[Prediction]) {
        let Batch { leaves, above, mut paths, collisions, .. } = batch;
        for Leaf { node, position, .. } in &leaves {
            self.tree.prefetch(kernel, position);
            kernel.prefetch(*node);
        }
        for node in &above {
            self.tree
                .siblings(node.children())
                .iter()
                .step_by(4)
                .for_each(|child| kernel.prefetch(child));
        }
        for (Leaf { node, position, needs_value }, answer) in leaves.into_iter().zip(predictions) {
            if needs_value {
                ask(kernel, answer, node, &position, position.legal_squares_with(kernel));
            }
            // The policy comes with the value, and the evaluator is too slow to be asked twice.
            let children = expand(kernel, self, answer, node, &position, -node.evaluation());
            node.set_children(children.unwrap_or(Link::NONE));
        }
        for path in collisions {
            above[path.clone()].iter().for_each(|node| node.set_visits(node.visits() - 1));
            paths.push(path.start + 1..path.end);
        }
        for node in paths.into_iter().flat_map(|path| &above[path]) {
            back_up(node, self.tree.siblings(node.children()), &self.tuning);
        }
    }
}
