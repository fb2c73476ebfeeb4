//! Many simulations from one root, on one or more threads, within a cap on memory.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use bytemuck::Zeroable;
use montano_core::{Move, Position, with_kernel};
use montano_net::Model;
use montano_solve::{Limit, Solver};

use crate::{
    Settings, Tuning,
    backup::back_up,
    compact,
    expand::expand,
    leaf::evaluate,
    node::{Link, Node},
    select::merit,
    simulate::Walker,
    tree::{Plot, Tree},
};

/// The simulations between two looks at the clock.
const BATCH: u64 = 64;

/// When a run of simulations ends, if the root is not proven first.
#[derive(Clone, Copy)]
pub(crate) struct Stop<'a> {
    pub sims: u64,
    pub limit: Limit<'a>,
}

pub(crate) struct Search {
    tree: Tree,
    /// Where the tree is copied to when it is full.
    spare: Option<Tree>,
    /// The time that searches have spent on the tree since it was cleared or copied.
    filling: Duration,
    /// The time spent on simulations from this root.
    simulating: Duration,
    /// When the move must be made.
    deadline: Option<Instant>,
    root: Node,
    position: Position,
}

impl Search {
    /// A search that takes at most `memory` bytes.
    pub fn new(memory: usize) -> Self {
        let tree = Tree::new(memory / (2 * Tree::BYTES_PER_NODE));
        Self {
            tree,
            spare: None,
            filling: Duration::ZERO,
            simulating: Duration::ZERO,
            deadline: None,
            root: Node::zeroed(),
            position: Position::default(),
        }
    }

    pub fn clear(&mut self) {
        self.tree.clear();
        self.filling = Duration::ZERO;
    }

    /// [Touches](Tree::touch) the tree and its spare.
    pub fn touch(&mut self) {
        self.tree.touch();
        self.spare.insert(Tree::new(self.tree.capacity())).touch();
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

    fn walker<'a>(
        &'a self,
        model: &'a Model,
        solver: &'a Solver,
        settings: &Settings,
        shared: bool,
    ) -> Walker<'a> {
        let (tree, tuning) = (&self.tree, settings.tuning.at(self.position.empties()));
        let leaf_empties = settings.exact.unwrap_or(u32::MAX).min(tuning.leaf_empties as u32);
        Walker { tree, plot: Plot::new(shared), model, solver, tuning, leaf_empties, shared }
    }

    /// Moves the root to a position that is not over, keeping what is known below it, and gives
    /// each of its moves a value. Making room in the tree never goes on past `deadline`.
    pub fn move_to(
        &mut self,
        position: &Position,
        deadline: Option<Instant>,
        model: &Model,
        solver: &Solver,
        settings: &Settings,
    ) {
        (self.position, self.deadline, self.simulating) = (*position, deadline, Duration::ZERO);
        self.root.reset(Move::Pass, 1.0, 0.0);
        self.root.set_children(self.tree.find(position).unwrap_or(Link::NONE));
        if self.tree.used() > self.tree.capacity() * 3 / 4 {
            self.compact();
        }
        let mut walker = self.walker(model, solver, settings, false);
        with_kernel!(|kernel| {
            evaluate(kernel, &walker, &self.root, position);
            let link = expand(kernel, &mut walker, position, -self.root.value());
            self.root.set_children(link.expect("a quarter of the arena is free"));
            for child in self.moves().iter().filter(|child| child.visits() == 0) {
                evaluate(kernel, &walker, child, &position.play_unchecked(kernel, child.play()));
            }
        });
        self.root.set_visits(self.visits_below());
        back_up(&self.root, self.moves(), &walker.tuning);
    }

    fn visits_below(&self) -> u32 {
        self.moves().iter().fold(1, |sum, child| child.visits().saturating_add(sum))
    }

    /// Runs simulations, and returns their number.
    pub fn run(&mut self, stop: Stop, model: &Model, solver: &Solver, settings: &Settings) -> u64 {
        let (claimed, done) = (AtomicU64::new(0), AtomicU64::new(0));
        loop {
            let started = Instant::now();
            let work = || {
                let walker = self.walker(model, solver, settings, settings.threads > 1);
                done.fetch_add(self.work(walker, stop, &claimed), Relaxed);
            };
            if settings.threads > 1 {
                std::thread::scope(|scope| {
                    for _ in 1..settings.threads {
                        scope.spawn(work);
                    }
                    work();
                });
            } else {
                work();
            }
            let spent = started.elapsed();
            self.filling += spent;
            self.simulating += spent;
            // Copying takes a small part of the time that filling did. Cut short, it loses branches.
            let in_time = |end| Instant::now() + self.filling / 8 < end;
            let wanted = claimed.load(Relaxed) < stop.sims && !self.root.is_proven();
            if !(wanted && self.tree.is_full() && self.deadline.is_none_or(in_time)) {
                return done.into_inner();
            }
            self.compact();
        }
    }

    /// One thread's share, until the search should stop or the tree is full.
    fn work(&self, mut walker: Walker, stop: Stop, claimed: &AtomicU64) -> u64 {
        let mut done = 0;
        while !(self.tree.is_full() || self.root.is_proven() || stop.limit.is_reached()) {
            let batch = stop.sims.saturating_sub(claimed.fetch_add(BATCH, Relaxed)).min(BATCH);
            if batch == 0 {
                break;
            }
            let (root, position) = (&self.root, &self.position);
            done += u64::from(with_kernel!(|kernel| {
                walker.visit(kernel, root, position, batch as u32)
            }));
        }
        done
    }

    /// The share of the root's visits that went to moves other than the one it would play.
    pub fn doubt(&self, tuning: &Tuning) -> f32 {
        let best = self.moves().iter().max_by(|a, b| merit(a, tuning).total_cmp(&merit(b, tuning)));
        1.0 - best.map_or(0, Node::visits) as f32 / self.visits_below() as f32
    }

    /// Drops what the root cannot reach, and its least visited twigs.
    fn compact(&mut self) {
        let capacity = self.tree.capacity();
        let mut spare = self.spare.take().unwrap_or_else(|| Tree::new(capacity));
        spare.clear();
        // A search makes some four nodes a simulation, so this keeps about an eighth of the arena.
        let least_visits =
            (self.visits_below() as usize * 64 / capacity).min(u32::MAX as usize) as u32;
        let (moves, limit) =
            (self.root.children(), self.deadline.map_or(Limit::NONE, Limit::until));
        let root = compact::copy(&self.tree, &spare, &self.position, moves, least_visits, limit);
        self.root.set_children(root);
        self.filling = Duration::ZERO;
        self.spare = Some(std::mem::replace(&mut self.tree, spare));
    }

    /// The play expected after `first`, as far as the tree has tested it.
    pub fn line(&self, first: Move, tuning: &Tuning) -> Vec<Move> {
        let mut line = Vec::new();
        let mut next = self.moves().iter().find(|child| child.play() == first);
        while let Some(node) = next {
            line.push(node.play());
            let replies = self.tree.siblings(node.children()).iter();
            let tested = replies.filter(|reply| reply.visits() > 0);
            next = tested.max_by(|a, b| merit(a, tuning).total_cmp(&merit(b, tuning)));
        }
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;

    const SIMS: u64 = 100_000;

    /// Searches with the least memory, in a move that must be made by `deadline`.
    fn searched(deadline: Instant, limit: Limit) -> (Search, u64) {
        let (model, solver) = (Model::untrained(), Solver::new(1 << 16));
        let settings = Settings::new(Budget::Sims(SIMS));
        let mut search = Search::new(Settings::MIN_MEMORY);
        search.move_to(&Position::default(), Some(deadline), &model, &solver, &settings);
        let sims = search.run(Stop { sims: SIMS, limit }, &model, &solver, &settings);
        (search, sims)
    }

    #[test]
    fn the_time_left_for_the_move_decides_whether_room_is_made() {
        let tomorrow = Instant::now() + Duration::from_secs(86_400);
        assert_eq!(searched(tomorrow, Limit::NONE).1, SIMS);
        let (search, sims) = searched(Instant::now(), Limit::until(tomorrow));
        assert!(search.tree.is_full() && sims < SIMS);
    }

    #[test]
    fn past_the_deadline_only_the_moves_of_the_root_are_copied() {
        let (mut search, _) = searched(Instant::now(), Limit::NONE);
        let known = |search: &Search| -> Vec<_> {
            search.moves().iter().map(|node| (node.play(), node.score(), node.visits())).collect()
        };
        let before = known(&search);
        search.compact();
        assert_eq!((known(&search), search.tree.used()), (before, 4));
    }
}
