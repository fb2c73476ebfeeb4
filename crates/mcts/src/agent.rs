use std::sync::Arc;

use montano_core::{Move, Position, Symmetry};
use montano_net::Model;
use montano_solve::Solver;
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{
    Analysis, Budget, Score, ScoredMove, Settings, endgame,
    plan::{Plan, sims_in},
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
    pub fn new(model: Arc<Model>, settings: Settings) -> Self {
        let cap = settings.memory.max(Settings::MIN_MEMORY);
        let useful = |bytes_per_sim: f64| {
            ((sims_in(settings.budget) * bytes_per_sim) as usize).max(Settings::MIN_MEMORY / 4)
        };
        let table = if settings.exact > Some(14) { cap / 4 } else { useful(256.0).min(cap / 4) };
        Self {
            search: Search::new(useful(2048.0).min(cap - cap / 4)),
            solver: Solver::new(table).with_model(model.clone()).with_threads(settings.threads),
            rng: Xoshiro256PlusPlus::seed_from_u64(settings.seed),
            model,
            settings,
        }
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
        if sims_in(budget) > 4.0 * sims_in(self.settings.budget) {
            // The tree and the table were sized for the old budget.
            *self = Self::new(self.model.clone(), Settings { budget, ..self.settings });
        }
        self.settings.budget = budget;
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
        let best = self.think(position, Detail::Choice).best()?.square()?;
        // On a symmetric board the move has twins that are just as good.
        let same = Symmetry::ALL.into_iter().filter(|&turn| position.transformed(turn) == *position);
        same.choose(&mut self.rng).map(|turn| Move::Place(turn.square(best)))
    }

    /// The score of every move, with the line of play left empty.
    pub fn score_moves(&mut self, position: &Position) -> Analysis {
        self.think(position, Detail::Scores)
    }

    /// The score of every move, and the expected line of play.
    pub fn analyze(&mut self, position: &Position) -> Analysis {
        self.think(position, Detail::Line)
    }

    fn think(&mut self, position: &Position, detail: Detail) -> Analysis {
        if let Some(margin) = position.result_for(position.to_move()) {
            return Analysis { score: Score::Exact(margin), moves: vec![], line: vec![], sims: 0 };
        }
        let Self { model, settings, search, solver, .. } = self;
        let plan = Plan::new(settings, position);
        search.move_to(position, model, solver, settings);
        let sims = search.run(plan.before_solver.unwrap_or(plan.stop), model, solver, settings);
        let mut analysis = self.read_tree(sims);

        let deadline = plan.solver_deadline;
        if plan.before_solver.is_some() {
            let proof = self.solver.prove(position, analysis.score.discs(), deadline);
            endgame::adopt(&mut analysis, &proof);
            if detail == Detail::Line {
                analysis.line = self.solver.line(position, &proof, deadline);
            }
            if detail >= Detail::Scores && proof.exact().is_some() {
                endgame::solve_others(&mut analysis, &self.solver, position, deadline);
            }
        }
        if detail == Detail::Line && analysis.line.is_empty() {
            analysis.line = self.search.line(analysis.moves[0].play, &self.settings.tuning);
        }
        analysis.moves[1..].sort_by(|a, b| b.score.discs().total_cmp(&a.score.discs()));
        analysis
    }

    /// The tree's view of the root, with its choice first.
    fn read_tree(&mut self, sims: u64) -> Analysis {
        let children = self.search.moves();
        let proven = self.search.root().is_proven();
        let (mut choice, mut highest) = (0, f32::MIN);
        for (index, child) in children.iter().enumerate() {
            let lot = if proven { 0.0 } else { self.rng.random_range(0.0..NEAR_TIE) };
            let merit = merit(child, &self.settings.tuning) + lot;
            if merit > highest {
                (choice, highest) = (index, merit);
            }
        }
        let mut moves: Vec<_> = children
            .iter()
            .map(|child| ScoredMove { play: child.play(), score: child.score(), visits: child.visits() })
            .collect();
        moves[..=choice].rotate_right(1);
        // One move's proof says nothing of the position while another might be better.
        let score = if proven { moves[0].score } else { Score::Estimate(moves[0].score.discs()) };
        Analysis { score, moves, line: Vec::new(), sims }
    }
}
