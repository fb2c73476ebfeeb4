//! A book's scores in an analysis.

use montano_core::{Position, kernel::Portable};

use super::{Book, BookMove};
use crate::{Analysis, Score, ScoredMove};

impl Book {
    /// `analysis` of `position`, with the book's score for each move that the solver has not judged.
    /// Those moves are marked as [from the book](ScoredMove::is_from_book).
    pub fn judge(&self, position: &Position, mut analysis: Analysis) -> Analysis {
        let visits: f64 = analysis.moves.iter().map(|each| f64::from(each.visits)).sum();
        let is_solved = analysis.score.is_exact() || analysis.confidence().is_some();
        let Some(entry) = self.entry_beside(position, visits).filter(|_| !is_solved) else {
            return analysis;
        };
        let has_lines = !analysis.lines.is_empty();
        analysis.lines.resize(analysis.moves.len(), Vec::new());
        let mut moves: Vec<_> = analysis.moves.into_iter().zip(analysis.lines).collect();
        let best = entry.moves[0];
        for (scored, line) in moves.iter_mut().filter(|each| !each.0.score.is_exact()) {
            let is_surer = |booked: &&BookMove| {
                let is_best = booked.play == best.play;
                !self.yields_to_search || is_best || booked.sims() >= scored.visits.into()
            };
            let play = scored.play;
            let Some(booked) = entry.moves.iter().find(|each| each.play == play).filter(is_surer)
            else {
                // No move is shown above the book's best on the strength of a smaller search.
                scored.score = Score::Estimate(scored.score.discs().min(best.discs));
                continue;
            };
            let (score, error) = (Score::Estimate(booked.discs), booked.error());
            *scored = ScoredMove { score, error, confidence: None, is_from_book: true, ..*scored };
            if has_lines {
                let known =
                    [vec![play], self.line(&position.play_unchecked(Portable, play))].concat();
                if !line.starts_with(&known) {
                    *line = known;
                }
            }
        }
        moves.sort_by(|(a, _), (b, _)| {
            let best_first = (b.play == best.play).cmp(&(a.play == best.play));
            (b.score.discs() + 0.0).total_cmp(&(a.score.discs() + 0.0)).then(best_first)
        });
        (analysis.moves, analysis.lines) = moves.into_iter().unzip();
        analysis.lines.retain(|_| has_lines);
        analysis.score = Score::Estimate(analysis.moves[0].score.discs());
        analysis.line = analysis.lines.first().cloned().unwrap_or_default();
        analysis
    }
}
