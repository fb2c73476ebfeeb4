//! Simulations: down from the root to a leaf, and back up.
//!
//! One more visit hardly changes the choices at a node that has had thousands. So a child is
//! given a *burst* of simulations, in proportion to its visits, and the node above it is backed
//! up once for them all. That spares most of the way to each leaf, and keeps threads out of each
//! other's cache lines.

use montano_core::{Position, kernel::Kernel};

use crate::{
    backup::back_up,
    expand::expand,
    leaf::evaluate,
    network::Network,
    node::{Link, Node},
    select,
    worker::Worker,
};

impl<'a, N: Network> Worker<'a, N> {
    /// Runs `sims` simulations through a node that has a value, or fewer if it is proven or cannot
    /// be expanded, and returns their number.
    ///
    /// A node gets its value on its first visit, and its children on its second.
    pub fn visit<K: Kernel>(&mut self, kernel: K, node: &'a Node, at: &Position, sims: u32) -> u32 {
        kernel.enter(
            #[inline(always)]
            move || {
                let (visits, mut link) = (node.visits(), node.children());
                if node.is_proven() {
                    node.set_visits(visits.saturating_add(1));
                    return 1;
                }
                if link == Link::NONE {
                    let new = expand(kernel, self, self.network, node, at, -node.evaluation());
                    let Some(new) = new else { return 1 };
                    node.set_children(new);
                    link = new;
                }
                let children = self.tree.siblings(link);
                node.set_visits(visits.saturating_add(sims));
                if children.is_empty() {
                    // The solver has given it its value, or it waits for one.
                    if N::IS_BATCHED && link == Link::WAITING {
                        self.batch.collide(node);
                    }
                    return sims;
                }
                // Another thread may have gone where the last backup points.
                let known = children.get(node.next()).filter(|_| !self.shared);
                let mut next =
                    known.unwrap_or_else(|| select::explore(node, children, &self.tuning));
                if self.shared {
                    // Steers the other threads elsewhere, until the backup recomputes the value.
                    let loss = self.tuning.virtual_loss / (visits as f32).sqrt();
                    node.set_value(node.value() - loss);
                }

                let mut left = sims;
                loop {
                    let position = at.play_unchecked(kernel, next.play());
                    left -= match next.visits() {
                        0 => {
                            evaluate(kernel, self, next, &position);
                            1
                        }
                        visits => {
                            let burst = 1 + (visits as f32 * self.tuning.burst) as u32;
                            self.visit(kernel, next, &position, burst.min(left))
                        }
                    };
                    back_up(node, children, &self.tuning);
                    if N::IS_BATCHED {
                        self.batch.pass(node);
                    }
                    if left == 0 {
                        return sims;
                    }
                    if node.is_proven() {
                        node.set_visits(node.visits().saturating_sub(left).max(1));
                        return sims - left;
                    }
                    next = match children.get(node.next()) {
                        Some(child) => child,
                        None => select::explore(node, children, &self.tuning),
                    };
                }
            },
        )
    }
}
