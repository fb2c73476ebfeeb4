//! The null-window search.
//!
//! Final margins are even, so a search asks on which side of an odd `threshold` the score lies.
//! It answers with a bound on that side: a lower bound above it, or an upper bound below it.

use arrayvec::ArrayVec;
use montano_core::{Square, SquareSet, kernel::Kernel};

use crate::{
    lookahead::Lookahead,
    node::Node,
    order::{self, Candidate, Candidates},
    selectivity::Selectivity,
    shallow,
    shared::{POLL_INTERVAL, SHARE_FROM, SharedState},
    table::{Entry, MAIN_FROM, Tables},
};

/// The fewest empty squares at which every child is looked up before any is searched.
const LOOK_UP_CHILDREN_FROM: u32 = 13;

/// Why a search ended without its answer.
#[derive(Clone, Copy)]
pub(crate) enum Interruption {
    /// Time is up, or another thread has answered at the root.
    Stopped,
    /// Another thread has decided the node at this depth of the path.
    Decided { depth: u8, score: i8 },
}

/// One thread's search.
pub(crate) struct Search<'a, K, N> {
    kernel: K,
    tables: Tables<'a>,
    lookahead: Option<Lookahead<'a, K>>,
    shared: &'a SharedState<'a>,
    selectivity: Selectivity,
    /// The shared nodes being searched, outermost first, with their thresholds.
    path: ArrayVec<(N, i32), 64>,
    /// The nodes that had been visited at the last poll.
    polled: u64,
    nodes: u64,
}

impl<'a, K: Kernel, N: Node> Search<'a, K, N> {
    pub fn new(
        kernel: K,
        tables: Tables<'a>,
        lookahead: Option<Lookahead<'a, K>>,
        shared: &'a SharedState<'a>,
        selectivity: Selectivity,
    ) -> Self {
        Self {
            kernel,
            tables,
            lookahead,
            shared,
            selectivity,
            path: ArrayVec::new(),
            polled: 0,
            nodes: 0,
        }
    }

    /// Reports the last of its work to the shared state, and returns the nodes visited.
    pub fn finish(self) -> u64 {
        self.shared.should_stop(self.unreported_work());
        self.nodes
    }

    #[inline(always)]
    fn unreported_work(&self) -> u64 {
        self.nodes - self.polled + self.lookahead.as_ref().map_or(0, |lookahead| lookahead.work)
    }

    /// The bound of a node that has a legal square, with the move that gives it.
    /// `first` gets the credit if it reaches the threshold.
    pub fn root(
        &mut self,
        node: N,
        threshold: i32,
        first: Option<Square>,
    ) -> Result<(i32, Square), Interruption> {
        self.nodes += 1;
        if let Some(square) = first
            && let score = -self.deep(node.child(self.kernel, square), -threshold)?
            && score > threshold
        {
            return Ok((score, square));
        }
        let hint = self.known(node).map(|entry| entry.best);
        self.kernel.enter(
            #[inline(always)]
            || self.branch(node, threshold, node.squares(self.kernel), hint),
        )
    }

    #[inline(always)]
    fn known(&self, node: N) -> Option<Entry> {
        self.tables.of(node.board().empty_squares().len())?.get(node)
    }

    #[inline(always)]
    fn any(&mut self, node: N, threshold: i32) -> Result<i32, Interruption> {
        if N::IS_BOARD && node.board().empty_squares().len() <= shallow::MAX_EMPTIES {
            Ok(shallow::search(self.kernel, node.board(), threshold, &mut self.nodes))
        } else {
            self.deep(node, threshold)
        }
    }

    fn deep(&mut self, node: N, threshold: i32) -> Result<i32, Interruption> {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                let empties = node.board().empty_squares().len();
                if let Some(bound) = shallow::stability_bound(node.board(), threshold) {
                    return Ok(bound);
                }
                let squares = node.squares(self.kernel);
                if squares.is_empty() {
                    return if node.pass().squares(self.kernel).is_empty() {
                        Ok(node.board().final_margin().discs())
                    } else {
                        self.deep(node.pass(), -threshold).map(|score| -score)
                    };
                }
                let known = self.known(node);
                if let Some(bound) =
                    known.and_then(|entry| entry.cutoff(threshold, self.selectivity))
                {
                    return Ok(bound);
                }
                if self.selectivity.at(empties) != Selectivity::PROOF
                    && let Some(lookahead) = &mut self.lookahead
                {
                    let bound = self.selectivity.cut(lookahead, node.board(), threshold);
                    if lookahead.is_stopped {
                        return Err(Interruption::Stopped);
                    } else if let Some(bound) = bound {
                        return Ok(bound);
                    }
                }
                if self.unreported_work() >= POLL_INTERVAL {
                    self.poll()?;
                }

                let is_shared = empties >= SHARE_FROM && self.shared.is_shared();
                if is_shared {
                    self.path.push((node, threshold));
                }
                let outcome = self.branch(node, threshold, squares, known.map(|entry| entry.best));
                if is_shared {
                    self.path.pop();
                    if let Err(Interruption::Decided { depth, score }) = outcome
                        && usize::from(depth) == self.path.len()
                    {
                        return Ok(score.into());
                    }
                }
                outcome.map(|(score, _)| score)
            },
        )
    }

    /// Searches the moves of `node`, and records the result.
    #[inline(always)]
    fn branch(
        &mut self,
        node: N,
        threshold: i32,
        squares: SquareSet,
        hint: Option<u8>,
    ) -> Result<(i32, Square), Interruption> {
        let empties = node.board().empty_squares().len();
        let mut candidates = Candidates::new();
        for square in squares {
            let child = node.child(self.kernel, square);
            if empties > MAIN_FROM {
                self.tables.main.prefetch(self.kernel, child);
            }
            candidates.push(Candidate {
                child,
                square,
                rank: order::by_replies(child.squares(self.kernel)),
            });
        }

        let mut best = (i32::MIN, candidates[0].square);
        if empties >= LOOK_UP_CHILDREN_FROM {
            // A closure would not be compiled for the kernel.
            let mut kept = 0;
            for index in 0..candidates.len() {
                let candidate = candidates[index];
                let known = self.known(candidate.child);
                match known.and_then(|entry| entry.cutoff(-threshold, self.selectivity)) {
                    Some(score) if -score > best.0 => best = (-score, candidate.square),
                    Some(_) => {}
                    None => (candidates[kept], kept) = (candidate, kept + 1),
                }
            }
            candidates.truncate(kept);
        }
        let is_shared = empties >= SHARE_FROM && self.shared.is_shared();
        // The move that decided the node before is likely to again, which spares ranking.
        if let Some(at) = candidates.iter().position(|c| Some(c.square.index() as u8) == hint) {
            best = self.try_in_order(&mut [candidates.remove(at)], threshold, best, is_shared)?;
        }
        if best.0 < threshold {
            if candidates.len() > 1 {
                let (lookahead, is_selective) =
                    (self.lookahead.as_mut(), self.selectivity.at(empties) != Selectivity::PROOF);
                order::rank(
                    self.kernel,
                    lookahead,
                    (node.board(), threshold),
                    is_selective,
                    &mut candidates,
                );
            }
            best = self.try_in_order(&mut candidates, threshold, best, is_shared)?;
        }
        if let Some(table) = self.tables.of(empties) {
            table.record(node, self.selectivity.at(empties), threshold, best);
        }
        Ok(best)
    }

    #[inline(always)]
    fn try_in_order(
        &mut self,
        candidates: &mut [Candidate<N>],
        threshold: i32,
        mut best: (i32, Square),
        is_shared: bool,
    ) -> Result<(i32, Square), Interruption> {
        /// The rank of a move that was deferred because another thread had it.
        const DEFERRED: i32 = i32::MIN;
        let mut tried = 0;
        while tried < candidates.len() && best.0 < threshold {
            order::bring_best_forward(&mut candidates[tried..]);
            let Candidate { child, square, rank } = candidates[tried];
            if is_shared {
                // All threads join in on the first move, which usually decides the node.
                if tried > 0 && rank != DEFERRED && self.shared.is_busy(child.board()) {
                    candidates[tried].rank = DEFERRED;
                    continue;
                }
                self.shared.announce(child.board());
            }
            let outcome = self.any(child, -threshold);
            if is_shared {
                self.shared.withdraw(child.board());
            }
            let score = -outcome?;
            if score > best.0 {
                best = (score, square);
            }
            tried += 1;
        }
        Ok(best)
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Interruption> {
        let work = self.unreported_work();
        self.polled = self.nodes;
        self.lookahead.iter_mut().for_each(|lookahead| lookahead.work = 0);
        if self.shared.should_stop(work) {
            return Err(Interruption::Stopped);
        }
        for (depth, &(node, threshold)) in (0..).zip(&self.path) {
            if let Some(score) =
                self.known(node).and_then(|entry| entry.cutoff(threshold, self.selectivity))
            {
                return Err(Interruption::Decided { depth, score: score as i8 });
            }
        }
        Ok(())
    }
}
