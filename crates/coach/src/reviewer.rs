//! Which searches a review needs, whoever runs them.
//!
//! First every position of the game is searched. Where another move looks better than the one
//! played, the position after it is searched too, so that the two are compared at like effort. A
//! loss that is small enough to be the search's own error is then checked with more.

use std::ops::Range;

use montano_core::{Move, Position, kernel::Portable};
use montano_formats::Record;
use montano_mcts::{Agent, Analysis, Budget, Score};

use crate::{Review, review::Comparison};

/// Each check: the multiple of the budget, and the losses in discs that get it.
const CHECKS: [(u64, Range<f32>); 3] = [(1, 0.01..129.0), (4, 1.0..5.0), (16, 1.25..3.5)];

/// A search that a [`Reviewer`] needs.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    position: Position,
    /// The multiple of the agent's budget.
    effort: u64,
}

impl Question {
    /// The answer of `agent`. A budget in time is the most for any one search, so it is not raised.
    pub fn ask(&self, agent: &mut Agent) -> Analysis {
        match agent.budget() {
            Budget::Sims(sims) => {
                agent.assess_with(&self.position, sims.saturating_mul(self.effort))
            }
            _ => agent.assess(&self.position),
        }
    }
}

/// Reviews a game in a few rounds of [questions](Self::questions) and their [answers](Self::take).
pub struct Reviewer {
    record: Record,
    plies: Vec<(Position, Move)>,
    comparisons: Vec<Comparison>,
    /// The rounds that have been answered.
    round: usize,
}

impl Reviewer {
    /// A reviewer that has no answers yet.
    pub fn new(record: Record) -> Self {
        Self { plies: record.game.plies().collect(), record, comparisons: Vec::new(), round: 0 }
    }

    /// The searches of the next round, unless the review is complete. They do not depend on each
    /// other.
    pub fn questions(&self) -> Option<Vec<Question>> {
        let Some(check) = self.round.checked_sub(1) else {
            let positions = self.record.game.positions();
            return Some(positions.map(|position| Question { position, effort: 1 }).collect());
        };
        let effort = CHECKS.get(check)?.0;
        let questions = self.unsure().into_iter().flat_map(|index| {
            let (position, played) = self.plies[index];
            // At the usual effort, the move played has been searched already.
            let moves = [self.comparisons[index].favourite]
                .into_iter()
                .chain((effort > 1).then_some(played));
            moves.map(move |play| Question {
                position: position.play_unchecked(Portable, play),
                effort,
            })
        });
        Some(questions.collect())
    }

    /// The plies that this round checks.
    fn unsure(&self) -> Vec<usize> {
        let is_unsure = |&index: &usize| {
            let ((position, played), compared) = (self.plies[index], self.comparisons[index]);
            !compared.is_exact()
                && CHECKS[self.round - 1].1.contains(&compared.loss(&position, played))
        };
        (self.record.given..self.comparisons.len()).filter(is_unsure).collect()
    }

    /// Takes the answers to the round's questions, in their order.
    ///
    /// # Panics
    /// If one is missing.
    pub fn take(&mut self, answers: &[Analysis]) {
        if self.round == 0 {
            self.comparisons = Comparison::of_game(&self.record, answers);
        } else {
            let mut scores = answers.iter().map(|answer| -answer.score);
            let mut next = || scores.next().expect("every question has an answer");
            for index in self.unsure() {
                let compared = &mut self.comparisons[index];
                compared.after_favourite = next();
                if CHECKS[self.round - 1].0 > 1 {
                    compared.after_played = next();
                }
            }
        }
        self.round += 1;
    }

    /// The review, by the answers so far.
    pub fn finish(mut self) -> Review {
        self.carry_back();
        Review::of(self.record, &self.comparisons)
    }

    /// A later search sees further. So a move is not blamed for more than the play after it bears
    /// out: its margin is raised to what it gets against the best reply that is now known.
    fn carry_back(&mut self) {
        for index in (1..self.comparisons.len()).rev() {
            let ((position, played), later) = (self.plies[index], self.comparisons[index]);
            let erred = later.loss(&position, played) > 0.0;
            let reply = if erred { later.after_favourite } else { later.after_played };
            let earlier = &mut self.comparisons[index - 1].after_played;
            if position.legal_moves().count() == 1 && reply.is_exact() {
                *earlier = -reply;
            } else if !earlier.is_exact() && -reply.discs() > earlier.discs() {
                *earlier = Score::Estimate(-reply.discs());
            }
        }
    }
}
