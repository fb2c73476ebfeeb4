//! One search of a review, and the line that follows from it.

use montano_core::{Move, Position, kernel::Portable};
use montano_mcts::{Agent, Analysis, Budget};

/// The squares of a line that is not proved. One that is goes on to the end of the game.
const LINE_SQUARES: u32 = 12;
/// Each later move of a line is searched with the tree so far, and one part in this many of the
/// agent's budget.
const LINE_PARTS: u32 = 16;

/// A search that a [`Reviewer`](crate::Reviewer) needs.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub(crate) position: Position,
    /// The multiple of the agent's budget.
    pub(crate) effort: u64,
    pub(crate) wants_line: bool,
}

impl Question {
    /// The answer of `agent`. A budget in time is the most for any one search, so it is not raised.
    pub fn ask(&self, agent: &mut Agent) -> Analysis {
        let mut found = match agent.budget() {
            Budget::Sims(sims) => {
                agent.assess_with(&self.position, sims.saturating_mul(self.effort))
            }
            _ => agent.assess(&self.position),
        };
        if self.wants_line {
            found.line = self.follow(agent, &found);
        }
        found
    }

    /// The end of a tree's own line rests on a few visits. So each move here has a search.
    fn follow(&self, agent: &mut Agent, first: &Analysis) -> Vec<Move> {
        let (mut line, mut position) = (Vec::new(), self.position);
        let (mut next, mut is_exact, mut searches) = (first.best(), first.score.is_exact(), 0);
        while let Some(play) = next {
            line.push(play);
            position = position.play_unchecked(Portable, play);
            if position.legal_squares().is_empty() {
                next = position.legal_moves().next();
                continue;
            }
            if !is_exact && self.position.empties() - position.empties() >= LINE_SQUARES {
                break;
            }
            searches += 1;
            let found = match agent.budget() {
                Budget::Sims(sims) => {
                    // With a square fewer, half the simulations still hand over to the solver.
                    let halved = sims.saturating_mul(self.effort).unbounded_shr(searches);
                    let part = sims.div_ceil(LINE_PARTS.into());
                    agent.assess_with(&position, if is_exact { halved.max(part) } else { part })
                }
                Budget::MoveTime(time) => {
                    agent.set_budget(Budget::MoveTime(time / LINE_PARTS));
                    let found = agent.assess(&position);
                    agent.set_budget(Budget::MoveTime(time));
                    found
                }
                _ => agent.assess(&position),
            };
            is_exact = found.score.is_exact();
            // An agent that was interrupted has only what its tree held before.
            let choice = found.moves.first().filter(|best| is_exact || best.visits > 0);
            next = choice.map(|best| best.play);
        }
        line
    }
}
