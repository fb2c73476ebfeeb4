//! Exact labels, for many positions at once.

use std::sync::{Arc, Mutex, PoisonError};

use montano_core::{Move, Position, kernel::Portable};
use montano_net::Model;
use montano_solve::{Limit, Solver};

use crate::LabelledPosition;

/// The largest table of one thread.
const MAX_MEMORY: usize = 64 << 20;

/// A solver for each thread of the current rayon pool.
pub struct Solvers {
    each: Vec<Mutex<Solver>>,
    model: Option<Arc<Model>>,
}

impl Solvers {
    /// Solvers for positions of up to `empties` empty squares. A `model` makes them faster.
    pub fn new(empties: u32, model: Option<Arc<Model>>) -> Self {
        // Small endgames are quicker in a table that stays in the processor's cache.
        let memory = 2_usize.saturating_pow(empties.max(12) + 4).min(MAX_MEMORY);
        let solver = |_| model.iter().cloned().fold(Solver::new(memory), Solver::with_model).into();
        Self { each: (0..rayon::current_num_threads()).map(solver).collect(), model }
    }

    /// Runs `work` with this thread's solver, which has forgotten all earlier positions. So which
    /// of several best moves it finds does not depend on how the work was shared out.
    fn with<T>(&self, work: impl FnOnce(&Solver) -> T) -> T {
        let own = &self.each[rayon::current_thread_index().unwrap_or(0) % self.each.len()];
        let mut solver = own.lock().unwrap_or_else(PoisonError::into_inner);
        solver.clear();
        work(&solver)
    }

    fn prove(&self, solver: &Solver, position: &Position, limit: Limit) -> Option<Proved> {
        let guess = self.model.as_ref().map_or(0.0, |model| model.evaluate(position).margin);
        let proof = solver.prove(position, guess, &limit);
        Some((proof.exact()?.into(), proof.best))
    }

    /// The exact score and a best move, unless `limit` is reached first.
    pub fn solve(&self, position: &Position, limit: Limit) -> Option<Proved> {
        self.with(|solver| self.prove(solver, position, limit))
    }

    /// Gives `row` its exact score, and that of every legal square or only of a best one, unless
    /// it has them. Gives nothing if `limit` is reached first.
    pub(crate) fn label(
        &self,
        row: &mut LabelledPosition,
        best_only: bool,
        limit: Limit,
    ) -> Option<()> {
        let (position, legal) = (row.position, row.position.legal_squares());
        let wanted = if best_only { legal.len().min(1) } else { legal.len() };
        if row.exact && row.move_scores.len() >= wanted as usize {
            return Some(());
        }
        if best_only || legal.is_empty() {
            let (score, best) = self.solve(&position, limit)?;
            row.move_scores =
                best.and_then(Move::square).map(|at| (at, score)).into_iter().collect();
            row.score = Some(score);
        } else {
            row.move_scores = self.with(|solver| {
                let scored = legal.into_iter().map(|square| {
                    let after = position.play_unchecked(Portable, square.into());
                    Some((square, 0.0 - self.prove(solver, &after, limit)?.0))
                });
                scored.collect::<Option<_>>()
            })?;
            row.score = row.best().map(|(_, score)| score);
        }
        row.exact = true;
        Some(())
    }
}

/// The mover's exact margin, and a move that gets it unless the game is over.
type Proved = (f32, Option<Move>);
