//! Which searches a review needs, whoever runs them.
//!
//! First every position of the game is searched, from the last to the first, so that each solve finds
//! the next position in its table. Where another move looks better than the one played, the
//! position after it is searched too, so that the two are compared at like effort. A loss that is
//! small enough to be the search's own error is then checked with more. Last, each loss gets the
//! lines that it lacks, and a reply that is not clearly the best is searched deeper.

use std::ops::Range;

use montano_core::{Move, Position, kernel::Portable};
use montano_formats::Record;
use montano_mcts::{Agent, Analysis, Analyst, Score};

use crate::{
    Question, Review,
    line::Line,
    question::SOLVED_FROM,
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
    is_thorough: bool,
    /// The rounds that have been answered.
    round: usize,
}

impl Reviewer {
    /// A reviewer that has no answers yet.
    pub fn new(record: Record) -> Self {
        let plies: Vec<_> = record.game.plies().collect();
        let (comparisons, line_efforts) = (Vec::new(), vec![[0; 2]; plies.len()]);
        Self {
            record,
            plies,
            comparisons,
            line_efforts,
            wants_lines: true,
            is_thorough: false,
            round: 0,
        }
    }

    /// Has the solver take the end of the game whatever the budget is: exactly from 26 empty squares,
    /// and selectively from 30. That takes some seconds a game.
    #[must_use]
    pub fn thorough(self, is_thorough: bool) -> Self {
        Self { is_thorough, ..self }
    }

    /// For a caller that shows no reasons. The losses are the same and come sooner, but a
    /// refutation is one move long.
    #[must_use]
    pub fn without_lines(self) -> Self {
        Self { wants_lines: false, ..self }
    }

    /// The searches of the next round, unless the review is complete. They do not depend on each
    /// other, unless they [say so](Question::continues).
    pub fn questions(&self) -> Option<Vec<Question>> {
        if self.round == 0 {
            let question = |position: Position| {
                let solves = self.is_thorough && position.empties() <= SOLVED_FROM;
                Question { position, effort: 1, wants_line: solves && self.wants_lines, solves }
            };
            let positions: Vec<_> = self.record.game.positions().collect();
            return Some(positions.into_iter().rev().map(question).collect());
        }
        let question = |Need { ply, choice, effort }| {
            let (position, played) = self.plies[ply];
            let play = [self.comparisons[ply].favourite, played][choice as usize];
            let position = position.play_unchecked(Portable, play);
            Question { position, effort, wants_line: self.wants_lines, solves: false }
        };
        Some(self.needs()?.into_iter().map(question).collect())
    }

    /// What a round after the first searches.
    fn needs(&self) -> Option<Vec<Need>> {
        // What a thorough review has solved needs no check, and has its lines.
        let is_open = |&ply: &usize| {
            !(self.is_thorough
                && self.comparisons[ply].is_solved
                && self.plies[ply].0.empties() <= SOLVED_FROM)
        };
        let plies = (self.record.given..self.comparisons.len()).filter(is_open);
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
        let compared = &self.comparisons[ply];
        if compared.is_exact() || compared.is_from_book || !losses.contains(&self.loss(ply)) {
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
            self.comparisons = self.compare(answers);
        } else {
            let needs = self.needs().unwrap_or_default();
            assert!(answers.len() >= needs.len(), "every question has an answer");
            needs.into_iter().zip(answers).for_each(|(need, answer)| self.note(need, answer));
        }
        if self.round == CHECKS.len() {
            carry_back(&self.plies, &mut self.comparisons);
        }
        self.round += 1;
    }

    /// The comparisons of the last moves, from the first answers of the first round.
    fn compare(&self, answers: &[Analysis]) -> Vec<Comparison> {
        let (moves, searches) =
            (self.record.game.moves(), answers.iter().rev().cloned().collect::<Vec<_>>());
        Comparison::of_moves(&moves[moves.len() - answers.len().saturating_sub(1)..], &searches)
    }

    /// The review as it stands, with the `answers` so far of this round. In the first round it has
    /// only the last moves of the game.
    pub fn so_far(&self, answers: &[Analysis]) -> Review {
        let mut comparisons =
            if self.round == 0 { self.compare(answers) } else { self.comparisons.clone() };
        carry_back(&self.plies, &mut comparisons);
        Review::of(self.record.clone(), &comparisons)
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
            let tasks: Vec<_> = questions.chunk_by(|a, b| a.continues() && b.continues()).collect();
            let ask = |agent: &mut Agent, task: &&[Question]| {
                task.iter().map(|each| each.ask(agent)).collect::<Vec<_>>()
            };
            self.take(&analyst.each(&tasks, ask).concat());
        }
        self.finish()
    }

    /// The review, by the rounds that are answered.
    pub fn finish(self) -> Review {
        self.so_far(&[])
    }
}

/// A later search sees further. So a move is not blamed for more than the play after it bears out:
/// its margin is raised to what it gets against the best reply that is now known. If that is the
/// solver's, it is lowered to that too. The `comparisons` are those of the last `plies`.
fn carry_back(plies: &[(Position, Move)], comparisons: &mut [Comparison]) {
    let plies = &plies[plies.len() - comparisons.len()..];
    for index in (1..comparisons.len()).rev() {
        let ((position, played), later) = (plies[index], comparisons[index]);
        let erred = later.loss(&position, played) > 0.0;
        let reply = if erred { later.after_favourite } else { later.after_played };
        if comparisons[index - 1].is_from_book {
            continue;
        }
        let earlier = &mut comparisons[index - 1].after_played;
        if position.legal_moves().count() == 1 && reply.is_exact() {
            *earlier = -reply;
        } else if !earlier.is_exact() && (later.is_solved || -reply.discs() > earlier.discs()) {
            *earlier = Score::Estimate(-reply.discs());
        }
    }
}
