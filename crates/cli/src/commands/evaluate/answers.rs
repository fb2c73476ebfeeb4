//! A model or a search against positions whose moves have exact scores.

use std::sync::Arc;

use montano_core::{Margin, Move, Position};
use montano_formats::Record;
use montano_mcts::{Agent, Settings};
use montano_net::Model;
use montano_solve::Solver;
use rayon::prelude::*;

/// A chosen move that the file has no score for is solved, up to this many empty squares.
pub const MAX_TO_SOLVE: u32 = 22;
const SOLVER_MEMORY: usize = 16 << 20;

/// Sums over the positions so far.
#[derive(Default)]
pub struct Totals {
    pub positions: u64,
    pub best_moves: u64,
    /// The positions in which the chosen move's score is known.
    pub scored: u64,
    pub discs_lost: f64,
    pub score_error: f64,
}

impl Totals {
    /// Adds positions that are not over and have scores. Without `search`, the network answers.
    pub fn add(&mut self, records: &[Record], model: &Arc<Model>, search: Option<Settings>) {
        let agent = || search.map(|settings| Agent::new(model.clone(), settings));
        let answers = records.par_iter().map_init(agent, |agent, record| {
            let position = record.game.position();
            let (play, score) = match agent {
                Some(agent) => searched(agent, &position),
                None => unsearched(model, &position),
            };
            (exact_score(record, play, model), score)
        });
        for (record, (chosen, score)) in records.iter().zip(answers.collect::<Vec<_>>()) {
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
    }
}

fn searched(agent: &mut Agent, position: &Position) -> (Move, f32) {
    agent.reset(0);
    let analysis = agent.assess(position);
    (analysis.best().unwrap_or(Move::Pass), analysis.score.discs())
}

/// The policy's favourite and the value.
fn unsearched(model: &Model, position: &Position) -> (Move, f32) {
    let evaluation = model.evaluate(position);
    match evaluation.policy.iter().max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some(&(square, _)) => (Move::Place(square), evaluation.margin),
        None => (Move::Pass, -model.evaluate(&position.passed()).margin),
    }
}

fn exact_score(record: &Record, play: Move, model: &Arc<Model>) -> Option<Margin> {
    let listed = record.scores.iter().find(|(listed, _)| *listed == play);
    listed.map(|(_, margin)| *margin).or_else(|| {
        let next = record.game.position().play(play).ok();
        let next = next.filter(|next| next.empties() < MAX_TO_SOLVE)?;
        Some(-Solver::new(SOLVER_MEMORY).with_model(model.clone()).solve(&next).margin)
    })
}
