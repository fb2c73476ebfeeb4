//! One search of a review, and the line that follows from it.

use montano_core::{Move, Position, kernel::Portable};
use montano_mcts::{Agent, Analysis, Budget, Selectivity};

use crate::line::LINE_SQUARES;

/// Each later move of a line is searched with the tree so far, and one part in this many of the
/// agent's budget.
const LINE_PARTS: u32 = 16;

/// A thorough review proves positions with at most this many empty squares,
const EXACT_FROM: u32 = 26;
/// and solves selectively, at this level, those with at most this many.
pub(crate) const SOLVED_FROM: u32 = 30;
const LEVEL: Selectivity = Selectivity::ALL[5];
/// The most work for one position, about 15 s. It then keeps its surest result so far.
const MAX_NODES: u64 = 500_000_000;
/// A lead of this many discs has decided the game, and such positions are the slowest to prove. So
/// with more than `ALWAYS_EXACT_FROM` empty squares they get about a second.
const DECIDED: f32 = 20.0;
const ALWAYS_EXACT_FROM: u32 = 24;
const MAX_DECIDED_NODES: u64 = 20_000_000;

/// A search that a [`Reviewer`](crate::Reviewer) needs.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub(crate) position: Position,
    /// The multiple of the agent's budget.
    pub(crate) effort: u64,
    pub(crate) wants_line: bool,
    /// Whether the solver takes the position, whatever the budget is.
    pub(crate) solves: bool,
}

impl Question {
    /// Whether it goes on from what the agent has learned in the question before, so that the agent
    /// should not be reset between them.
    pub fn continues(&self) -> bool {
        self.solves
    }

    /// One step towards the answer of `agent`: the answer so far, and whether it is final. Only a
    /// question that [continues](Self::continues) takes more than one.
    pub fn step(&self, agent: &mut Agent) -> (Analysis, bool) {
        if !self.solves {
            return (self.search(agent), true);
        }
        let goal = (self.position.empties() > EXACT_FROM).then_some(LEVEL);
        let mut step = agent.solve_step(&self.position, goal);
        let is_decided = step.analysis.score.discs().abs() >= DECIDED
            && self.position.empties() > ALWAYS_EXACT_FROM;
        let max_nodes = if is_decided { MAX_DECIDED_NODES } else { MAX_NODES };
        let is_final = step.is_final || step.nodes > max_nodes || agent.is_interrupted();
        if is_final
            && self.wants_line
            && !self.position.is_over()
            && !is_whole(&self.position, &step.analysis.line)
        {
            step.analysis.line = self.follow(agent, &step.analysis);
        }
        (step.analysis, is_final)
    }

    /// The final answer of `agent`.
    pub fn ask(&self, agent: &mut Agent) -> Analysis {
        loop {
            if let (answer, true) = self.step(agent) {
                return answer;
            }
        }
    }

    /// A budget in time is the most for any one search, so it is not raised.
    fn search(&self, agent: &mut Agent) -> Analysis {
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
                // The table has most of this already.
                _ if self.solves => agent.solve_step(&position, Some(Selectivity::ALL[3])).analysis,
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
            let choice = found
                .moves
                .first()
                .filter(|best| is_exact || self.solves || best.visits > 0 || best.is_from_book);
            next = choice.map(|best| best.play);
        }
        line
    }
}

/// Whether `line` goes on to the end of the game.
fn is_whole(position: &Position, line: &[Move]) -> bool {
    line.iter().fold(*position, |at, &play| at.play_unchecked(Portable, play)).is_over()
}
