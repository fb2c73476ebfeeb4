//! An analysis that goes on in short steps, up to a proof of every move.
//!
//! A browser's one thread cannot pause a search, and a server's must be shared. So each step is a
//! search of its own, which finds the last one's work in the tree and in the solver's table.
//!
//! The solver climbs a ladder: the position and then each move at the quickest selectivity, the
//! same at each surer one, and at last without cuts.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use montano_core::{Margin, Move, Position, Rules};
use montano_mcts::{Agent, Analysis, Budget, Score};
use montano_net::Model;
use montano_session::Time;
use montano_solve::{Selectivity, Solver, Stop};

use super::agent;
use crate::{host::Host, limits};

/// The first step is short, for someone who is only passing through.
const FIRST_STEP: Duration = Duration::from_millis(60);
/// The most empty squares at which the solver helps. Its first rung then takes seconds.
const SOLVED_FROM: u32 = 30;
/// Until each move has a solver's result, one step in so many is still the tree's.
const TREE_EVERY: u32 = 4;

/// The solver's surest result for a move.
#[derive(Clone)]
struct Solved {
    play: Move,
    margin: Margin,
    /// The index of its rung. The one past the selectivities is the proof.
    rung: usize,
    /// The move and the play after it. That of a proof goes on to the end of the game.
    line: Vec<Move>,
}

/// Ends a step of the solver, and counts its work.
struct Until<'a, H> {
    host: &'a H,
    end: Time,
    work: AtomicU64,
}

impl<H: Host> Stop for Until<'_, H> {
    fn is_due(&self, work: u64) -> bool {
        self.work.fetch_add(work, Relaxed);
        self.host.now() >= self.end
    }
}

/// What is known of one position.
pub struct Progress {
    position: Position,
    /// The tree's latest view.
    searched: Analysis,
    solved: Vec<Solved>,
    /// The last rung on which the position itself was solved, and its best move there.
    best: Option<(usize, Move)>,
    steps: u32,
    pub sims: u64,
    pub nodes: u64,
    pub took: Duration,
}

pub struct Deepening {
    agent: Agent,
    solver: Option<Solver>,
    progress: Option<Progress>,
}

impl Deepening {
    pub fn new(host: &impl Host) -> Self {
        let agent = agent(host, Budget::MoveTime(limits::DEEPENING_STEP));
        Self { agent, solver: None, progress: None }
    }

    pub fn model(&self) -> Arc<Model> {
        self.agent.shared_model()
    }

    /// Goes one step further in `position`. What it has found in the last one may be of use.
    pub fn step(&mut self, host: &impl Host, position: Position) -> &Progress {
        let started = host.now();
        let mut search = |time| {
            self.agent.set_budget(Budget::MoveTime(time));
            self.agent.analyze(&position)
        };
        let mut progress = match self.progress.take().filter(|known| known.position == position) {
            None => Progress::new(position, search(FIRST_STEP)),
            Some(progress) if progress.is_final() => return self.progress.insert(progress),
            Some(mut progress) if progress.wants_solver() => {
                let model = self.model();
                let solver = || Solver::new(limits::SOLVER_MEMORY).with_model(model);
                let end = started + limits::DEEPENING_STEP.as_millis() as Time;
                let stop = Until { host, end, work: AtomicU64::new(0) };
                let solver = self.solver.get_or_insert_with(solver);
                while !progress.is_final() && progress.climb(solver, &stop).is_some() {}
                progress.nodes += stop.work.into_inner();
                progress
            }
            Some(mut progress) => {
                progress.take(search(limits::DEEPENING_STEP));
                progress
            }
        };
        progress.steps += 1;
        progress.took += Duration::from_millis((host.now() - started).max(0) as u64);
        self.progress.insert(progress)
    }
}

fn proof_rung() -> usize {
    Selectivity::all().count()
}

impl Progress {
    fn new(position: Position, searched: Analysis) -> Self {
        let (solved, took) = (Vec::new(), Duration::ZERO);
        let first = searched.clone();
        let mut progress =
            Self { position, searched, solved, best: None, steps: 0, sims: 0, nodes: 0, took };
        progress.take(first);
        progress
    }

    /// Takes the tree's view, and keeps its proofs, which a later search might not repeat.
    fn take(&mut self, searched: Analysis) {
        for (scored, line) in searched.moves.iter().zip(&searched.lines) {
            if let Score::Exact(margin) = scored.score {
                let (play, line) = (scored.play, line.clone());
                self.note(Solved { play, margin, rung: proof_rung(), line });
            }
        }
        if let Some(best) = searched.best().filter(|_| searched.score.is_exact()) {
            self.best = Some((proof_rung(), best));
        }
        self.sims += searched.sims;
        self.searched = searched;
    }

    fn solved(&self, play: Move) -> Option<&Solved> {
        self.solved.iter().find(|each| each.play == play)
    }

    fn note(&mut self, new: Solved) {
        let worth = |each: &Solved| (each.rung, each.line.len());
        if self.solved(new.play).is_none_or(|old| worth(old) <= worth(&new)) {
            self.solved.retain(|old| old.play != new.play);
            self.solved.push(new);
        }
    }

    /// The position after a legal line.
    fn after(&self, line: &[Move]) -> Position {
        line.iter()
            .fold(self.position, |at, &play| at.play(play).expect("a search's line is legal"))
    }

    /// The rung that a move needs next, unless it has a proof and its whole line.
    fn next_rung(&self, play: Move) -> Option<usize> {
        match self.solved(play) {
            None => Some(0),
            Some(Solved { rung, .. }) if *rung < proof_rung() => Some(rung + 1),
            Some(Solved { rung, line, .. }) => (!self.after(line).is_over()).then_some(*rung),
        }
    }

    pub fn is_final(&self) -> bool {
        self.searched.moves.iter().all(|each| self.next_rung(each.play).is_none())
    }

    fn wants_solver(&self) -> bool {
        // With free placement nearly every empty square is a move.
        let is_free = self.position.rules() == Rules::ClassicFreePlacement;
        let reach = if is_free { SOLVED_FROM * 2 / 3 } else { SOLVED_FROM };
        let is_tree_done = self.solved.len() == self.searched.moves.len();
        is_tree_done || self.position.empties() <= reach && self.steps % TREE_EVERY != 1
    }

    /// Does the next piece of the ladder, unless it is stopped first.
    fn climb(&mut self, solver: &Solver, stop: &dyn Stop) -> Option<()> {
        let shown = self.analysis();
        let needs = shown.moves.iter().filter_map(|each| Some((self.next_rung(each.play)?, each)));
        let (rung, scored) = needs.min_by_key(|&(rung, _)| rung)?;
        // The position itself comes first: it takes far less than all its moves.
        let is_root = self.best.is_none_or(|(known, _)| known < rung);
        let (mut line, guess) =
            if is_root { (vec![], shown.score) } else { (vec![scored.play], -scored.score) };
        let position = self.after(&line);
        let margin = if let Some(selectivity) = Selectivity::all().nth(rung) {
            let probable = solver.estimate_until(&position, guess.discs(), selectivity, stop)?;
            line.extend(probable.best);
            probable.margin
        } else {
            let proof = solver.prove_until(&position, guess.discs(), stop);
            line.extend(solver.line_until(&position, &proof, stop));
            proof.exact()?
        };
        let play = *line.first()?;
        if is_root {
            self.best = Some((rung, play));
        }
        self.note(Solved { play, margin: if is_root { margin } else { -margin }, rung, line });
        (!stop.is_due(0)).then_some(())
    }

    /// The tree's view, with the solver's results in place of its estimates.
    pub fn analysis(&self) -> Analysis {
        let mut analysis = self.searched.clone();
        let Some((best_rung, best)) = self.best.or(analysis.best().map(|best| (0, best))) else {
            return analysis;
        };
        let mut moves: Vec<_> = analysis.moves.into_iter().zip(analysis.lines).collect();
        for (scored, line) in &mut moves {
            let Some(solved) = self.solved(scored.play) else { continue };
            scored.confidence = Selectivity::all().nth(solved.rung).map(Selectivity::confidence);
            scored.score = match scored.confidence {
                Some(_) => Score::Estimate(solved.margin.into()),
                None => Score::Exact(solved.margin),
            };
            // A selective search gives only the start of a line, which the tree may carry on.
            if !line.starts_with(&solved.line) || scored.score.is_exact() {
                line.clone_from(&solved.line);
            }
        }
        // No move is shown above the best one on the strength of a weaker search.
        let ceiling =
            moves.iter().find(|each| each.0.play == best).map(|each| each.0.score.discs());
        for (scored, _) in &mut moves {
            let is_weaker = self.solved(scored.play).is_none_or(|each| each.rung < best_rung);
            if let Some(ceiling) = ceiling.filter(|&most| is_weaker && scored.score.discs() > most)
            {
                (scored.score, scored.confidence) = (Score::Estimate(ceiling), None);
            }
        }
        moves.sort_by(|(a, _), (b, _)| {
            b.score
                .discs()
                .total_cmp(&a.score.discs())
                .then((b.play == best).cmp(&(a.play == best)))
        });
        (analysis.moves, analysis.lines) = moves.into_iter().unzip();
        let first = analysis.moves[0].score;
        let is_proved =
            best_rung == proof_rung() || analysis.moves.iter().all(|each| each.score.is_exact());
        analysis.score = if is_proved { first } else { Score::Estimate(first.discs()) };
        (analysis.line, analysis.sims) = (analysis.lines[0].clone(), self.sims);
        analysis
    }
}
