//! Many simulations from one root, on one or more threads, within a cap on memory.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use bytemuck::Zeroable;
use montano_core::{Move, Position, kernel::Portable, with_kernel};
use montano_net::Model;
use montano_solve::Solver;

use crate::{
    Settings, Tuning,
    backup::back_up,
    clock::Deadline,
    compact,
    evaluator::ExternalEvaluator,
    expand::expand,
    leaf::evaluate,
    multi_pv::originals,
    node::{Link, Node},
    select::lower_confidence_bound,
    solved_lines::solve_below,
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

/// When a run of simulations ends, if nothing is left to prove first.
#[derive(Clone, Copy)]
pub(crate) struct SimLimit<'a> {
    pub sims: u64,
    pub deadline: Deadline<'a>,
}

/// What the search of one position works with.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub position: &'a Position,
    pub model: &'a Model,
    pub external: Option<&'a ExternalEvaluator>,
    pub solver: &'a Solver,
    pub settings: &'a Settings,
    /// When the move must be made. Making room in the tree never goes on past it.
    pub deadline: Deadline<'a>,
    /// Whether every move needs a score, and not only the best.
    pub is_multi_pv: bool,
    /// By how many empty squares the position is beyond what the budget could prove.
    pub beyond_proof: u32,
}

impl Context<'_> {
    pub fn has_failed(&self) -> bool {
        self.external.is_some_and(ExternalEvaluator::has_failed)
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

    pub fn root(&self) -> &Node {
        &self.root
    }

    pub fn simulating(&self) -> Duration {
        self.simulating
    }

    pub fn moves(&self) -> &[Node] {
        self.tree.siblings(self.root.children())
    }

    fn worker<'a>(&'a self, context: Context<'a>, shared: bool) -> Worker<'a> {
        let Context { model, external, solver, settings, .. } = context;
        let (tree, tuning) =
            (&self.tree, settings.tuning.at(context.beyond_proof, context.is_multi_pv));
        let leaf_empties = settings.exact.unwrap_or(u32::MAX).min(tuning.leaf_empties as u32);
        let chunk = Chunk::new(shared);
        Worker { tree, chunk, model, external, solver, tuning, leaf_empties, shared }
    }

    /// Moves the root to a position that is not over, keeping what is known below it, and gives
    /// each of its moves a value.
    pub fn move_to(&mut self, context: Context) {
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
        let mut worker = self.worker(context, false);
        with_kernel!(|kernel| {
            evaluate(kernel, &mut worker, &self.root, position);
            let link = expand(kernel, &mut worker, position, -self.root.value());
            self.root.set_children(link.expect("a quarter of the arena is free"));
            for child in self.moves().iter().filter(|child| child.visits() == 0) {
                let next = position.play_unchecked(kernel, child.play());
                evaluate(kernel, &mut worker, child, &next);
            }
        });
        self.root.set_visits(self.visits_below());
        back_up(&self.root, self.moves(), &worker.tuning);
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
    pub fn run(&mut self, limit: SimLimit, context: Context) -> u64 {
        let (claimed, done) = (AtomicU64::new(0), AtomicU64::new(0));
        let threads = if context.external.is_some() { 1 } else { context.settings.threads };
        loop {
            let started = context.deadline.now();
            let work = || {
                let worker = self.worker(context, threads > 1);
                done.fetch_add(self.work(worker, limit, context, &claimed), Relaxed);
            };
            if threads > 1 {
                context.solver.broadcast(&work);
                // The last backup to be written may not have seen the other threads' last proofs.
                back_up(&self.root, self.moves(), &self.worker(context, false).tuning);
            } else {
                work();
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
    fn work(
        &self,
        mut worker: Worker,
        limit: SimLimit,
        context: Context,
        claimed: &AtomicU64,
    ) -> u64 {
        // The caller's evaluator may take milliseconds.
        let is_slow = context.external.is_some() && limit.deadline.end.is_some();
        let (max, mut done) = (if is_slow { 1 } else { BATCH }, 0);
        while !(self.tree.is_full()
            || self.is_settled(context)
            || limit.deadline.has_come()
            || context.has_failed())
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
            done += u64::from(with_kernel!(|kernel| if context.is_multi_pv && is_others_turn {
                worker.multi_pv(kernel, (root, position), &self.distinct, sims as u32)
            } else {
                worker.visit(kernel, root, position, sims as u32)
            }));
        }
        done
    }

    /// [Solves](solve_below) the nodes that have had enough visits.
    pub fn solve_lines(&self, context: Context) {
        let tuning = self.worker(context, false).tuning;
        solve_below(&self.tree, &self.root, context.position, context, &tuning);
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
            model: &Model::untrained(),
            external: None,
            solver: &Solver::new(1 << 16),
            settings: &Settings::new(Budget::Sims(SIMS)),
            deadline: until(end),
            is_multi_pv: false,
            beyond_proof: 40,
        };
        let mut search = Search::new(Settings::MIN_MEMORY).unwrap();
        search.move_to(context);
        let sims = search.run(SimLimit { sims: SIMS, deadline: until(24) }, context);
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
