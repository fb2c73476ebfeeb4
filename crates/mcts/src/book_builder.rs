//! Growing a book by the agent's own search.
//!
//! The builder works in rounds. Each takes the cheapest tasks by [`priority`](crate::book::priority),
//! does them on all threads, and backs the results up. A new score can make another line the best,
//! which the next round then follows.

use std::{
    collections::{HashSet, VecDeque},
    time::{Duration, Instant},
};

use montano_core::{Move, Position};
use montano_solve::Selectivity;

use crate::{
    Agent, Analyst, Score,
    book::{
        draft::{BookDraft, Link},
        entry::{BookEntry, BookMove, Key, Work},
        priority::move_costs,
    },
    plan::{NODES_PER_SIM, sims_in},
};

/// A round has one task for this many positions of the book, so that choosing the tasks stays a fixed
/// share of the time. It never depends on the threads, so they do not change the book.
const POSITIONS_PER_TASK: usize = 500;
const MIN_TASKS: usize = 32;
/// A step starts no task after this long.
const STEP: Duration = Duration::from_secs(5);
/// The levels at which the end of a line is solved, in turn, and what each adds to the line's cost.
const SOLVES: [(Selectivity, f32); 3] =
    [(Selectivity::ALL[3], 0.0), (Selectivity::ALL[5], 1.0), (Selectivity::ALL[6], 2.0)];
/// A line ends in a solve once that takes no longer than this many searches.
const SEARCHES_PER_SOLVE: f64 = 16.0;
/// Scores are rounded to this many discs. A smaller difference is noise.
const RESOLUTION: f32 = 0.5;

#[derive(Clone, Copy)]
struct Task {
    position: Position,
    /// The node and the index of the move that led here, if a line did.
    parent: Option<(usize, usize)>,
    /// Without a level, the position is searched and goes into the book. With one it is only solved.
    level: Option<Selectivity>,
}

enum Outcome {
    Searched(BookEntry),
    Solved(Score),
    Postponed,
}

/// Extends and deepens a book.
///
/// ```
/// use std::sync::Arc;
///
/// use montano_core::Position;
/// use montano_mcts::{Analyst, Book, BookBuilder, BookDraft, Budget, Settings};
/// use montano_net::Model;
///
/// let analyst = Analyst::new(Arc::new(Model::untrained()), Settings::new(Budget::Sims(50)));
/// let mut builder = BookBuilder::new(BookDraft::default(), &analyst, vec![Position::default()]);
/// while builder.grow(20) {}
/// assert_eq!(Book::from_bytes(builder.finish().encode()?)?.len(), 20);
/// # Ok::<(), montano_store::Cause>(())
/// ```
pub struct BookBuilder<'a> {
    draft: BookDraft,
    analyst: &'a Analyst,
    roots: Vec<Position>,
    /// The size of each search.
    search: Work,
    /// The most empty squares at which a line ends in a solve.
    horizon: u32,
    /// What is left of this round.
    tasks: VecDeque<Task>,
    /// The size of the book when all its transpositions were last looked for.
    linked_at: usize,
}

impl<'a> BookBuilder<'a> {
    /// Goes on with `draft`. The lines start at the first of `roots`, and the others get a share.
    pub fn new(mut draft: BookDraft, analyst: &'a Analyst, roots: Vec<Position>) -> Self {
        draft.back_up();
        let asked = analyst.each(&roots[..roots.len().min(1)], |agent, root| {
            (sims_in(agent.budget()), agent.solves_selectively(root))
        });
        let (sims, solves) = asked.first().copied().unwrap_or_default();
        let affordable =
            |&empties: &u32| solves && sims_of(SOLVES[0].0, empties) <= SEARCHES_PER_SOLVE * sims;
        let horizon = (1..40).take_while(affordable).last().unwrap_or(0);
        let (search, linked_at) = (Work::of(sims), draft.len());
        Self { draft, analyst, roots, search, horizon, tasks: VecDeque::new(), linked_at }
    }

    /// The book so far. Its latest positions may not be backed up yet.
    pub fn draft(&self) -> &BookDraft {
        &self.draft
    }

    /// The book, with everything backed up.
    pub fn finish(mut self) -> BookDraft {
        self.draft.back_up();
        self.draft
    }

    /// Works for a few seconds toward a book of `size` positions. Returns whether to call it again.
    pub fn grow(&mut self, size: usize) -> bool {
        if self.tasks.is_empty() && self.draft.len() < size {
            self.plan(size - self.draft.len());
        }
        self.work()
    }

    /// Queues these positions for [`work`](Self::work), but for those that the book knows well enough.
    pub fn add(&mut self, positions: impl IntoIterator<Item = Position>) {
        let mut seen = HashSet::new();
        for position in positions {
            let known = self.draft.find(&position).map(|node| &self.draft.nodes[node as usize]);
            if !position.is_over()
                && known.is_none_or(|node| self.is_shallow(&node.entry))
                && seen.insert(Key::of(&position).0)
            {
                self.tasks.push_back(Task { position, parent: None, level: None });
            }
        }
    }

    /// The searches and solves that are queued.
    pub fn queued(&self) -> usize {
        self.tasks.len()
    }

    /// Works on the queue for a few seconds. Returns whether to call it again.
    pub fn work(&mut self) -> bool {
        let tasks: Vec<Task> = self.tasks.drain(..self.tasks.len().min(4096)).collect();
        let started = Instant::now();
        let outcomes = self.analyst.each(&tasks, |agent, task| {
            let outcome = (started.elapsed() < STEP).then(|| self.run(agent, task));
            outcome.filter(|_| !agent.is_interrupted()).unwrap_or(Outcome::Postponed)
        });
        let mut postponed = Vec::new();
        for (task, outcome) in tasks.iter().zip(outcomes) {
            match (outcome, task.parent) {
                (Outcome::Searched(entry), _) => self.insert(task, entry),
                (Outcome::Solved(score), Some((node, index))) => {
                    let scored = &mut self.draft.nodes[node].entry.moves[index];
                    let work = task.level.map(|level| work_of(level, task.position.empties()));
                    *scored = book_move(scored.play, -score, work.unwrap_or(Work::PROOF));
                }
                _ => postponed.push(*task),
            }
        }
        let has_worked = postponed.len() < tasks.len();
        postponed.into_iter().rev().for_each(|task| self.tasks.push_front(task));
        has_worked
    }

    fn insert(&mut self, task: &Task, entry: BookEntry) {
        self.draft.insert(&task.position, entry);
        let node = self.draft.find(&task.position).expect("it was just inserted") as usize;
        for node in [node].into_iter().chain(task.parent.map(|(parent, _)| parent)) {
            self.draft.link(node);
        }
    }

    /// Whether a position had under half of the search that it would get now.
    fn is_shallow(&self, entry: &BookEntry) -> bool {
        entry.search.sims() < self.search.sims() / 2.0 && entry.work() < Work::PROOF
    }

    /// Queues a round with at most `room` tasks.
    fn plan(&mut self, room: usize) {
        self.add(self.roots.clone().into_iter().take(room));
        while self.tasks.is_empty() {
            if self.draft.len() > self.linked_at + self.linked_at / 32 {
                self.draft.back_up();
                self.linked_at = self.draft.len();
            } else {
                self.draft.back_up_links();
            }
            let count = (self.draft.len() / POSITIONS_PER_TASK).max(MIN_TASKS).min(room);
            let cheapest = self.cheapest(count);
            if cheapest.is_empty() {
                return;
            }
            self.queue(cheapest);
        }
    }

    /// The `count` cheapest tasks: moves that leave the book, and positions with a shallow search.
    fn cheapest(&self, count: usize) -> Vec<(usize, Option<usize>)> {
        let mut open = Vec::new();
        let costs = self.draft.costs(&self.roots);
        for (number, (node, cost)) in self.draft.nodes.iter().zip(costs).enumerate() {
            if cost.is_infinite() {
                continue;
            } else if self.is_shallow(&node.entry) {
                open.push((cost, number, None));
                continue;
            }
            let empties = (node.key.mover | node.key.opponent).count_zeros() - 1;
            for (index, more) in move_costs(node).enumerate() {
                let scored = &node.entry.moves[index];
                if node.links[index] == Link::Leaf && scored.work < Work::PROOF {
                    let solve = self.next_solve(scored.work, empties).map(|(_, cost)| cost);
                    let extra = if empties > self.horizon { Some(0.0) } else { solve };
                    open.extend(extra.map(|extra| (cost + more + extra, number, Some(index))));
                }
            }
        }
        let key = |&(_, node, index): &(f32, usize, Option<usize>)| {
            let node = &self.draft.nodes[node];
            (node.key, index.map(|index| node.entry.moves[index].play.to_byte()))
        };
        let order = |a: &(f32, _, _), b: &(f32, _, _)| {
            a.0.total_cmp(&b.0).then_with(|| key(a).cmp(&key(b)))
        };
        if count < open.len() {
            open.select_nth_unstable_by(count, order);
            open.truncate(count);
        }
        open.sort_unstable_by(order);
        open.into_iter().map(|(_, node, index)| (node, index)).collect()
    }

    /// The next solve of a move with this `work` behind it, which leaves this many empty squares.
    fn next_solve(&self, work: Work, empties: u32) -> Option<(Selectivity, f32)> {
        let solves = SOLVES.into_iter().filter(|_| empties <= self.horizon);
        solves.into_iter().find(|&(level, _)| work_of(level, empties) > work)
    }

    fn queue(&mut self, cheapest: Vec<(usize, Option<usize>)>) {
        let mut seen = HashSet::new();
        for (number, index) in cheapest {
            let node = &self.draft.nodes[number];
            let Some(index) = index else {
                self.tasks.push_back(Task { position: node.position(), parent: None, level: None });
                continue;
            };
            let (position, parent) = (node.after(index), Some((number, index)));
            let work = node.entry.moves[index].work;
            let level =
                self.next_solve(work, node.position().empties() - 1).map(|(level, _)| level);
            if self.draft.find(&position).is_some() {
                self.draft.link(number);
            } else if level.is_some() || position.is_over() || seen.insert(Key::of(&position).0) {
                self.tasks.push_back(Task { position, parent, level });
            }
        }
        // The longest tasks start first, so that no thread is left alone with one at the end.
        self.tasks.make_contiguous().sort_by_key(|task| std::cmp::Reverse(task.level));
    }

    fn run(&self, agent: &mut Agent, task: &Task) -> Outcome {
        if task.level.is_some() || task.position.is_over() {
            loop {
                let step = agent.solve_step(&task.position, task.level);
                if step.is_final || agent.is_interrupted() {
                    return Outcome::Solved(step.analysis.score);
                }
            }
        }
        let analysis = agent.analyze(&task.position);
        let moves = analysis.moves.iter().map(|each| {
            let visits = Work::of(each.visits.into()).min(self.search);
            let work = if each.confidence.is_some() { self.search } else { visits };
            book_move(each.play, each.score, work)
        });
        let depth = analysis.line.len() as u8;
        Outcome::Searched(BookEntry { moves: moves.collect(), depth, search: self.search })
    }
}

fn book_move(play: Move, score: Score, work: Work) -> BookMove {
    let discs = (score.discs() / RESOLUTION).round() * RESOLUTION;
    BookMove { play, discs, work: if score.is_exact() { Work::PROOF } else { work } }
}

/// The simulations that take as long as a solve.
fn sims_of(level: Selectivity, empties: u32) -> f64 {
    level.cost(empties) / NODES_PER_SIM as f64
}

fn work_of(level: Selectivity, empties: u32) -> Work {
    Work::of(sims_of(level, empties))
}
