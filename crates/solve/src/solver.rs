use std::{
    cmp::Ordering,
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use montano_core::{
    Board, Margin, Move, Position, Rules, Square,
    kernel::{Kernel, Portable},
    with_kernel,
};
use montano_net::Model;

use crate::{
    Limit, OutOfMemory, Stop,
    deep::Search,
    fitted::{REFERENCE_ERROR, reference_error},
    lookahead::{Cache, INFINITY, Lookahead, PARTS, PLY},
    node::Node,
    pool::ThreadPool,
    selectivity::Selectivity,
    shallow,
    shared::{SharedState, usable_threads},
    table::{LOCAL_BYTES, Table, Tables},
    window::{Goal, Window},
};

/// Below this many empty squares, waking threads takes longer than solving.
const THREADS_FROM: u32 = 16;
/// The most memory for the threads' caches of the network's answers.
const MAX_CACHE_BYTES: usize = 64 << 20;

/// Finds exact scores. It remembers what it has proved, which speeds up related positions and
/// never changes a score.
pub struct Solver {
    table: Table,
    /// One for each thread.
    locals: Vec<Mutex<Local>>,
    /// The bytes of all threads' caches together.
    cache_bytes: usize,
    model: Option<Arc<Model>>,
    error_scale: OnceLock<f32>,
    pool: ThreadPool,
}

/// What one thread keeps to itself.
struct Local {
    table: Table,
    cache: Cache,
}

impl Local {
    fn new(cache_bytes: usize) -> Option<Mutex<Self>> {
        let table = Table::try_new(cache_bytes.min(LOCAL_BYTES))?;
        Some(Mutex::new(Self { table, cache: Cache::new(cache_bytes)? }))
    }
}

/// The result of perfect play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The mover's final margin.
    pub margin: Margin,
    /// Best play to the end of the game, passes included.
    pub line: Vec<Move>,
    /// The positions visited.
    pub nodes: u64,
}

/// What was proved about a position in the time given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The mover gets at least this.
    pub lower: Margin,
    /// The mover gets at most this.
    pub upper: Margin,
    /// A move that gets at least `lower`, if one was found.
    pub best: Option<Move>,
    /// The positions visited.
    pub nodes: u64,
}

/// What a selective search found in the time given. It is likely, and never a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Probable {
    /// The mover probably gets at least this.
    pub lower: Margin,
    /// The mover probably gets at most this. It equals `lower` if the search has ended.
    pub upper: Margin,
    /// A move that gets `lower`, if one was found.
    pub best: Option<Move>,
}

impl Probable {
    /// The probable margin, if the search has ended.
    pub fn margin(&self) -> Option<Margin> {
        (self.lower == self.upper).then_some(self.lower)
    }
}

impl Proof {
    /// The exact margin, if the bounds have met.
    pub fn exact(&self) -> Option<Margin> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// How the margin compares to a draw, if the bounds tell.
    pub fn outcome(&self) -> Option<Ordering> {
        let outcome = self.lower.cmp(&Margin::DRAW);
        (outcome == self.upper.cmp(&Margin::DRAW)).then_some(outcome)
    }
}

impl Solver {
    /// A solver on one thread, with a table of `memory` bytes and a small one for each thread.
    ///
    /// # Panics
    /// If the system cannot supply the memory.
    pub fn new(memory: usize) -> Self {
        Self::try_new(memory).unwrap_or_else(|error| panic!("{error}"))
    }

    /// As [`new`](Self::new).
    ///
    /// # Errors
    /// If the system cannot supply the memory.
    pub fn try_new(memory: usize) -> Result<Self, OutOfMemory> {
        let cache_bytes = (memory / 2).min(MAX_CACHE_BYTES);
        let parts = Table::try_new(memory - cache_bytes).zip(Local::new(cache_bytes));
        let (table, local) = parts.ok_or(OutOfMemory::of(memory))?;
        Ok(Self {
            table,
            locals: vec![local],
            cache_bytes,
            model: None,
            error_scale: OnceLock::new(),
            pool: ThreadPool::default(),
        })
    }

    /// Orders moves with `model`. A trained one makes deep endgames several times faster.
    #[must_use]
    pub fn with_model(mut self, model: Arc<Model>) -> Self {
        self.clear();
        Self { model: Some(model), error_scale: OnceLock::new(), ..self }
    }

    /// Searches each position on this many threads, or on every core if that is fewer. With more
    /// than one, which of several equally good moves is reported may vary.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.pool = ThreadPool::new(usable_threads(threads));
        if self.pool.len() != self.locals.len() {
            let local = || {
                Local::new(self.cache_bytes / self.pool.len()).expect("as much has just been freed")
            };
            self.locals.clear();
            self.locals.resize_with(self.pool.len(), local);
        }
        self
    }

    /// Calls `work` once on each of its threads, which a tree search shares.
    pub fn broadcast(&self, work: &(dyn Fn() + Sync)) {
        self.pool.broadcast(&|_| work());
    }

    /// Forgets all that was proved, at no cost.
    pub fn clear(&mut self) {
        self.table.clear();
        for Local { table, cache } in self.locals.iter_mut().flat_map(Mutex::get_mut) {
            table.clear();
            cache.clear();
        }
    }

    /// Empties the main table slot by slot, so that the system supplies its memory now.
    pub fn touch(&mut self) {
        self.table.touch();
        self.locals.iter_mut().flat_map(Mutex::get_mut).for_each(|local| local.cache.touch());
    }

    /// Solves a position, however long that takes.
    pub fn solve(&self, position: &Position) -> Solution {
        let proof = self.prove(position, self.guess(position), &Limit::NONE);
        let mut solution = Solution { margin: proof.lower, line: Vec::new(), nodes: proof.nodes };
        solution.nodes += self.follow(position, &proof, &Limit::NONE, &mut solution.line);
        solution
    }

    /// Closes in on the mover's margin, starting near `guess`, until it is exact or `stop` is
    /// due.
    pub fn prove(&self, position: &Position, guess: f32, stop: &dyn Stop) -> Proof {
        self.narrow(position, Goal::Margin, guess, (-Margin::MAX, Margin::MAX), stop)
    }

    /// Proves only whether the mover wins, draws or loses, unless `stop` is due first. The
    /// further the margin is from a draw, the quicker that is.
    pub fn prove_outcome(&self, position: &Position, stop: &dyn Stop) -> Proof {
        let unknown = (-Margin::MAX, Margin::MAX);
        self.narrow(position, Goal::Outcome, self.guess(position), unknown, stop)
    }

    /// Closes in on the probable margin from `guess`, until `stop` is due. Among equal moves it
    /// prefers `favourite`. It is quickest after the level before. Without a
    /// [model](Self::with_model) nothing is cut, so it takes as long as a proof.
    pub fn estimate(
        &self,
        position: &Position,
        (guess, favourite): (f32, Option<Move>),
        selectivity: Selectivity,
        stop: &dyn Stop,
    ) -> Probable {
        if position.legal_squares().is_empty() {
            if let Some(margin) = position.result_for(position.to_move()) {
                return Probable { lower: margin, upper: margin, best: None };
            }
            let other = self.estimate(&position.passed(), (-guess, None), selectivity, stop);
            return Probable { lower: -other.upper, upper: -other.lower, best: Some(Move::Pass) };
        }
        let mut window = Window::new(Goal::Margin, guess, -66, 64);
        window.first = favourite.filter(|&play| position.play(play).is_ok()).and_then(Move::square);
        let best = self.close(position, &mut window, selectivity, stop, &AtomicU64::new(0));
        // Two searches may contradict each other, and the one that has found a move counts.
        let (lower, upper) =
            (Margin::new(window.lower), Margin::new(window.upper.max(window.lower)));
        Probable { lower, upper, best: best.map(Move::Place) }
    }

    /// How many times the built-in model's error its model has, and at least 1. The margins of
    /// selective searches grow by as much, which keeps them as reliable and makes them slower.
    pub fn error_scale(&self) -> f32 {
        let measure = |model: &Model| (reference_error(model) / REFERENCE_ERROR).max(1.0);
        *self.error_scale.get_or_init(|| self.model.as_deref().map_or(f32::INFINITY, measure))
    }

    /// The value of a board by the shallow search that verifies cuts, for measuring its error.
    pub fn shallow_value(&self, board: Board, plies: u8) -> Option<f32> {
        let mut local = self.locals[0].lock().unwrap_or_else(PoisonError::into_inner);
        let (model, depth) = (self.model.as_deref()?, i32::from(plies.min(30)) * PLY);
        let value = with_kernel!(|kernel| {
            Lookahead::new(
                kernel,
                (model, 1.0),
                &mut local.cache,
                &SharedState::new(1, &Limit::NONE),
            )
            .search(board, depth, -INFINITY, INFINITY)
        });
        Some(value as f32 / PARTS as f32)
    }

    fn guess(&self, position: &Position) -> f32 {
        self.model.as_ref().map_or(0.0, |model| model.evaluate(position).margin)
    }

    /// Best play after an exact `proof` of `position`, as far as `stop` allows.
    pub fn line(&self, position: &Position, proof: &Proof, stop: &dyn Stop) -> Vec<Move> {
        let mut line = Vec::new();
        self.follow(position, proof, stop, &mut line);
        line
    }

    /// Adds best play to `line`, and returns the nodes visited.
    fn follow(
        &self,
        position: &Position,
        proof: &Proof,
        stop: &dyn Stop,
        line: &mut Vec<Move>,
    ) -> u64 {
        let (mut position, mut proof, mut nodes) = (*position, *proof, 0);
        while let (Some(best), Some(margin)) = (proof.best, proof.exact()) {
            line.push(best);
            position = position.play_unchecked(Portable, best);
            proof =
                self.narrow(&position, Goal::Margin, (-margin).into(), (-margin, -margin), stop);
            nodes += proof.nodes;
        }
        nodes
    }

    /// The exact margin alone, on the calling thread, for the leaves of another search.
    #[inline(always)]
    pub fn leaf_margin(&self, kernel: impl Kernel, position: &Position, guess: f32) -> Margin {
        if position.rules() != Rules::Othello || position.empties() > shallow::MAX_EMPTIES {
            return self.prove(position, guess, &Limit::NONE).lower;
        }
        let mut window = Window::new(Goal::Margin, guess, -64, 64);
        while let Some(threshold) = window.threshold() {
            window.update(threshold, shallow::search(kernel, position.board(), threshold, &mut 0));
        }
        Margin::new(window.lower)
    }

    /// Null-window searches that close the gap between known bounds, each starting from the
    /// result of the last (the MTD(f) scheme).
    fn narrow(
        &self,
        position: &Position,
        goal: Goal,
        guess: f32,
        (lower, upper): (Margin, Margin),
        stop: &dyn Stop,
    ) -> Proof {
        if position.legal_squares().is_empty() {
            if let Some(margin) = position.result_for(position.to_move()) {
                return Proof { lower: margin, upper: margin, best: None, nodes: 1 };
            }
            let other = self.narrow(&position.passed(), goal, -guess, (-upper, -lower), stop);
            let best = Some(Move::Pass);
            return Proof {
                lower: -other.upper,
                upper: -other.lower,
                best,
                nodes: other.nodes + 1,
            };
        }
        let (mut guess, nodes) = (guess, AtomicU64::new(0));
        if self.model.is_some() && lower < upper {
            for selectivity in Selectivity::before_proof(position.empties()) {
                let mut window = Window::new(goal, guess, lower.discs(), upper.discs());
                self.close(position, &mut window, selectivity, stop, &nodes);
                guess = window.estimate();
            }
        }
        // Starting one step too low makes some search prove the lower bound, and so find a move.
        let mut window = Window::new(goal, guess, lower.discs() - 2, upper.discs());
        let best = self.close(position, &mut window, Selectivity::PROOF, stop, &nodes);
        let (lower, upper) = (Margin::new(window.lower), Margin::new(window.upper));
        Proof { lower, upper, best: best.map(Move::Place), nodes: nodes.into_inner() }
    }

    /// Searches until `window` has reached its goal. Returns a move that gets its lower bound.
    fn close(
        &self,
        position: &Position,
        window: &mut Window,
        selectivity: Selectivity,
        stop: &dyn Stop,
        nodes: &AtomicU64,
    ) -> Option<Square> {
        let mut best = None;
        while let Some(threshold) = window.threshold() {
            let answer = if position.rules() == Rules::Othello {
                self.probe(position.board(), (threshold, window.first), selectivity, stop, nodes)
            } else {
                self.probe(*position, (threshold, window.first), selectivity, stop, nodes)
            };
            let Some((score, square)) = answer else { break };
            window.update(threshold, score);
            // When the goal is reached without a lower bound, any move is as good as was proved.
            if score > threshold || best.is_none() && window.threshold().is_none() {
                best = Some(square);
            }
        }
        best
    }

    /// One null-window search on all threads. The first to finish has the answer.
    fn probe<N: Node>(
        &self,
        node: N,
        (threshold, first): (i32, Option<Square>),
        selectivity: Selectivity,
        stop: &dyn Stop,
        nodes: &AtomicU64,
    ) -> Option<(i32, Square)> {
        let threads =
            if node.board().empty_squares().len() < THREADS_FROM { 1 } else { self.locals.len() };
        let (shared, answer) = (SharedState::new(threads, stop), OnceLock::new());
        let error_scale = if selectivity == Selectivity::PROOF { 1.0 } else { self.error_scale() };
        let work = |thread: usize| {
            let mut local = self.locals[thread].lock().unwrap_or_else(PoisonError::into_inner);
            let Local { table, cache } = &mut *local;
            let tables = Tables { main: &self.table, local: table };
            with_kernel!(|kernel| {
                let lookahead = self
                    .model
                    .as_deref()
                    .map(|model| Lookahead::new(kernel, (model, error_scale), cache, &shared));
                let mut search = Search::new(kernel, tables, lookahead, &shared, selectivity);
                if let Ok(found) = search.root(node, threshold, first) {
                    answer.get_or_init(|| found);
                    shared.finish();
                }
                nodes.fetch_add(search.finish(), Relaxed);
            })
        };
        if threads == 1 {
            work(0);
        } else {
            self.pool.broadcast(&work);
        }
        answer.into_inner()
    }
}
