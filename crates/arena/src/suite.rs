//! A network or a search against a *test suite*: positions whose moves have exact scores.

use std::sync::Arc;

use montano_core::{Margin, Move, Position, Rules};
use montano_formats::{Reader, Record};
use montano_mcts::{Agent, Evaluator, EvaluatorError, Prediction, Settings, SharedEvaluator};
use montano_net::Model;
use montano_solve::Solver;
use rayon::prelude::*;

const SOLVER_MEMORY: usize = 16 << 20;
/// The boards that an evaluator gets at a time.
const BATCH: usize = 256;

/// What is measured.
#[derive(Clone)]
pub struct Subject {
    /// The network, unless there is an evaluator.
    pub model: Arc<Model>,
    /// A network of the caller's.
    pub evaluator: Option<SharedEvaluator>,
    /// The search. Without one, the network answers alone.
    pub search: Option<Settings>,
}

/// How a [`Subject`] has done in the positions so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct SuiteScore {
    /// The positions.
    pub positions: u64,
    /// Those in which the chosen move's score is known.
    pub scored: u64,
    best_moves: u64,
    discs_lost: f64,
    score_error: f64,
}

impl SuiteScore {
    /// A chosen move that the suite has no score for is solved, up to this many empty squares.
    pub const MAX_TO_SOLVE: u32 = 22;
    /// Why a record that is not [fit](Self::is_fit) is refused.
    pub const UNFIT: &str = "no move has an exact score, as in `; A2:+38; C7:+36`";

    /// The built-in suite: 300 positions of Montano's own games, with 16, 18 and 20 empty squares.
    pub fn builtin_suite() -> Vec<Record> {
        let records = Reader::new(&include_bytes!("suite.obf")[..], Rules::Othello);
        records.map(|record| record.expect("the suite is sound")).collect()
    }

    /// Whether `record` is not over, and has scores.
    pub fn is_fit(record: &Record) -> bool {
        !record.scores.is_empty() && !record.game.position().is_over()
    }

    /// Adds those of `records` that are fit, on the current rayon pool.
    ///
    /// # Errors
    /// The evaluator's.
    pub fn add(&mut self, records: &[Record], subject: &Subject) -> Result<(), EvaluatorError> {
        let records: Vec<_> = records.iter().filter(|record| Self::is_fit(record)).collect();
        let positions: Vec<_> = records.iter().map(|record| record.game.position()).collect();
        let answers = match subject.search {
            Some(settings) => subject.searched(&positions, settings)?,
            None => subject.unsearched(&positions)?,
        };
        let exact = (&records, &answers)
            .into_par_iter()
            .map(|(record, answer)| exact_score(record, answer.0));
        for ((record, (_, score)), chosen) in
            records.iter().zip(&answers).zip(exact.collect::<Vec<_>>())
        {
            let best =
                record.scores.iter().map(|(_, margin)| *margin).max().expect("it has scores");
            self.positions += 1;
            self.score_error += f64::from(score - f32::from(best)).abs();
            if let Some(chosen) = chosen {
                self.scored += 1;
                self.best_moves += u64::from(chosen >= best);
                self.discs_lost += f64::from(best.discs() - chosen.discs()).max(0.0);
            }
        }
        Ok(())
    }

    /// The share of the positions in which a best move was chosen.
    pub fn best_move_share(&self) -> f64 {
        self.best_moves as f64 / self.positions as f64
    }

    /// The mean discs that the chosen move loses, where that is known.
    pub fn discs_lost(&self) -> Option<f64> {
        (self.scored > 0).then(|| self.discs_lost / self.scored as f64)
    }

    /// The mean distance of the score from the exact one, in discs.
    pub fn score_error(&self) -> f64 {
        self.score_error / self.positions as f64
    }
}

impl Subject {
    /// The search's move and score in each position.
    fn searched(
        &self,
        positions: &[Position],
        settings: Settings,
    ) -> Result<Vec<(Move, f32)>, EvaluatorError> {
        let agent = || {
            let mut agent = Agent::new(self.model.clone(), settings);
            self.evaluator.iter().for_each(|evaluator| agent.set_evaluator(evaluator.clone()));
            agent
        };
        let answer = |agent: &mut Agent, position| {
            agent.reset(0);
            let analysis = agent.assess(position);
            agent
                .take_failure()
                .map_or(Ok((analysis.best().unwrap_or(Move::Pass), analysis.score.discs())), Err)
        };
        // Agents would only take turns with one evaluator.
        let per_thread = if self.evaluator.is_some() { positions.len() } else { 1 };
        positions.par_iter().with_min_len(per_thread).map_init(agent, answer).collect()
    }

    /// The policy's favourite and the value in each position.
    fn unsearched(&self, positions: &[Position]) -> Result<Vec<(Move, f32)>, EvaluatorError> {
        let mut evaluator =
            self.evaluator.clone().unwrap_or_else(|| SharedEvaluator::new(self.model.clone()));
        let mut answers = Vec::new();
        for positions in positions.chunks(BATCH) {
            let faced: Vec<_> =
                positions.iter().map(|at| if at.must_pass() { at.passed() } else { *at }).collect();
            let boards: Vec<_> = faced.iter().map(Position::board).collect();
            let mut predictions = vec![Prediction::default(); boards.len()];
            evaluator.evaluate(&boards, &mut predictions)?;
            for ((position, faced), prediction) in positions.iter().zip(faced).zip(predictions) {
                prediction.check(faced.legal_squares())?;
                let Prediction { value, logits } = prediction;
                let squares = position.legal_squares().into_iter();
                let favourite =
                    squares.max_by(|a, b| logits[a.index()].total_cmp(&logits[b.index()]));
                answers.push(
                    favourite.map_or((Move::Pass, -value), |square| (Move::Place(square), value)),
                );
            }
        }
        Ok(answers)
    }
}

fn exact_score(record: &Record, play: Move) -> Option<Margin> {
    let listed = record.scores.iter().find(|(listed, _)| *listed == play);
    listed.map(|(_, margin)| *margin).or_else(|| {
        let next = record.game.position().play(play).ok();
        let next = next.filter(|next| next.empties() < SuiteScore::MAX_TO_SOLVE)?;
        Some(-Solver::new(SOLVER_MEMORY).with_model(montano_model::builtin()).solve(&next).margin)
    })
}
