//! The solves in which a book's lines end.

use montano_solve::Selectivity;

use super::entry::Work;
use crate::plan::{NODES_PER_SIM, proof_cost};

/// One of the solves that the end of a line gets, in turn.
#[derive(Clone, Copy)]
pub(crate) struct Solve {
    /// A proof has none.
    pub level: Option<Selectivity>,
    /// Its mean error in discs. A book's positions are easier than those behind
    /// [`Selectivity::usual_error`].
    pub error: f32,
}

impl Solve {
    /// A lower level than the first would be no surer than a search.
    pub const ALL: [Self; 3] = [
        Self { level: Some(Selectivity::ALL[4]), error: 0.55 },
        Self { level: Some(Selectivity::ALL[6]), error: 0.3 },
        Self { level: None, error: 0.0 },
    ];

    /// The simulations that take as long, with this many empty squares.
    pub fn sims(self, empties: u32) -> f64 {
        let nodes = self.level.map_or_else(|| proof_cost(empties), |level| level.cost(empties));
        nodes / NODES_PER_SIM as f64
    }

    /// The work that is recorded for its result.
    pub fn work(self, empties: u32) -> Work {
        if self.level.is_some() { Work::of(self.sims(empties)) } else { Work::PROOF }
    }

    /// The first one that is more than the work `done` on a position.
    pub fn next(done: Work, empties: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|solve| solve.work(empties) > done)
    }

    /// The last one that the work `done` on a position amounts to.
    pub fn last(done: Work, empties: u32) -> Option<Self> {
        Self::ALL.into_iter().take_while(|solve| solve.work(empties) <= done).last()
    }
}
