//! The search of one position, from the tree to the solver.

use std::ops::ControlFlow;

use montano_core::kernel::Portable;
use montano_solve::Selectivity;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{
    Analysis, Score, Settings,
    clock::SimLimit,
    network::Network,
    plan::{NODES_PER_SIM, Plan, reach},
    root_moves::RootMoves,
    search::{BATCH, Context, Search},
    selective::SelectiveSolves,
    solved_lines::solve_lines,
};

/// A search with fewer simulations says too little about the pace.
const MIN_SIMS_TO_TIME: u64 = 2000;
/// The fewest simulations between two updates, and the most. Between them, the search doubles.
const UPDATES: (u64, u64) = (16 * BATCH, 4096 * BATCH);
/// A search without an end goes in rounds, each with this many times the budget of the last.
const ROUND_GROWTH: u64 = 4;

/// An analysis that goes on starts on a proof this many empty squares beyond the reach of its work.
const HOPEFUL_BEYOND: u32 = 3;
/// The fewest empty squares at which a selective solve is much quicker than a proof.
const SELECTIVE_FROM: u32 = 18;
/// A search with fewer simulations has no line that would pay for a solve.
pub(crate) const MIN_SIMS_TO_SOLVE_LINES: u64 = 256 * BATCH;

/// How much of an analysis the caller needs.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Detail {
    Choice,
    Scores,
    Lines,
    /// Lines, in one of many steps.
    Step,
}

pub(crate) type Report<'a> = &'a mut dyn FnMut(Analysis) -> ControlFlow<()>;

pub(crate) struct MoveSearch<'a, N, R> {
    pub network: N,
    pub search: &'a mut Search,
    pub context: Context<'a>,
    pub plan: Plan<'a>,
    pub detail: Detail,
    pub rng: &'a mut Xoshiro256PlusPlus,
    pub report: Option<R>,
    pub solves: &'a mut SelectiveSolves,
    /// Whether more steps follow this one.
    pub goes_on: bool,
    /// Whether selective solves may stand for the tree's estimates.
    pub estimates: bool,
    pub sims: u64,
    /// The simulations after which the most visited lines are next solved.
    pub next_lines: u64,
    /// Whether the reader of the updates has had enough.
    pub is_cancelled: bool,
}

impl<N: Network, R: FnMut(Analysis) -> ControlFlow<()>> MoveSearch<'_, N, R> {
    pub async fn run(&mut self) -> Analysis {
        self.set_breadth();
        self.search.move_to(self.context, self.network).await;
        if !self.plan.is_endless() {
            return self.step().await;
        }
        let (endless, mut sims) = (self.plan, UPDATES.0);
        self.goes_on = true;
        loop {
            self.plan = endless.with_sims(sims);
            let analysis = self.step().await;
            let is_final = if self.solves_selectively() && self.detail >= Detail::Lines {
                self.solves.is_final()
            } else {
                self.plan.solves() || self.search.is_settled(self.context)
            };
            if is_final || self.must_stop() {
                return analysis;
            }
            sims = sims.saturating_mul(ROUND_GROWTH);
        }
    }

    /// The work that earlier steps have done in this position, in simulations.
    fn done(&self) -> u64 {
        let all = u64::from(self.search.root().visits()) + self.solves.nodes / NODES_PER_SIM;
        if self.goes_on { all } else { 0 }
    }

    fn set_breadth(&mut self) {
        let (position, by_budget) =
            (self.context.position, Settings { exact: None, ..*self.context.settings });
        let sims = self.plan.worth() + self.done() as f64;
        self.context.beyond_proof =
            position.empties().saturating_sub(reach(&by_budget, position, sims));
    }

    /// The tree's share of the time beside the solver, and the lowest level that is trusted over it.
    fn division(&self) -> (f32, usize) {
        let tuning = &self.context.settings.tuning;
        match self.detail {
            Detail::Choice => (tuning.play_tree_share, tuning.play_level as usize),
            _ => (tuning.tree_share, tuning.shown_level as usize),
        }
    }

    /// Whether the solver shares the budget with the tree, to [rise](SelectiveSolves) as far as it can.
    fn solves_selectively(&self) -> bool {
        let (empties, done) = (self.context.position.empties(), self.done());
        let goes_on =
            self.goes_on && self.detail >= Detail::Lines && self.context.settings.exact.is_none();
        if goes_on && empties <= self.plan.reach(done) + HOPEFUL_BEYOND {
            return true;
        }
        let work = (self.plan.worth() + done as f64) * NODES_PER_SIM as f64;
        let level = Selectivity::ALL.get(self.division().1).filter(|_| self.estimates);
        empties >= SELECTIVE_FROM
            && !self.plan.solves()
            && level.is_some_and(|level| 2.0 * level.cost(empties) <= work)
    }

    /// Spends the plan's budget.
    async fn step(&mut self) -> Analysis {
        self.set_breadth();
        if !self.solves_selectively() {
            let root_moves = self.round().await;
            return self.analysis(&root_moves);
        }
        let (whole, limit) = (self.plan, self.plan.for_solver());
        self.plan = whole.for_tree(self.division().0);
        let root_moves = if self.solves.has_every_move() {
            RootMoves::of_tree(self.search, self.context, self.rng)
        } else {
            self.round().await
        };
        let tree = root_moves.analysis(self.sims);
        self.solves.take(&tree);
        while !(self.must_stop() || whole.is_late())
            && self.solves.advance(&tree, self.context.solver, &limit).is_some()
        {
            self.update(&root_moves);
        }
        self.solves.nodes += limit.done.into_inner();
        self.analysis(&root_moves)
    }

    /// Grows the tree, and then proves the position if the plan says so.
    async fn round(&mut self) -> RootMoves {
        let before = self.sims;
        self.grow(self.plan.first()).await;
        let seconds = self.search.simulating().as_secs_f64();
        if self.sims >= MIN_SIMS_TO_TIME && seconds > 0.0 && !N::IS_BATCHED {
            self.plan.pace = self.sims as f64 / seconds;
        }
        let solves = self.plan.solves();
        let tuning = &self.context.settings.tuning;
        while !solves
            && let Some(more) = self.plan.more(self.sims - before, self.search.contested(tuning))
            // A search that adds nothing has a proof, or has no time to make room.
            && self.grow(more).await > 0
        {}
        let mut root_moves = RootMoves::of_tree(self.search, self.context, self.rng);
        if solves && !self.is_cancelled && !self.network.has_failed() {
            self.solve(&mut root_moves);
        }
        root_moves
    }

    fn must_stop(&self) -> bool {
        self.is_cancelled || self.network.has_failed() || self.context.deadline.has_come()
    }

    /// Runs simulations, with updates between them, and returns their number.
    async fn grow(&mut self, limit: SimLimit<'_>) -> u64 {
        let solves_lines = self.estimates && !self.plan.solves();
        self.next_lines = self.next_lines.max(self.sims + BATCH);
        let mut done = 0;
        while done < limit.sims && !self.is_cancelled {
            // Whole batches, so that updates do not change the search.
            let until_update = self.sims.next_multiple_of(BATCH).clamp(UPDATES.0, UPDATES.1);
            let max = if self.report.is_some() { until_update } else { u64::MAX };
            let until_lines = if solves_lines { self.next_lines - self.sims } else { u64::MAX };
            let sims = max.min(until_lines).min(limit.sims - done);
            let more =
                self.search.run(SimLimit { sims, ..limit }, self.context, self.network).await;
            (done, self.sims) = (done + more, self.sims + more);
            if solves_lines && self.sims >= self.next_lines {
                solve_lines(self.search, Context { deadline: limit.deadline, ..self.context });
                self.next_lines =
                    self.sims + (self.done().max(self.sims) / 4).next_multiple_of(BATCH);
            }
            if more < sims {
                break;
            }
            if self.report.is_some() && sims == max.min(until_lines) {
                self.update(&RootMoves::of_tree(self.search, self.context, &mut self.rng.clone()));
            }
        }
        done
    }

    /// Proves the best move, and if they are wanted the others, until the deadline.
    fn solve(&mut self, root_moves: &mut RootMoves) {
        let Context { position, solver, deadline, .. } = self.context;
        if self.report.is_some() {
            self.update(root_moves);
        }
        if self.is_cancelled {
            return;
        }
        // The proof starts with these searches anyway, and they are the answer if it is cut short.
        if self.estimates && self.plan.is_timed() && position.empties() >= SELECTIVE_FROM + 2 {
            let tree = Analysis { lines: Vec::new(), ..root_moves.analysis(self.sims) };
            while self.solves.upcoming().is_some_and(|level| level <= Selectivity::ALL[3])
                && self.solves.advance(&tree, solver, &deadline).is_some()
            {}
        }
        let proof = solver.prove(position, self.analysis(root_moves).score.discs(), &deadline);
        root_moves.adopt(&proof);
        if self.detail == Detail::Choice || proof.exact().is_none() {
            return;
        }
        if self.detail >= Detail::Lines {
            root_moves.set_line(0, position, &solver.line(position, &proof, &deadline));
        }
        root_moves.moves[1..]
            .sort_by(|a, b| b.scored.score.discs().total_cmp(&a.scored.score.discs()));
        for index in 1..root_moves.moves.len() {
            let scored = root_moves.moves[index].scored;
            let is_known = scored.score.is_exact() && self.detail == Detail::Scores;
            if is_known || !root_moves.moves[index].is_original() {
                continue;
            }
            self.update(root_moves);
            if self.must_stop() {
                return;
            }
            let next = position.play_unchecked(Portable, scored.play);
            let proof = solver.prove(&next, -scored.score.discs(), &deadline);
            let Some(margin) = proof.exact() else { return };
            let root_move = &mut root_moves.moves[index];
            (root_move.scored.score, root_move.scored.error) = (Score::Exact(-margin), 0.0);
            if self.detail >= Detail::Lines {
                root_move.line =
                    [vec![scored.play], solver.line(&next, &proof, &deadline)].concat();
            }
        }
    }

    fn update(&mut self, root_moves: &RootMoves) {
        let update = self.report.is_some().then(|| self.analysis(root_moves));
        if let Some((report, update)) = self.report.as_mut().zip(update) {
            self.is_cancelled |= report(update).is_break();
        }
    }

    fn analysis(&self, root_moves: &RootMoves) -> Analysis {
        if self.detail < Detail::Lines {
            return self.solves.over(root_moves.analysis(self.sims), self.division().1);
        }
        let mut capped = root_moves.clone();
        capped.cap_other_estimates(root_moves.score().discs());
        self.solves.over(capped.analysis(self.sims), self.division().1)
    }
}
