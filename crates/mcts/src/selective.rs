//! The solver's part of a search that it cannot prove at once: selective results, and in the end proofs.
//!
//! The solver rises through the selectivity levels, and the last level is the proof. The best move
//! comes first, so the position itself is always some levels ahead of the other moves. A solve that
//! is stopped goes on later from the solver's table.

use montano_core::{Margin, Move, Position};
use montano_solve::{Selectivity, Solver, Stop};

use crate::{Analysis, Score, ScoredMove, plan::proof_cost};

/// The levels by which the position is ahead of its other moves. Together those then take about a
/// fifth of the time.
const LEAD: usize = 3;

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
    /// The last level at which the position itself was solved, and its best move there.
    best: Option<(usize, Move)>,
    /// The solver's work so far.
    pub nodes: u64,
}

impl SelectiveSolves {
    /// Its levels are the first `levels` selectivities, as far as they pay, and then the proof.
    pub fn new(position: Position, levels: usize) -> Self {
        let empties = position.empties();
        let pays = |each: &Selectivity| 4.0 * each.cost(empties) < proof_cost(empties);
        let selectivities = Selectivity::ALL.into_iter().take(levels).filter(pays).collect();
        Self { position, selectivities, solved: Vec::new(), best: None, nodes: 0 }
    }

    fn proof(&self) -> usize {
        self.selectivities.len()
    }

    /// Keeps the tree's proofs, which a later search might not repeat.
    pub fn take(&mut self, searched: &Analysis) {
        for (index, scored) in searched.moves.iter().enumerate() {
            if let Score::Exact(margin) = scored.score {
                let (play, level) = (scored.play, self.proof());
                let line = searched.lines.get(index).cloned().unwrap_or_else(|| vec![play]);
                self.note(Solved { play, margin, level, line });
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
        let is_worse = |old: &Solved| match new.level == self.proof() {
            true => (old.level, old.line.len()) <= (new.level, new.line.len()),
            false => old.level <= new.level,
        };
        if self.solved(new.play).is_none_or(is_worse) {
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

    /// Whether every move has a result that is surer than the tree's, which then has nothing to add.
    pub fn has_every_move(&self) -> bool {
        let is_sure =
            |play| self.solved(play).is_some_and(|each| each.level >= self.proof().min(2));
        self.position.legal_moves().all(is_sure)
    }

    pub fn is_final(&self) -> bool {
        self.position.legal_moves().all(|play| self.next_level(play).is_none())
    }

    /// The selectivity of the next solve of the position itself, unless that is the proof.
    pub fn upcoming(&self) -> Option<Selectivity> {
        self.selectivities.get(self.best.map_or(0, |(level, _)| level + 1)).copied()
    }

    /// Whether the position itself is proved.
    pub fn is_proved(&self) -> bool {
        self.best.is_some_and(|(level, _)| level == self.proof())
    }

    /// Makes the next solve, unless none is left or it is stopped first. `tree` is the tree's view,
    /// which has lines if the other moves need solves too.
    pub fn advance(&mut self, tree: &Analysis, solver: &Solver, stop: &dyn Stop) -> Option<()> {
        let own = Some(self.best.map_or(0, |(level, _)| level + 1))
            .filter(|&level| level <= self.proof());
        let needs = tree.moves.iter().filter_map(|each| Some((self.next_level(each.play)?, each)));
        let other = needs.filter(|_| !tree.lines.is_empty()).min_by_key(|&(level, _)| level);
        match (own, other) {
            _ if stop.is_due(0) => None,
            (Some(own), _) if other.is_none_or(|(level, _)| own <= level + LEAD) => {
                self.solve_position(own, tree, solver, stop)
            }
            _ => other.and_then(|(level, scored)| self.solve_move(level, scored, solver, stop)),
        }
    }

    fn solve_position(
        &mut self,
        level: usize,
        tree: &Analysis,
        solver: &Solver,
        stop: &dyn Stop,
    ) -> Option<()> {
        let before = self.best.and_then(|(_, play)| self.solved(play));
        let guess = before.map_or(tree.score.discs(), |before| before.margin.into());
        let before = before.map(|before| (before.play, before.margin, before.level));
        let (lower, upper, mut line) =
            self.solve(&self.position, level, (guess, tree.best()), solver, stop);
        if let Some(&play) = line.first().filter(|_| lower == upper) {
            self.best = Some((level, play));
            self.note(Solved { play, margin: lower, level, line });
            return Some(());
        }
        // A level that was stopped may have shown already that the level before was wrong.
        let (old_best, margin, level) =
            before.filter(|&(_, margin, _)| margin < lower || margin > upper)?;
        let play = if margin < lower { *line.first()? } else { old_best };
        line = vec![play];
        if level < self.proof() {
            self.best = Some((level, play));
            self.note(Solved { play, margin: margin.clamp(lower, upper), level, line });
        }
        None
    }

    fn solve_move(
        &mut self,
        level: usize,
        scored: &ScoredMove,
        solver: &Solver,
        stop: &dyn Stop,
    ) -> Option<()> {
        let play = scored.play;
        let guess = self.solved(play).map_or(scored.score.discs(), |before| before.margin.into());
        let (lower, upper, line) =
            self.solve(&self.after(&[play]), level, (-guess, None), solver, stop);
        let line = [vec![play], line].concat();
        (lower == upper).then(|| self.note(Solved { play, margin: -lower, level, line }))
    }

    /// The bounds that a level gives, and its line.
    fn solve(
        &self,
        position: &Position,
        level: usize,
        guess: (f32, Option<Move>),
        solver: &Solver,
        stop: &dyn Stop,
    ) -> (Margin, Margin, Vec<Move>) {
        if let Some(&selectivity) = self.selectivities.get(level) {
            let found = solver.estimate(position, guess, selectivity, stop);
            return (found.lower, found.upper, found.best.into_iter().collect());
        }
        let proof = solver.prove(position, guess.0, stop);
        let line = match proof.exact() {
            Some(_) => solver.line(position, &proof, stop),
            None => proof.best.into_iter().collect(),
        };
        (proof.lower, proof.upper, line)
    }

    /// The tree's view, with the solver's results wherever they usually err less. The solver's
    /// choice counts only from the level `trusted` on.
    pub fn over(&self, mut analysis: Analysis, trusted: usize) -> Analysis {
        let is_trusted = |&(level, _): &(usize, Move)| level >= trusted.min(self.proof());
        let Some((best_level, best)) = self.best.filter(is_trusted) else { return analysis };
        let (has_lines, was_exact) = (!analysis.lines.is_empty(), analysis.score.is_exact());
        analysis.lines.resize(analysis.moves.len(), Vec::new());
        let mut moves: Vec<_> = analysis.moves.into_iter().zip(analysis.lines).collect();
        for (scored, line) in &mut moves {
            let Some(solved) = self.solved(scored.play) else { continue };
            (scored.score, scored.confidence, scored.error) = match self
                .selectivities
                .get(solved.level)
            {
                None => (Score::Exact(solved.margin), None, 0.0),
                Some(_) if scored.score.is_exact() => continue,
                Some(cuts) if scored.play != best && cuts.usual_error() > scored.error => continue,
                Some(cuts) => (
                    Score::Estimate(solved.margin.into()),
                    Some(cuts.confidence()),
                    cuts.usual_error(),
                ),
            };
            // A selective search gives only the start of a line, which the tree may carry on.
            if !line.starts_with(&solved.line) || scored.score.is_exact() {
                line.clone_from(&solved.line);
            }
        }
        // No move is shown above the best one on the strength of a weaker search.
        let best = if was_exact { moves[0].0.play } else { best };
        let chosen = moves.iter().find(|each| each.0.play == best).expect("the move is legal");
        let ceiling = chosen.0.score.discs();
        for (scored, _) in moves.iter_mut().filter(|each| !each.0.score.is_exact()) {
            let is_weaker =
                was_exact || self.solved(scored.play).is_none_or(|each| each.level < best_level);
            if is_weaker && scored.score.discs() > ceiling {
                (scored.score, scored.confidence) = (Score::Estimate(ceiling), None);
            }
        }
        moves.sort_by(|(a, _), (b, _)| {
            let choice_first = (b.play == best).cmp(&(a.play == best));
            b.score.discs().total_cmp(&a.score.discs()).then(choice_first)
        });
        (analysis.moves, analysis.lines) = moves.into_iter().unzip();
        analysis.lines.retain(|_| has_lines);
        let first = analysis.moves[0].score;
        let is_proved = was_exact
            || best_level == self.proof()
            || analysis.moves.iter().all(|each| each.score.is_exact());
        analysis.score = if is_proved { first } else { Score::Estimate(first.discs()) };
        analysis.line = analysis.lines.first().cloned().unwrap_or_default();
        analysis
    }
}
