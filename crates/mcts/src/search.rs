//! Many simulations from one root, on one or more threads, within a cap on memory.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use bytemuck::Zeroable;
use montano_core::{Move, Position, kernel::Portable, with_kernel};
use montano_solve::Solver;

use crate::{
    Settings, Tuning,
    backup::back_up,
    clock::{Deadline, SimLimit},
    compact,
    expand::expand,
    leaf::evaluate,
    multi_pv::originals,
    network::{Network, finish},
    node::{Link, Node},
    select::lower_confidence_bound,
    tree::{Chunk, Tree},
    wipe_out,
    worker::Worker,
};

/// The simulations between two looks at the clock.
pub(crate) const BATCH: u64 = 64;
/// Up to this many visits to the root, an analysis spreads all of them over its moves.
const MULTI_PV_ALONE: u32 = 4096;
/// The earlier roots of analyses whose most visited nodes are kept.
const EARLIER_ROOTS: usize = 16;
/// Beyond this many visits to the root, all counts are halved when the tree is next copied.
const MAX_VISITS: u32 = 1 << 30;

/// What the search of one position works with.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub position: &'a Position,
    pub solver: &'a Solver,
    pub settings: &'a Settings,
    /// When the move must be made. Making room in the tree never goes on past it.
    pub deadline: Deadline<'a>,
    /// Whether every move needs a score, and not only the best.
    pub is_multi_pv: bool,
    /// Whether every move needs at least the network's value.
    pub values_every_move: bool,
    /// By how many empty squares the position is beyond what the budget could prove.
    pub beyond_proof: u32,
}

impl Context<'_> {
    pub fn tuning(&self) -> Tuning {
        self.settings.tuning.at(self.beyond_proof, self.is_multi_pv)
    }
}

pub(crate) struct Search {
    tree: Tree,
    /// Where the tree is copied to when it is full.
    spare: Tree,
    /// The time that searches have spent on the tree since it was cleared or copied.
    filling: Duration,
    /// The time spent on simulations from this root.
    simulating: Duration,
    root: Node,
    /// Where the root was in the last search, unless the tree has been cleared since.
    position: Option<Position>,
    /// The earlier roots of analyses with their children, the latest last. A user may come back.
    earlier: Vec<(Position, Link)>,
    /// In a MultiPV search, the root's moves without their mirror images.
    distinct: Vec<usize>,
}

impl Search {
    /// A search that takes at most `memory` bytes, unless the system cannot supply them.
    pub fn new(memory: usize) -> Option<Self> {
        let tree = || Tree::new(memory / (2 * Tree::BYTES_PER_NODE));
        Some(Self {
            tree: tree()?,
            spare: tree()?,
            filling: Duration::ZERO,
            simulating: Duration::ZERO,
            root: Node::zeroed(),
            position: None,
            earlier: Vec::new(),
            distinct: Vec::new(),
        })
    }

    pub fn clear(&mut self) {
        self.tree.clear();
        self.earlier.clear();
        (self.filling, self.position) = (Duration::ZERO, None);
    }

    /// [Touches](Tree::touch) the tree and its spare.
    pub fn touch(&mut self) {
        self.tree.touch();
        self.spare.touch();
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn root(&self) -> &Node {
        &self.root
    }

    pub fn simulating(&self) -> Duration {
        self.simulating
    }

    pub fn moves(&self) -> &[Node] {
        self.tree.siblings(self.root.children())
    }

    fn worker<'a, N>(&'a self, context: Context<'a>, network: N, shared: bool) -> Worker<'a, N> {
        let (Context { solver, settings, .. }, tuning) = (context, context.tuning());
        let leaf_empties = settings.exact.unwrap_or(u32::MAX).min(tuning.leaf_empties as u32);
        let (tree, chunk, batch) = (&self.tree, Chunk::new(shared), Default::default());
        Worker { tree, chunk, network, batch, solver, tuning, leaf_empties, shared }
    }

    /// Moves the root to a position that is not over, keeping what is known below it, and gives
    /// each of its moves a value.
    pub async fn move_to(&mut self, context: Context<'_>, network: impl Network) {
        let position = context.position;
        self.simulating = Duration::ZERO;
        // A long search overwrites many entries of the index, and the oldest matter most.
        let last = self.position.replace(*position);
        let below = last.and_then(|last| self.tree.reach(&last, self.root.children(), position));
        below.into_iter().for_each(|children| self.tree.insert(position, children));
        if context.is_multi_pv
            && let Some(last) = last.filter(|last| last != position)
        {
            self.earlier.retain(|&(root, _)| root != last);
            self.earlier.drain(..self.earlier.len().saturating_sub(EARLIER_ROOTS - 1));
            self.earlier.push((last, self.root.children()));
        }
        for (_, children) in self.earlier.extract_if(.., |(root, _)| root == position) {
            self.tree.insert(position, children);
        }
        self.root.reset(Move::Pass, 1.0, 0.0);
        self.root.set_children(self.tree.find(position).unwrap_or(Link::NONE));
        if self.tree.used() > self.tree.capacity() * 3 / 4 {
            self.compact(context);
        }
        let (root, mut worker) = (&self.root, self.worker(context, network, false));
        with_kernel!(|kernel| evaluate(kernel, &mut worker, root, position));
        worker.flush().await;
        let link = with_kernel!(|kernel| expand(
            kernel,
            &mut worker,
            network,
            root,
            position,
            -root.value()
        ));
        link.into_iter().for_each(|link| root.set_children(link));
        worker.flush().await;
        assert!(!self.moves().is_empty(), "a quarter of the arena is free");
        for child in self.moves() {
            if child.visits() == 0 && context.values_every_move {
                with_kernel!(|kernel| {
                    evaluate(
                        kernel,
                        &mut worker,
                        child,
                        &position.play_unchecked(kernel, child.play()),
                    );
                });
            }
            if worker.batch.is_full(context.settings.batch) {
                worker.flush().await;
            }
        }
        worker.flush().await;
        drop(worker);
        self.root.set_visits(self.visits_below());
        back_up(&self.root, self.moves(), &context.tuning());
        if context.is_multi_pv {
            let originals = originals(position, self.moves());
            self.distinct = (0..originals.len()).filter(|&at| originals[at].0 == at).collect();
        }
    }

    fn visits_below(&self) -> u32 {
        self.moves().iter().fold(1, |sum, child| child.visits().saturating_add(sum))
    }

    /// Whether all that was asked for is proven.
    pub fn is_settled(&self, context: Context) -> bool {
        if context.is_multi_pv {
            self.distinct.iter().all(|&index| self.moves()[index].is_proven())
        } else {
            self.root.is_proven()
        }
    }

    /// Runs simulations, and returns their number.
    pub async fn run<N: Network>(
        &mut self,
        limit: SimLimit<'_>,
        context: Context<'_>,
        network: N,
    ) -> u64 {
        let (claimed, done) = (AtomicU64::new(0), AtomicU64::new(0));
        let is_shared = !N::IS_BATCHED && context.settings.threads > 1;
        loop {
            let started = context.deadline.now();
            let work =
                || self.work(self.worker(context, network, is_shared), limit, context, &claimed);
            if is_shared {
                context.solver.broadcast(&|| _ = done.fetch_add(finish(work()), Relaxed));
                // The last backup to be written may not have seen the other threads' last proofs.
                back_up(&self.root, self.moves(), &context.tuning());
            } else {
                done.fetch_add(work().await, Relaxed);
            }
            let spent = context.deadline.now().saturating_sub(started);
            self.filling += spent;
            self.simulating += spent;
            let wanted = claimed.load(Relaxed) < limit.sims && !self.is_settled(context);
            // Copying takes a small part of the time that filling did. Cut short, it loses branches.
            if !(wanted && self.tree.is_full() && context.deadline.leaves(self.filling / 8)) {
                return done.into_inner();
            }
            self.compact(context);
        }
    }

    /// One thread's share, until the search should stop or the tree is full.
    async fn work<'a, N: Network>(
        &'a self,
        mut worker: Worker<'a, N>,
        limit: SimLimit<'_>,
        context: Context<'_>,
        claimed: &AtomicU64,
    ) -> u64 {
        // A burst saves time only beside a network that is as quick as the walk to a leaf.
        let has_bursts = !N::IS_BATCHED && worker.tuning.burst > 0.0;
        let (max, mut done) = (if has_bursts { BATCH } else { 1 }, 0);
        while !(self.tree.is_full()
            || self.is_settled(context)
            || limit.deadline.has_come()
            || worker.network.has_failed())
        {
            let sims = limit.sims.saturating_sub(claimed.fetch_add(max, Relaxed)).min(max);
            if sims == 0 {
                break;
            }
            let (root, position) = (&self.root, context.position);
            // The best move's score comes first. The others get one batch in several, more if they
            // have had few visits or the best is proved.
            let turn = (u64::from(root.visits()) / BATCH) % worker.tuning.multi_pv_every as u64;
            let is_others_turn = turn == 0 || root.visits() < MULTI_PV_ALONE || root.is_proven();
            let ran = u64::from(with_kernel!(|kernel| if context.is_multi_pv && is_others_turn {
                worker.multi_pv(kernel, (root, position), &self.distinct, sims as u32)
            } else {
                worker.visit(kernel, root, position, sims as u32)
            }));
            if N::IS_BATCHED && !worker.batch.end_simulation() {
                claimed.fetch_sub(ran, Relaxed);
            } else {
                done += ran;
            }
            // A small tree cannot tell where so many leaves should go.
            if worker.batch.is_full(context.settings.batch.min(root.visits() as usize / 2).max(1)) {
                worker.flush().await;
            }
        }
        worker.flush().await;
        done
    }

    /// The share of the root's visits that went to moves other than the one it would play.
    pub fn contested(&self, tuning: &Tuning) -> f32 {
        let best = self.moves().iter().max_by(|a, b| {
            lower_confidence_bound(a, tuning).total_cmp(&lower_confidence_bound(b, tuning))
        });
        1.0 - best.map_or(0, Node::visits) as f32 / self.visits_below() as f32
    }

    /// Drops what the root cannot reach, and its least visited twigs.
    fn compact(&mut self, context: Context) {
        self.spare.clear();
        // A search makes some four nodes a simulation, so this keeps about an eighth of the arena.
        let min_visits = u64::from(self.visits_below()) * 64 / self.tree.capacity() as u64;
        let shift = u32::from(self.visits_below() > MAX_VISITS);
        let (visits, moves) = ((min_visits as u32, shift), self.root.children());
        let Context { position, deadline, .. } = context;
        let root = compact::copy(&self.tree, &self.spare, position, moves, visits, deadline);
        self.root.set_children(root);
        // Together, the earlier roots keep about as much again.
        for (position, children) in self.earlier.iter_mut().rev() {
            let visits: u64 =
                self.tree.siblings(*children).iter().map(|child| u64::from(child.visits())).sum();
            let min_visits = visits * 64 * EARLIER_ROOTS as u64 / self.tree.capacity() as u64;
            *children = compact::copy(
                &self.tree,
                &self.spare,
                position,
                *children,
                (min_visits as u32, 0),
                deadline,
            );
        }
        self.earlier.retain(|&(_, children)| children != Link::NONE);
        self.root.set_visits(self.root.visits() >> shift);
        self.filling = Duration::ZERO;
        std::mem::swap(&mut self.tree, &mut self.spare);
    }

    /// The move of `first` and the play expected after it, as far as the tree has tested that.
    pub fn line(&self, first: &Node, context: Context) -> Vec<Move> {
        let tuning = &context.settings.tuning;
        let nodes = std::iter::successors(Some(first), |node| {
            let replies = self.tree.siblings(node.children()).iter();
            let tested = replies.filter(|reply| reply.visits() > 0);
            tested.max_by(|a, b| {
                lower_confidence_bound(a, tuning).total_cmp(&lower_confidence_bound(b, tuning))
            })
        });
        let mut line: Vec<_> = nodes.map(Node::play).collect();
        let end =
            line.iter().fold(*context.position, |at, &play| at.play_unchecked(Portable, play));
        line.extend(wipe_out::line(end));
        line
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::{Budget, Clock};

    const SIMS: u64 = 100_000;

    struct Noon;

    impl Clock for Noon {
        fn now(&self) -> Duration {
            Duration::from_secs(12)
        }
    }

    /// Searches with the least memory, in a move that must be made by `end`.
    fn searched(end: u64, then: impl FnOnce(Search, Context, u64)) {
        let until = |end| {
            static INTERRUPT: AtomicBool = AtomicBool::new(false);
            Deadline { clock: &Noon, end: Some(Duration::from_secs(end)), interrupt: &INTERRUPT }
        };
        let context = Context {
            position: &Position::default(),
            solver: &Solver::new(1 << 16),
            settings: &Settings::new(Budget::Sims(SIMS)),
            deadline: until(end),
            is_multi_pv: false,
            values_every_move: true,
            beyond_proof: 40,
        };
        let mut search = Search::new(Settings::MIN_MEMORY).unwrap();
        let model = &montano_net::Model::untrained();
        finish(search.move_to(context, model));
        let sims = finish(search.run(SimLimit { sims: SIMS, deadline: until(24) }, context, model));
        then(search, context, sims);
    }

    #[test]
    fn the_time_left_for_the_move_decides_whether_room_is_made() {
        searched(24, |_, _, sims| assert_eq!(sims, SIMS));
        searched(12, |search, _, sims| assert!(search.tree.is_full() && sims < SIMS));
    }

    #[test]
    fn past_the_deadline_only_the_moves_of_the_root_are_copied() {
        searched(12, |mut search, context, _| {
            let known = |search: &Search| -> Vec<_> {
                let moves = search.moves().iter();
                moves.map(|node| (node.play(), node.score(), node.visits())).collect()
            };
            let before = known(&search);
            search.compact(context);
            assert_eq!((known(&search), search.tree.used()), (before, 4));
        });
    }

    #[test]
    fn the_counts_of_a_search_of_hours_are_halved_and_keep_their_proportions() {
        searched(24, |mut search, context, _| {
            for (node, visits) in search.moves().iter().zip([MAX_VISITS, 1 << 20, 1 << 10, 1]) {
                node.set_visits(visits);
            }
            search.compact(context);
            let visits: Vec<_> = search.moves().iter().map(Node::visits).collect();
            assert_eq!(visits, [MAX_VISITS / 2, 1 << 19, 1 << 9, 1]);
        });
    }
}
