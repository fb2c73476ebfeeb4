//! Which searches a review needs, whoever runs them.
//!
//! First every position of the game is searched. Where another move looks better than the one
//! played, the position after it is searched too, so that the two are compared at like effort. A
//! loss that is small enough to be the search's own error is then checked with more. Last, each
//! loss gets the lines that it lacks, and a reply that is not clearly the best is searched deeper.

use std::ops::Range;

use montano_core::{Move, Position, kernel::Portable};
use montano_formats::Record;
use montano_mcts::{Analysis, Analyst, Score};

use crate::{
    Question, Review,
    line::Line,
    review::{Comparison, PLAIN_LOSS},
};

/// Each check: the multiple of the budget, and the losses in discs that get it.
const CHECKS: [(u64, Range<f32>); 3] = [(1, 0.01..129.0), (4, 1.0..5.0), (16, 1.25..3.5)];
/// The multiples of the budget for the reply to a plain loss: at the least, and if it is not clear.
const REPLIES: [u64; 2] = [4, 16];

/// One of the two moves that a ply compares.
#[derive(Clone, Copy)]
enum Choice {
    Favourite,
    Played,
}

/// A search of the position after one of a ply's moves.
#[derive(Clone, Copy)]
struct Need {
    ply: usize,
    choice: Choice,
    effort: u64,
}

/// Reviews a game in a few rounds of [questions](Self::questions) and their [answers](Self::take).
pub struct Reviewer {
    record: Record,
    plies: Vec<(Position, Move)>,
    comparisons: Vec<Comparison>,
    /// For each ply and [`Choice`], the effort of its line, which is 0 until one is followed.
    line_efforts: Vec<[u64; 2]>,
    wants_lines: bool,
    /// The rounds that have been answered.
    round: usize,
}

impl Reviewer {
    /// A reviewer that has no answers yet.
    pub fn new(record: Record) -> Self {
        let plies: Vec<_> = record.game.plies().collect();
        let (comparisons, line_efforts) = (Vec::new(), vec![[0; 2]; plies.len()]);
        Self { record, plies, comparisons, line_efforts, wants_lines: true, round: 0 }
    }

    /// For a caller that shows no reasons. The losses are the same and come sooner, but a
    /// refutation is one move long.
    #[must_use]
    pub fn without_lines(self) -> Self {
        Self { wants_lines: false, ..self }
    }

    /// The searches of the next round, unless the review is complete. They do not depend on each
    /// other.
    pub fn questions(&self) -> Option<Vec<Question>> {
        if self.round == 0 {
            let question = |position| Question { position, effort: 1, wants_line: false };
            return Some(self.record.game.positions().map(question).collect());
        }
        let question = |Need { ply, choice, effort }| {
            let (position, played) = self.plies[ply];
            let play = [self.comparisons[ply].favourite, played][choice as usize];
            let position = position.play_unchecked(Portable, play);
            Question { position, effort, wants_line: self.wants_lines }
        };
        Some(self.needs()?.into_iter().map(question).collect())
    }

    /// What a round after the first searches.
    fn needs(&self) -> Option<Vec<Need>> {
        let plies = self.record.given..self.comparisons.len();
        if let Some(check) = CHECKS.get(self.round - 1) {
            return Some(plies.flat_map(|ply| self.to_check(ply, check)).collect());
        }
        let effort = REPLIES.get(self.round - 1 - CHECKS.len()).filter(|_| self.wants_lines)?;
        Some(plies.flat_map(|ply| self.to_explain(ply, *effort)).collect())
    }

    fn loss(&self, ply: usize) -> f32 {
        let (position, played) = self.plies[ply];
        self.comparisons[ply].loss(&position, played)
    }

    fn to_check(&self, ply: usize, &(effort, ref losses): &(u64, Range<f32>)) -> Vec<Need> {
        if self.comparisons[ply].is_exact() || !losses.contains(&self.loss(ply)) {
            return Vec::new();
        }
        // At the usual effort, the move played has been searched already.
        let choices = [Choice::Favourite].into_iter().chain((effort > 1).then_some(Choice::Played));
        choices.map(|choice| Need { ply, choice, effort }).collect()
    }

    fn to_explain(&self, ply: usize, reply_effort: u64) -> Vec<Need> {
        let (loss, compared) = (self.loss(ply), &self.comparisons[ply]);
        let is_settled = compared.after_played.is_exact()
            || compared.refutation.is_clear && reply_effort > REPLIES[0];
        let reply = if loss < PLAIN_LOSS || is_settled { 1 } else { reply_effort };
        let needs = [(Choice::Favourite, 1), (Choice::Played, reply)]
            .map(|(choice, effort)| Need { ply, choice, effort });
        let is_lacking = |need: &Need| self.line_efforts[ply][need.choice as usize] < need.effort;
        needs.into_iter().filter(|need| loss > 0.0 && is_lacking(need)).collect()
    }

    /// Takes the answers to the round's questions, in their order.
    ///
    /// # Panics
    /// If one is missing.
    pub fn take(&mut self, answers: &[Analysis]) {
        if self.round == 0 {
            self.comparisons = Comparison::of_game(&self.record, answers);
        } else {
            let needs = self.needs().unwrap_or_default();
            assert!(answers.len() >= needs.len(), "every question has an answer");
            needs.into_iter().zip(answers).for_each(|(need, answer)| self.note(need, answer));
        }
        if self.round == CHECKS.len() {
            self.carry_back();
        }
        self.round += 1;
    }

    fn note(&mut self, Need { ply, choice, effort }: Need, answer: &Analysis) {
        let compared = &mut self.comparisons[ply];
        let (score, line) = match choice {
            Choice::Favourite => (&mut compared.after_favourite, &mut compared.favourite_line),
            Choice::Played => (&mut compared.after_played, &mut compared.refutation),
        };
        (*line, self.line_efforts[ply][choice as usize]) = (Line::of(answer), effort);
        // Only a check searches both moves at like effort.
        if self.round <= CHECKS.len() {
            *score = -answer.score;
        }
    }

    /// Answers all its questions on the threads of `analyst`, and gives the review.
    pub fn run(mut self, analyst: &Analyst) -> Review {
        while let Some(questions) = self.questions() {
            self.take(&analyst.each(&questions, |agent, question| question.ask(agent)));
        }
        self.finish()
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
