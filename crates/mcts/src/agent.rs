use std::{
    mem::{replace, take},
    ops::ControlFlow,
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use montano_core::{Move, Position, Rules, Symmetry};
use montano_net::Model;
use montano_solve::{OutOfMemory, Selectivity, Solver, usable_threads};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use scopeguard::defer;

use crate::{
    Analysis, Book, BookMove, Budget, Clock, Evaluator, EvaluatorError, INTERACTIVE_SIMS, Score,
    Settings, TimeLimit,
    clock::{Deadline, NodeLimit, SystemClock},
    external::External,
    network::{Network, finish},
    plan::{Plan, USUAL_PACE, sims_in},
    search::{Context, Search},
    selective::SelectiveSolves,
    tables::{MIN_TABLE, MIN_TABLE_AMONG_MANY, sizes, tables},
    think::{Detail, MIN_SIMS_TO_SOLVE_LINES, MoveSearch, Report},
};

/// The most positions whose solves an agent keeps for [`Agent::deepen`].
const MAX_DEEPENED: usize = 256;
/// The simulations that give [`Agent::solve_step`] its guess, and the work of one of its steps.
const SIMS_BEFORE_SOLVING: u64 = 2000;
const WORK_PER_STEP: u64 = 4_000_000;
/// A model that errs this many times as much as the built-in one makes selective solves too slow.
const MAX_ERROR_SCALE: f32 = 1.5;

/// An analysis after one more [step](Agent::deepen).
pub struct Deepened {
    /// Its simulations are this step's.
    pub analysis: Analysis,
    /// The solver's work in all steps.
    pub nodes: u64,
    /// Whether every move is proved.
    pub is_final: bool,
}

/// A player: a tree search on a model, with the solver for the endgame.
///
/// It keeps what it has found from one position to the next, until [`reset`](Self::reset).
pub struct Agent {
    model: Arc<Model>,
    external: Option<Arc<External>>,
    settings: Settings,
    time_limit: Option<TimeLimit>,
    search: Search,
    solver: Solver,
    /// What the solver has found in the positions that were [deepened](Self::deepen), the latest last.
    solves: Vec<SelectiveSolves>,
    /// The simulations for each move that the tree and the table have room for.
    sized_for: f64,
    /// Whether the system has supplied the memory of the hash tables.
    is_touched: bool,
    /// The simulations a second of the last search that was timed.
    pace: f64,
    /// How every position has been turned since the last reset.
    orientation: Option<Symmetry>,
    book: Option<Arc<Book>>,
    clock: Arc<dyn Clock>,
    interrupt: Arc<AtomicBool>,
    rng: Xoshiro256PlusPlus,
}

impl Agent {
    /// An agent that has searched nothing yet. It takes only the memory that its budget can use.
    ///
    /// # Panics
    /// If the system cannot supply that memory.
    pub fn new(model: Arc<Model>, settings: Settings) -> Self {
        Self::try_new(model, settings).unwrap_or_else(|error| panic!("{error}"))
    }

    /// As [`new`](Self::new).
    ///
    /// # Errors
    /// If the system cannot supply the memory.
    pub fn try_new(model: Arc<Model>, settings: Settings) -> Result<Self, OutOfMemory> {
        Self::with_tables(model, settings, MIN_TABLE)
    }

    /// An agent of [`Searches`](crate::Searches), of which there may be thousands.
    pub(crate) fn among_many(
        model: Arc<Model>,
        settings: Settings,
        external: Arc<External>,
    ) -> Result<Self, OutOfMemory> {
        Ok(Self {
            external: Some(external),
            ..Self::with_tables(model, settings, MIN_TABLE_AMONG_MANY)?
        })
    }

    fn with_tables(
        model: Arc<Model>,
        mut settings: Settings,
        min_bytes: usize,
    ) -> Result<Self, OutOfMemory> {
        settings.threads = usable_threads(settings.threads);
        let (search, solver) = tables(&model, &settings, min_bytes)?;
        let mut agent = Self {
            search,
            solver,
            solves: Vec::new(),
            rng: Xoshiro256PlusPlus::seed_from_u64(settings.seed),
            model,
            external: None,
            settings,
            time_limit: None,
            sized_for: sims_in(settings.budget),
            is_touched: false,
            pace: USUAL_PACE,
            orientation: None,
            book: None,
            clock: Arc::new(SystemClock),
            interrupt: Arc::default(),
        };
        agent.touch_if_timed();
        Ok(agent)
    }

    /// [Chooses](Self::choose) from `book` where it has the position, and lets it
    /// [judge](Book::judge) every analysis.
    #[must_use]
    pub fn with_book(self, book: Option<Arc<Book>>) -> Self {
        Self { book, ..self }
    }

    /// Changes that book.
    pub fn set_book(&mut self, book: Option<Arc<Book>>) {
        self.book = book;
    }

    /// Reads the time from `clock`, in place of the system's.
    #[must_use]
    pub fn with_clock(self, clock: Arc<dyn Clock>) -> Self {
        Self { clock, ..self }
    }

    /// Takes `flag` as its [interrupter](Self::interrupter), so that one flag can stop many agents.
    #[must_use]
    pub fn with_interrupter(self, flag: Arc<AtomicBool>) -> Self {
        Self { interrupt: flag, ..self }
    }

    /// From now on the tree asks `evaluator` in place of the model, on one thread and in [batches](Settings::batch). The model still
    /// orders the solver's moves, which changes no score. What the tree holds is kept.
    ///
    /// If the evaluator fails, searches return at once, and their results mean nothing. So call
    /// [`take_failure`](Self::take_failure) after each.
    pub fn set_evaluator(&mut self, evaluator: impl Evaluator + Send + 'static) {
        self.take_failure();
        self.external = Some(Arc::new(External::new(Some(Box::new(evaluator)))));
    }

    /// Why the evaluator has failed, if it has. The agent then forgets its tree, and will ask again.
    pub fn take_failure(&mut self) -> Option<EvaluatorError> {
        self.external.as_ref()?.take_failure().inspect(|_| self.search.clear())
    }

    /// The book that it chooses from.
    pub fn book(&self) -> Option<&Book> {
        self.book.as_deref()
    }

    /// A flag for another thread. While it is set, searches return at once with what they have.
    pub fn interrupter(&self) -> Arc<AtomicBool> {
        self.interrupt.clone()
    }

    /// Whether that flag is set.
    pub fn is_interrupted(&self) -> bool {
        self.interrupt.load(Relaxed)
    }

    /// The model that it plays with.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The same, to use while the agent searches.
    pub fn shared_model(&self) -> Arc<Model> {
        self.model.clone()
    }

    /// The budget of the next search.
    pub fn budget(&self) -> Budget {
        self.settings.budget
    }

    /// Changes the budget, as when a clock runs down. For a far larger one it takes more memory,
    /// if the system has it, and forgets its searches.
    pub fn set_budget(&mut self, budget: Budget) {
        self.settings.budget = budget;
        let [old, new] =
            [self.sized_for, sims_in(budget)].map(|sims| sizes(&self.settings, sims, MIN_TABLE));
        if sims_in(budget) > 4.0 * self.sized_for
            && old != new
            && let Ok(tables) = tables(&self.model, &self.settings, MIN_TABLE)
        {
            ((self.search, self.solver), self.sized_for) = (tables, sims_in(budget));
            self.is_touched = false;
        }
        self.touch_if_timed();
    }

    /// Ends each later search within `limit`, whatever the budget is. A budget of simulations that
    /// fits well into the limit gives the same results as without it.
    pub fn set_time_limit(&mut self, limit: Option<TimeLimit>) {
        self.time_limit = limit;
        self.touch_if_timed();
    }

    /// Sets the budget and the time limit for the next move of a game. An
    /// [unlimited](Budget::Unlimited) budget takes all the time that `limit` gives, and without a
    /// limit it takes [`INTERACTIVE_SIMS`].
    pub fn prepare_move(&mut self, budget: Budget, limit: Option<TimeLimit>) {
        let is_endless = budget == Budget::Unlimited && limit.is_none();
        self.set_budget(if is_endless { Budget::Sims(INTERACTIVE_SIMS) } else { budget });
        self.set_time_limit(limit);
    }

    /// A hash table reaches all its pages between two looks at the clock, and a virtual machine can
    /// take 3 ms to supply each megabyte. So that is done before the first deadline.
    fn touch_if_timed(&mut self) {
        let is_timed =
            self.time_limit.is_some() || !matches!(self.settings.budget, Budget::Sims(_));
        if is_timed && !replace(&mut self.is_touched, true) {
            self.search.touch();
            self.solver.touch();
        }
    }

    /// Forgets all searches, and from here on behaves as a new agent with this seed.
    pub fn reset(&mut self, seed: u64) {
        self.search.clear();
        self.solver.clear();
        (self.orientation, self.solves) = (None, Vec::new());
        self.rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    }

    /// The move to play, unless the game is over. A forced move takes no time.
    pub fn choose(&mut self, position: &Position) -> Option<Move> {
        if position.legal_squares().len() < 2 {
            return position.legal_moves().next();
        }
        let booked = self.book_move(position).map(|booked| booked.play);
        let best = booked.or_else(|| self.think(position, Detail::Choice, None).best())?;
        // On a symmetric board the move has twins that are just as good.
        let same =
            Symmetry::ALL.into_iter().filter(|&turn| position.transformed(turn) == *position);
        same.choose(&mut self.rng).map(|turn| best.transformed(turn))
    }

    /// One of the moves that its book holds best, unless it would rather search.
    pub fn book_move(&mut self, position: &Position) -> Option<BookMove> {
        let book = self.book.as_ref()?;
        let deadline = Deadline { clock: &*self.clock, end: None, interrupt: &self.interrupt };
        let plan = Plan::new(&self.settings, self.time_limit, position, deadline, self.pace);
        let sims = if plan.is_endless() { INTERACTIVE_SIMS as f64 } else { plan.worth() };
        book.choose(position, sims, &mut self.rng)
    }

    /// Runs `wait`. If it is set to [ponder](Settings::ponder), it searches `position` meanwhile on
    /// another thread, and the next search starts from what it has found.
    pub fn ponder_while<R>(&mut self, position: &Position, wait: impl FnOnce() -> R) -> R {
        if !self.settings.ponder {
            return wait();
        }
        let (budget, limit) =
            (replace(&mut self.settings.budget, Budget::Unlimited), self.time_limit.take());
        let interrupt = take(&mut self.interrupt);
        let enough = self.interrupter();
        let result = thread::scope(|scope| {
            scope.spawn(|| self.think(position, Detail::Choice, None));
            defer!(enough.store(true, Relaxed));
            wait()
        });
        (self.settings.budget, self.time_limit, self.interrupt) = (budget, limit, interrupt);
        result
    }

    /// The best move and the position's score. The other moves are searched only as far as that
    /// needs, and there are no lines of play.
    pub fn assess(&mut self, position: &Position) -> Analysis {
        self.orient(position);
        self.judged(position, Detail::Choice)
    }

    /// As [`assess`](Self::assess) with this many simulations, in the memory that it has.
    pub fn assess_with(&mut self, position: &Position, sims: u64) -> Analysis {
        let budget = replace(&mut self.settings.budget, Budget::Sims(sims));
        let analysis = self.assess(position);
        self.settings.budget = budget;
        analysis
    }

    /// As [`assess`](Self::assess), but in an endgame every move is solved.
    pub fn score_moves(&mut self, position: &Position) -> Analysis {
        self.judged(position, Detail::Scores)
    }

    /// The score of every move, and the line of play after it. Even the worst move gets a share of
    /// the search. One that was tested too little to be chosen gets no higher an estimate than the
    /// one that was.
    pub fn analyze(&mut self, position: &Position) -> Analysis {
        self.orient(position);
        self.judged(position, Detail::Lines)
    }

    /// As [`analyze`](Self::analyze), and shows `report` the best so far as the search deepens.
    /// If that breaks, the search ends.
    ///
    /// ```
    /// use std::{ops::ControlFlow, sync::Arc};
    ///
    /// use montano_core::Position;
    /// use montano_mcts::{Agent, Budget, Settings};
    /// use montano_net::Model;
    ///
    /// let mut agent = Agent::new(Arc::new(Model::untrained()), Settings::new(Budget::Unlimited));
    /// let analysis = agent.analyze_with(&Position::default(), |update| {
    ///     println!("{} after {} simulations", update.score, update.sims);
    ///     if update.sims < 5000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// });
    /// assert_eq!(analysis.lines.len(), 4);
    /// ```
    pub fn analyze_with(
        &mut self,
        position: &Position,
        mut report: impl FnMut(&Analysis) -> ControlFlow<()>,
    ) -> Analysis {
        let (back, book) = (self.orient(position).inverse(), self.book.clone());
        let judge = |analysis| judged_by(book.as_deref(), position, analysis);
        let mut report = |update: Analysis| report(&judge(update.transformed(back)));
        judge(self.think(position, Detail::Lines, Some(&mut report)))
    }

    /// One step of an analysis without an end, for a caller that cannot wait for one. It takes the
    /// budget, and goes on from earlier steps in the same position, also after steps in others.
    pub fn deepen(&mut self, position: &Position) -> Deepened {
        let turned = position.transformed(self.orient(position));
        self.take_up(turned, self.levels(position, Detail::Step));
        let analysis = self.judged(position, Detail::Step);
        let solves = self.solves.last().expect("a step keeps them");
        Deepened { analysis, nodes: solves.nodes, is_final: solves.is_final() }
    }

    /// One step of a solve of `position`, for a caller that wants it solved however hard it is, and
    /// cannot wait for all of it at once. A step takes about a tenth of a second, and the next goes on
    /// from there. The solve is final at the level `goal`, or without one at a proof. Only the best
    /// move is solved, and the analysis has a line if that is proved.
    ///
    /// Where selective solves cannot be trusted, as under other rules, this only [assesses](Self::assess).
    pub fn solve_step(&mut self, position: &Position, goal: Option<Selectivity>) -> Deepened {
        if !self.solves_selectively(position) || position.is_over() {
            return Deepened { analysis: self.assess(position), nodes: 0, is_final: true };
        }
        let tree = self.assess_with(position, SIMS_BEFORE_SOLVING);
        // A proof prepares itself, but these levels are the answer until it is done.
        let last = goal.unwrap_or(Selectivity::ALL[2]);
        self.take_up(*position, Selectivity::ALL.iter().filter(|&&level| level <= last).count());
        let solves = self.solves.last_mut().expect("it was just taken up");
        let deadline = Deadline { clock: &*self.clock, end: None, interrupt: &self.interrupt };
        let limit = NodeLimit { deadline, max: WORK_PER_STEP, done: 0.into() };
        let is_final = |solves: &SelectiveSolves| {
            solves.is_proved() || goal.is_some() && solves.upcoming().is_none()
        };
        while !is_final(solves) && solves.advance(&tree, &self.solver, &limit).is_some() {}
        solves.nodes += limit.done.into_inner();
        let mut analysis =
            solves.over(Analysis { lines: vec![Vec::new(); tree.moves.len()], ..tree }, 0);
        analysis.lines.clear();
        Deepened { analysis, nodes: solves.nodes, is_final: is_final(solves) }
    }

    /// Makes the solves of `position` the latest ones. New ones get this many selective `levels`.
    fn take_up(&mut self, position: Position, levels: usize) {
        let known = self.solves.iter().position(|solves| solves.position == position);
        let solves = known
            .map_or_else(|| SelectiveSolves::new(position, levels), |at| self.solves.remove(at));
        self.solves.drain(..self.solves.len().saturating_sub(MAX_DEEPENED));
        self.solves.push(solves);
    }

    /// The network's values differ a little between mirror images. So a new agent turns its first
    /// position to the canonical one, and then stays with that turn, which keeps its tree of use.
    fn orient(&mut self, position: &Position) -> Symmetry {
        let first =
            if self.external.is_some() { Symmetry::IDENTITY } else { position.canonical().1 };
        *self.orientation.get_or_insert(first)
    }

    /// The selectivity levels whose results may stand for the tree's: all or none. Their errors have
    /// been measured under Othello's rules, and they would mix the model's judgement into an evaluator's.
    fn levels(&self, position: &Position, detail: Detail) -> usize {
        // A player with a budget of simulations would only be slower for them.
        let is_timed_play =
            detail == Detail::Choice && !matches!(self.settings.budget, Budget::Sims(_));
        let estimates = (detail >= Detail::Lines || is_timed_play)
            && self.settings.exact.is_none()
            && self.external.is_none()
            && position.rules() == Rules::Othello
            && self.solver.error_scale() <= MAX_ERROR_SCALE;
        if estimates { Selectivity::ALL.len() } else { 0 }
    }

    /// Whether [`solve_step`](Self::solve_step) solves such a position, and does not only assess it.
    pub(crate) fn solves_selectively(&self, position: &Position) -> bool {
        self.levels(position, Detail::Step) > 0
    }

    fn judged(&mut self, position: &Position, detail: Detail) -> Analysis {
        let analysis = self.think(position, detail, None);
        judged_by(self.book(), position, analysis)
    }

    fn think(&mut self, position: &Position, detail: Detail, report: Option<Report>) -> Analysis {
        match self.external.clone() {
            Some(external) => finish(self.search(&*external, *position, detail, report)),
            None => finish(self.search(
                self.model.clone().for_rules(position.rules()),
                *position,
                detail,
                report,
            )),
        }
    }

    /// A search that waits at each leaf, until [`Searches`](crate::Searches) brings the answer.
    pub(crate) fn search_among_many(
        &mut self,
        position: Position,
        detail: Detail,
    ) -> Pin<Box<dyn Future<Output = Analysis> + Send + '_>> {
        let (external, report) = (self.external.clone().expect("it has one"), None::<fn(_) -> _>);
        Box::pin(async move { self.search(&*external, position, detail, report).await })
    }

    async fn search(
        &mut self,
        network: impl Network,
        position: Position,
        detail: Detail,
        report: Option<impl FnMut(Analysis) -> ControlFlow<()>>,
    ) -> Analysis {
        if let Some(margin) = position.result_for(position.to_move()) {
            let score = Score::Exact(margin);
            return Analysis { score, moves: vec![], line: vec![], lines: vec![], sims: 0 };
        }
        let turn = *self.orientation.get_or_insert(Symmetry::IDENTITY);
        let position = &position.transformed(turn);
        let levels = self.levels(position, detail);
        let Self { settings, search, solver, rng, solves, .. } = self;
        let (goes_on, fresh) =
            (detail == Detail::Step, &mut SelectiveSolves::new(*position, levels));
        let solves = solves.last_mut().filter(|_| goes_on).unwrap_or(fresh);
        let deadline = Deadline { clock: &*self.clock, end: None, interrupt: &self.interrupt };
        let plan = Plan::new(settings, self.time_limit, position, deadline, self.pace);
        let context = Context {
            position,
            solver,
            settings,
            deadline: plan.deadline,
            is_multi_pv: detail >= Detail::Lines,
            values_every_move: detail > Detail::Choice || !settings.move_only,
            beyond_proof: 0,
        };
        let mut move_search = MoveSearch {
            network,
            search,
            context,
            plan,
            detail,
            rng,
            report,
            solves,
            goes_on,
            estimates: levels > 0,
            sims: 0,
            next_lines: MIN_SIMS_TO_SOLVE_LINES,
            is_cancelled: false,
        };
        let analysis = move_search.run().await;
        self.pace = move_search.plan.pace;
        analysis.transformed(turn.inverse())
    }
}

fn judged_by(book: Option<&Book>, position: &Position, analysis: Analysis) -> Analysis {
    match book {
        Some(book) => book.judge(position, analysis),
        None => analysis,
    }
}
