//! The null-window search.
//!
//! Final margins are even, so a search asks on which side of an odd `threshold` the score lies.
//! It answers with a bound on that side: a lower bound above it, or an upper bound below it.

use arrayvec::ArrayVec;
use montano_core::{Square, SquareSet, kernel::Kernel};
use montano_net::Model;

use crate::{
    node::Node,
    order::{self, Candidate, Candidates},
    shallow,
    table::Table,
    team::{SHARE_FROM, Team},
};

/// The fewest empty squares at which nodes go in the table.
const TABLE_FROM: u32 = 8;
/// The fewest empty squares at which every child is looked up before any is searched.
const LOOK_UP_CHILDREN_FROM: u32 = 11;
/// The nodes between two looks at the clock and at the other threads' results.
const POLL_INTERVAL: u64 = 2048;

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
    table: &'a Table,
    model: Option<&'a Model>,
    team: &'a Team<'a>,
    /// The shared nodes being searched, outermost first, with their thresholds.
    path: ArrayVec<(N, i32), 64>,
    next_poll: u64,
    pub nodes: u64,
}

impl<'a, K: Kernel, N: Node> Search<'a, K, N> {
    pub fn new(kernel: K, table: &'a Table, model: Option<&'a Model>, team: &'a Team<'a>) -> Self {
        Self {
            kernel,
            table,
            model,
            team,
            path: ArrayVec::new(),
            next_poll: POLL_INTERVAL,
            nodes: 0,
        }
    }

    /// The bound of a node that has a legal square, with the move that gives it.
    pub fn root(&mut self, node: N, threshold: i32) -> Result<(i32, Square), Interruption> {
        self.nodes += 1;
        let hint = self.table.get(node).map(|entry| entry.best);
        self.kernel.enter(
            #[inline(always)]
            || self.branch(node, threshold, node.squares(self.kernel), hint),
        )
    }

    #[inline(always)]
    fn any(&mut self, node: N, threshold: i32) -> Result<i32, Interruption> {
        if N::IS_BOARD && node.board().empty_squares().len() <= shallow::MOST_EMPTIES {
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
                let known = if empties >= TABLE_FROM { self.table.get(node) } else { None };
                if let Some(bound) = known.and_then(|entry| entry.decide(threshold)) {
                    return Ok(bound);
                }
                if self.nodes >= self.next_poll {
                    self.poll()?;
                }

                let shared = empties >= SHARE_FROM && self.team.is_shared();
                if shared {
                    self.path.push((node, threshold));
                }
                let outcome = self.branch(node, threshold, squares, known.map(|entry| entry.best));
                if shared {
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
            if empties > TABLE_FROM {
                self.table.prefetch(self.kernel, child);
            }
            candidates.push(Candidate { child, square, rank: 0 });
        }

        let mut best = (i32::MIN, candidates[0].square);
        if empties >= LOOK_UP_CHILDREN_FROM {
            candidates.retain(|candidate| {
                let known =
                    self.table.get(candidate.child).and_then(|entry| entry.decide(-threshold));
                if let Some(score) = known
                    && -score > best.0
                {
                    best = (-score, candidate.square);
                }
                known.is_none()
            });
        }
        if best.0 < threshold {
            if candidates.len() > 1 {
                order::rank(self.kernel, self.model, node.board(), threshold, &mut candidates);
            }
            if let Some(hint) = hint
                && let Some(hinted) = candidates.iter_mut().find(|c| c.square.index() as u8 == hint)
            {
                hinted.rank = i32::MAX;
            }
            let shared = empties >= SHARE_FROM && self.team.is_shared();
            best = self.try_in_order(&mut candidates, threshold, best, shared)?;
        }
        if empties >= TABLE_FROM {
            self.table.record(node, threshold, best.0, best.1);
        }
        Ok(best)
    }

    #[inline(always)]
    fn try_in_order(
        &mut self,
        candidates: &mut [Candidate<N>],
        threshold: i32,
        mut best: (i32, Square),
        shared: bool,
    ) -> Result<(i32, Square), Interruption> {
        /// The rank of a move that was put off because another thread had it.
        const PUT_OFF: i32 = i32::MIN;
        let mut tried = 0;
        while tried < candidates.len() && best.0 < threshold {
            order::bring_best_forward(&mut candidates[tried..]);
            let Candidate { child, square, rank } = candidates[tried];
            if shared {
                // All threads join in on the first move, which usually decides the node.
                if tried > 0 && rank != PUT_OFF && self.team.is_busy(child.board()) {
                    candidates[tried].rank = PUT_OFF;
                    continue;
                }
                self.team.announce(child.board());
            }
            let outcome = self.any(child, -threshold);
            if shared {
                self.team.withdraw(child.board());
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
        self.next_poll = self.nodes + POLL_INTERVAL;
        if self.team.should_stop() {
            return Err(Interruption::Stopped);
        }
        for (depth, &(node, threshold)) in (0..).zip(&self.path) {
            if let Some(score) = self.table.get(node).and_then(|entry| entry.decide(threshold)) {
                return Err(Interruption::Decided { depth, score: score as i8 });
            }
        }
        Ok(())
    }
}
