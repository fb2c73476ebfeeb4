use std::sync::{Arc, atomic::AtomicBool};

use montano_core::{Move, Position, Symmetry};
use montano_net::Model;
use montano_solve::{Solver, usable_threads};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{
    Analysis, Book, Budget, Score, ScoredMove, Settings, endgame,
    plan::{Plan, Standing, Step, USUAL_PACE, sims_in},
    search::Search,
    select::merit,
};

/// Moves whose merits differ by less than this many discs are chosen between by lot.
const NEAR_TIE: f32 = 0.05;

/// A player: a tree search on a model, with the solver for the endgame.
///
/// It keeps what it has found from one position to the next, until [`reset`](Self::reset).
pub struct Agent {
    model: Arc<Model>,
    settings: Settings,
    search: Search,
    solver: Solver,
    /// The simulations for each move that the tree and the table have room for.
    sized_for: f64,
    /// The simulations a second of the last search that was timed.
    pace: f64,
    book: Option<Arc<Book>>,
    interrupt: Arc<AtomicBool>,
    rng: Xoshiro256PlusPlus,
}

/// How much of an analysis the caller needs.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    Choice,
    Scores,
    Line,
}

impl Agent {
    /// An agent that has searched nothing yet. It takes only the memory that its budget can use.
    pub fn new(model: Arc<Model>, mut settings: Settings) -> Self {
        settings.threads = usable_threads(settings.threads);
        let cap = settings.memory.max(Settings::MIN_MEMORY);
        let useful = |bytes_per_sim: f64| {
            ((sims_in(settings.budget) * bytes_per_sim) as usize).max(Settings::MIN_MEMORY / 4)
        };
        let table = if settings.exact > Some(14) { cap / 4 } else { useful(256.0).min(cap / 4) };
        let mut search = Search::new(useful(2048.0).min(cap - cap / 4));
        let mut solver =
            Solver::new(table).with_model(model.clone()).with_threads(settings.threads);
        // A hash table reaches all its pages between two looks at the clock, and a virtual machine
        // can take 3 ms to supply each megabyte.
        if !matches!(settings.budget, Budget::Sims(_)) {
            search.touch();
            solver.touch();
        }
        Self {
            search,
            solver,
            rng: Xoshiro256PlusPlus::seed_from_u64(settings.seed),
            model,
            settings,
            sized_for: sims_in(settings.budget),
            pace: USUAL_PACE,
            book: None,
            interrupt: Arc::default(),
        }
    }

    /// [Chooses](Self::choose) from `book` where it has the position. Analysis never uses it.
    #[must_use]
    pub fn with_book(self, book: Option<Arc<Book>>) -> Self {
        Self { book, ..self }
    }

    /// The book that it chooses from.
    pub fn book(&self) -> Option<&Book> {
        self.book.as_deref()
    }

    /// A flag for another thread. While it is set, searches return at once with what they have.
    pub fn interrupter(&self) -> Arc<AtomicBool> {
        self.interrupt.clone()
    }

    /// The model that it plays with.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The budget of the next search.
    pub fn budget(&self) -> Budget {
        self.settings.budget
    }

    /// Changes the budget, as when a clock runs down.
    pub fn set_budget(&mut self, budget: Budget) {
        self.settings.budget = budget;
        if sims_in(budget) > 4.0 * self.sized_for {
            let Self { search, solver, sized_for, .. } =
                Self::new(self.model.clone(), self.settings);
            (self.search, self.solver, self.sized_for) = (search, solver, sized_for);
        }
    }

    /// Forgets all searches, and from here on behaves as a new agent with this seed.
    pub fn reset(&mut self, seed: u64) {
        self.search.clear();
        self.solver.clear();
        self.rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    }

    /// The move to play, unless the game is over. A forced move takes no time.
    pub fn choose(&mut self, position: &Position) -> Option<Move> {
        if position.legal_squares().len() < 2 {
            return position.legal_moves().next();
        }
        let booked =
            self.book.as_ref().and_then(|book| book.moves(position).first().map(|best| best.0));
        let best = booked.or_else(|| self.assess(position).best())?;
        // On a symmetric board the move has twins that are just as good.
        let same =
            Symmetry::ALL.into_iter().filter(|&turn| position.transformed(turn) == *position);
        same.choose(&mut self.rng).map(|turn| best.transformed(turn))
    }

    /// The best move and the position's score. In an endgame, the other moves are not solved.
    /// The line of play is left empty.
    pub fn assess(&mut self, position: &Position) -> Analysis {
        self.think(position, Detail::Choice)
    }

    /// The score of every move, with the line of play left empty.
    pub fn score_moves(&mut self, position: &Position) -> Analysis {
        self.think(position, Detail::Scores)
    }

    /// The score of every move, and the expected line of play. A move that was tested too little
    /// to be chosen gets no higher an estimate than the one that was.
    pub fn analyze(&mut self, position: &Position) -> Analysis {
        let mut analysis = self.think(position, Detail::Line);
        analysis.cap_other_estimates(analysis.score.discs());
        analysis
    }

    fn think(&mut self, position: &Position, detail: Detail) -> Analysis {
        if let Some(margin) = position.result_for(position.to_move()) {
            return Analysis { score: Score::Exact(margin), moves: vec![], line: vec![], sims: 0 };
        }
        let Self { model, settings, search, solver, interrupt, rng, pace, .. } = self;
        let mut plan = Plan::new(settings, position, interrupt, *pace);
        search.move_to(position, plan.deadline(), model, solver, settings);
        let mut sims = search.run(plan.first(), model, solver, settings);
        let standing = |search: &Search, sims| Standing {
            sims,
            simulating: search.simulating(),
            doubt: search.doubt(&settings.tuning),
        };
        let mut step = plan.after_first(standing(search, sims));
        *pace = plan.pace;
        while let Step::Search(stop) = step {
            let more = search.run(stop, model, solver, settings);
            sims += more;
            // A search that adds nothing has a proof, or has no time to make room.
            step = if more == 0 { Step::Play } else { plan.after_more(standing(search, sims)) };
        }
        let mut analysis = read_tree(search, settings, rng, sims);

        if let Step::Solve(limit) = step {
            let proof = solver.prove(position, analysis.score.discs(), limit);
            endgame::adopt(&mut analysis, &proof);
            if detail == Detail::Line {
                analysis.line = solver.line(position, &proof, limit);
            }
            if detail >= Detail::Scores && proof.exact().is_some() {
                endgame::solve_others(&mut analysis, solver, position, limit);
            }
        }
        if detail == Detail::Line && analysis.line.is_empty() {
            analysis.line = search.line(analysis.moves[0].play, &settings.tuning);
        }
        analysis.moves[1..].sort_by(|a, b| b.score.discs().total_cmp(&a.score.discs()));
        analysis
    }
}

/// The tree's view of the root, with its choice first.
fn read_tree(
    search: &Search,
    settings: &Settings,
    rng: &mut Xoshiro256PlusPlus,
    sims: u64,
) -> Analysis {
    let children = search.moves();
    let proven = search.root().is_proven();
    let (mut choice, mut highest) = (0, f32::MIN);
    for (index, child) in children.iter().enumerate() {
        let lot = if proven { 0.0 } else { rng.random_range(0.0..NEAR_TIE) };
        let merit = merit(child, &settings.tuning) + lot;
        if merit > highest {
            (choice, highest) = (index, merit);
        }
    }
    let mut moves: Vec<_> = children
        .iter()
        .map(|child| ScoredMove {
            play: child.play(),
            score: child.score(),
            visits: child.visits(),
        })
        .collect();
    moves[..=choice].rotate_right(1);
    // One move's proof says nothing of the position while another might be better.
    let score = if proven { moves[0].score } else { Score::Estimate(moves[0].score.discs()) };
    Analysis { score, moves, line: Vec::new(), sims }
}
