//! The solver's part of an analysis that deepens: probable results, and in the end proofs.
//!
//! It rises through the selectivity levels. On each level it solves the position and then every move, first with cuts and
//! on the last level without. A piece that is stopped goes on later from the solver's table.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use montano_core::{Margin, Move, Position};
use montano_solve::{Selectivity, Solver, Stop};

use crate::{Analysis, Score, clock::Deadline};

/// The fewest empty squares at which a probable result comes well before the proof,
pub(crate) const PROBABLE_FROM: u32 = 24;
/// and the further squares for each further level.
const EMPTIES_PER_LEVEL: u32 = 4;
/// A selective solve that is less sure than this is further from the truth than the tree.
const MIN_CONFIDENCE: u8 = 98;

/// Stops the solver at a deadline, or after so much work.
pub(crate) struct NodeLimit<'a> {
    pub deadline: Deadline<'a>,
    pub max: u64,
    pub done: AtomicU64,
}

impl Stop for NodeLimit<'_> {
    fn is_due(&self, work: u64) -> bool {
        self.done.fetch_add(work, Relaxed) + work >= self.max || self.deadline.has_come()
    }
}

/// The solver's surest result for a move.
struct Solved {
    play: Move,
    margin: Margin,
    level: usize,
    /// The move and the play after it. That of a proof goes on to the end of the game.
    line: Vec<Move>,
}

pub(crate) struct SelectiveSolves {
    pub position: Position,
    /// That of each level but the last, which is the proof.
    selectivities: Vec<Selectivity>,
    solved: Vec<Solved>,
    /// The last level on which the position itself was solved, and its best move there.
    best: Option<(usize, Move)>,
    /// The solver's work so far.
    pub nodes: u64,
}

impl SelectiveSolves {
    pub fn new(position: Position) -> Self {
        let beyond = position.empties().checked_sub(PROBABLE_FROM);
        let count = beyond.map_or(0, |more| 1 + more / EMPTIES_PER_LEVEL);
        let sure = Selectivity::all().filter(|each| each.confidence() >= MIN_CONFIDENCE);
        let selectivities = sure.take(count as usize).collect();
        Self { position, selectivities, solved: Vec::new(), best: None, nodes: 0 }
    }

    fn proof(&self) -> usize {
        self.selectivities.len()
    }

    /// Keeps the tree's proofs, which a later search might not repeat.
    pub fn take(&mut self, searched: &Analysis) {
        for (scored, line) in searched.moves.iter().zip(&searched.lines) {
            if let Score::Exact(margin) = scored.score {
                let (play, line) = (scored.play, line.clone());
                self.note(Solved { play, margin, level: self.proof(), line });
            }
        }
        if let Some(best) = searched.best().filter(|_| searched.score.is_exact()) {
            self.best = Some((self.proof(), best));
        }
    }

    fn solved(&self, play: Move) -> Option<&Solved> {
        self.solved.iter().find(|each| each.play == play)
    }

    fn note(&mut self, new: Solved) {
        let worth = |each: &Solved| (each.level, each.line.len());
        if self.solved(new.play).is_none_or(|old| worth(old) <= worth(&new)) {
            self.solved.retain(|old| old.play != new.play);
            self.solved.push(new);
        }
    }

    /// The position after a legal line.
    fn after(&self, line: &[Move]) -> Position {
        let play = |at: Position, &play| at.play(play).expect("a search's line is legal");
        line.iter().fold(self.position, play)
    }

    /// The level that a move needs next, unless it has a proof and its whole line.
    fn next_level(&self, play: Move) -> Option<usize> {
        match self.solved(play) {
            None => Some(0),
            Some(Solved { level, .. }) if *level < self.proof() => Some(level + 1),
            Some(Solved { level, line, .. }) => (!self.after(line).is_over()).then_some(*level),
        }
    }

    /// Whether every move has a result, so that the tree has nothing to add.
    pub fn has_every_move(&self) -> bool {
        self.solved.len() == self.position.legal_moves().count()
    }

    pub fn is_final(&self) -> bool {
        self.position.legal_moves().all(|play| self.next_level(play).is_none())
    }

    /// Solves the next piece, unless none is left or it is stopped first. `shown` gives the guess.
    pub fn advance(&mut self, shown: &Analysis, solver: &Solver, stop: &dyn Stop) -> Option<()> {
        let needs = shown.moves.iter().filter_map(|each| Some((self.next_level(each.play)?, each)));
        let (level, scored) = needs.min_by_key(|&(level, _)| level).filter(|_| !stop.is_due(0))?;
        // The position itself comes first: it takes far less than all its moves.
        let is_root = self.best.is_none_or(|(known, _)| known < level);
        let (mut line, guess) =
            if is_root { (vec![], shown.score) } else { (vec![scored.play], -scored.score) };
        let position = self.after(&line);
        let margin = if let Some(&selectivity) = self.selectivities.get(level) {
            let probable = solver.estimate(&position, guess.discs(), selectivity, stop)?;
            line.extend(probable.best);
            probable.margin
        } else {
            let proof = solver.prove(&position, guess.discs(), stop);
            line.extend(solver.line(&position, &proof, stop));
            proof.exact()?
        };
        let play = *line.first()?;
        if is_root {
            self.best = Some((level, play));
        }
        self.note(Solved { play, margin: if is_root { margin } else { -margin }, level, line });
        Some(())
    }

    /// The tree's view, with the solver's results in place of its estimates.
    pub fn over(&self, mut analysis: Analysis) -> Analysis {
        let Some((best_level, best)) = self.best.filter(|_| !analysis.lines.is_empty()) else {
            return analysis;
        };
        let mut moves: Vec<_> = analysis.moves.into_iter().zip(analysis.lines).collect();
        for (scored, line) in &mut moves {
            let Some(solved) = self.solved(scored.play) else { continue };
            (scored.score, scored.confidence) = match self.selectivities.get(solved.level) {
                None => (Score::Exact(solved.margin), None),
                Some(_) if scored.score.is_exact() => continue,
                Some(cuts) => (Score::Estimate(solved.margin.into()), Some(cuts.confidence())),
            };
            // A selective search gives only the start of a line, which the tree may carry on.
            if !line.starts_with(&solved.line) || scored.score.is_exact() {
                line.clone_from(&solved.line);
            }
        }
        // No move is shown above the best one on the strength of a weaker search.
        let chosen = moves.iter().find(|each| each.0.play == best).expect("the move is legal");
        let ceiling = chosen.0.score.discs();
        for (scored, _) in moves.iter_mut().filter(|each| !each.0.score.is_exact()) {
            let is_weaker = self.solved(scored.play).is_none_or(|each| each.level < best_level);
            if is_weaker && scored.score.discs() > ceiling {
                (scored.score, scored.confidence) = (Score::Estimate(ceiling), None);
            }
        }
        moves.sort_by(|(a, _), (b, _)| {
            let choice_first = (b.play == best).cmp(&(a.play == best));
            b.score.discs().total_cmp(&a.score.discs()).then(choice_first)
        });
        (analysis.moves, analysis.lines) = moves.into_iter().unzip();
        let first = analysis.moves[0].score;
        let is_proved =
            best_level == self.proof() || analysis.moves.iter().all(|each| each.score.is_exact());
        analysis.score = if is_proved { first } else { Score::Estimate(first.discs()) };
        analysis.line = analysis.lines[0].clone();
        analysis
    }
}
