//! Growing a book by the agent's own search.
//!
//! The builder works in rounds. Each takes the most useful tasks by [`priority`](crate::book::priority),
//! does them on all threads, and backs the results up. A new score can make another line the best,
//! which the next round then follows.

use std::{
    cmp::Reverse,
    collections::{HashSet, VecDeque},
    time::{Duration, Instant},
};

use montano_core::{Move, Position};

use crate::{
    Agent, Analyst, Score,
    book::{
        backup::rounded,
        draft::{BookDraft, Node},
        entry::{BookEntry, BookMove, Key, Work},
        priority::Importance,
        solves::Solve,
    },
    plan::sims_in,
};

/// A round has one task for this many positions of the book, so that choosing the tasks stays a fixed
/// share of the time. It never depends on the threads, so they do not change the book.
const POSITIONS_PER_TASK: usize = 150;
const MIN_TASKS: usize = 32;
/// A step starts no task after this long.
const STEP: Duration = Duration::from_secs(5);
/// A line ends in a solve once that takes no longer than this many searches.
const SEARCHES_PER_SOLVE: f64 = 4.0;
/// The share of a move's doubt that one more search settles, where a solve settles all of it.
const SEARCH_SETTLES: f32 = 0.1;
/// What it is worth to hold a position that games reach, even if nothing is in doubt.
const REACH_WORTH: f32 = 0.01;

#[derive(Clone, Copy)]
struct Task {
    position: Position,
    /// The node and the index of the move that led here, if a line did.
    parent: Option<(usize, usize)>,
    /// Without a solve, the position is searched and goes into the book. With one it is only solved.
    solve: Option<Solve>,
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
}

impl<'a> BookBuilder<'a> {
    /// Goes on with `draft`. The lines start at the first of `roots`, and the others get a share.
    pub fn new(mut draft: BookDraft, analyst: &'a Analyst, roots: Vec<Position>) -> Self {
        draft.back_up_softly();
        let asked = analyst.each(&roots[..roots.len().min(1)], |agent, root| {
            (sims_in(agent.budget()), agent.solves_selectively(root))
        });
        let (sims, can_solve) = asked.first().copied().unwrap_or_default();
        let affordable =
            |&empties: &u32| can_solve && Solve::ALL[0].sims(empties) <= SEARCHES_PER_SOLVE * sims;
        let horizon = (1..40).take_while(affordable).last().unwrap_or(0);
        Self { draft, analyst, roots, search: Work::of(sims), horizon, tasks: VecDeque::new() }
    }

    /// The book so far. Its latest positions may not be backed up yet.
    pub fn draft(&self) -> &BookDraft {
        &self.draft
    }

    /// The book, with everything backed up.
    pub fn finish(mut self) -> BookDraft {
        self.draft.back_up_softly();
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
                self.tasks.push_back(Task { position, parent: None, solve: None });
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
                (Outcome::Searched(entry), _) => self.draft.insert(&task.position, entry),
                (Outcome::Solved(score), Some((node, index))) => {
                    let scored = &mut self.draft.nodes[node].entry.moves[index];
                    let work = task.solve.map(|solve| solve.work(task.position.empties()));
                    *scored = book_move(scored.play, -score, work.unwrap_or(Work::PROOF));
                }
                _ => postponed.push(*task),
            }
        }
        let has_worked = postponed.len() < tasks.len();
        postponed.into_iter().rev().for_each(|task| self.tasks.push_front(task));
        has_worked
    }

    /// Whether a position had under half of the search that it would get now.
    fn is_shallow(&self, entry: &BookEntry) -> bool {
        entry.search.sims() < self.search.sims() / 2.0 && entry.work() < Work::PROOF
    }

    /// Queues a round with at most `room` tasks.
    fn plan(&mut self, room: usize) {
        self.add(self.roots.clone().into_iter().take(room));
        if !self.tasks.is_empty() {
            return;
        }
        self.draft.back_up_softly();
        let count = (self.draft.len() / POSITIONS_PER_TASK).max(MIN_TASKS).min(room);
        let mut seen = HashSet::new();
        for (number, index) in self.most_useful(count) {
            let node = &self.draft.nodes[number];
            let position = index.map_or_else(|| node.position(), |index| node.after(index));
            let solve = index.and_then(|index| self.next_solve(node, index));
            if solve.is_some() || position.is_over() || seen.insert(Key::of(&position).0) {
                let parent = index.map(|index| (number, index));
                self.tasks.push_back(Task { position, parent, solve });
            }
        }
        // The longest tasks start first, so that no thread is left alone with one at the end.
        self.tasks
            .make_contiguous()
            .sort_by_key(|task| Reverse(task.solve.map(|solve| solve.work(self.horizon))));
    }

    /// The `count` tasks that gain most for their time: moves that leave the book, by their node and
    /// index, and nodes with a shallow search.
    fn most_useful(&self, count: usize) -> Vec<(usize, Option<usize>)> {
        let nodes = &self.draft.nodes;
        let is_shallow: Vec<bool> = nodes.iter().map(|node| self.is_shallow(&node.entry)).collect();
        let mut open = Vec::new();
        let importance = self.draft.importance(&self.roots, |number, index, importance| {
            let gain = self.gain(&nodes[number], index, importance);
            if gain > 0.0 && !is_shallow[number] {
                open.push((gain, number, Some(index)));
            }
        });
        let shallow = importance.iter().enumerate().filter(|&(number, _)| is_shallow[number]);
        let shallow = shallow.map(|(number, each)| (search_gain(*each), number, None));
        open.extend(shallow.filter(|each| each.0 > 0.0));

        let key = |&(_, node, index): &(f32, usize, Option<usize>)| {
            (nodes[node].key, index.map(|index| nodes[node].entry.moves[index].play.to_byte()))
        };
        let order = |a: &(f32, _, _), b: &(f32, _, _)| {
            b.0.total_cmp(&a.0).then_with(|| key(a).cmp(&key(b)))
        };
        if count < open.len() {
            open.select_nth_unstable_by(count, order);
            open.truncate(count);
        }
        open.sort_unstable_by(order);
        open.into_iter().map(|(_, node, index)| (node, index)).collect()
    }

    /// What the next task on a move that leaves the book gains, in the time of one search.
    fn gain(&self, node: &Node, index: usize, importance: Importance) -> f32 {
        let searches = |sims: f64| (sims / self.search.sims()) as f32;
        let done = node.entry.moves[index].work;
        match self.next_solve(node, index) {
            Some(solve) => importance.doubt() / searches(solve.sims(node.empties_after())),
            None if done == Work::PROOF => 0.0,
            // In a cut or imported book, a score changes only once new work outweighs the old.
            None => search_gain(importance) / searches(done.sims()).max(1.0),
        }
    }

    /// The next solve of a move, if the line ends with it.
    fn next_solve(&self, node: &Node, index: usize) -> Option<Solve> {
        let ends = node.empties_after() <= self.horizon;
        ends.then(|| Solve::next(node.entry.moves[index].work, node.empties_after()))?
    }

    fn run(&self, agent: &mut Agent, task: &Task) -> Outcome {
        if task.solve.is_some() || task.position.is_over() {
            loop {
                let step =
                    agent.solve_step(&task.position, task.solve.and_then(|solve| solve.level));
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
    let work = if score.is_exact() { Work::PROOF } else { work };
    BookMove { play, discs: rounded(score.discs()), work }
}

fn search_gain(importance: Importance) -> f32 {
    SEARCH_SETTLES * importance.doubt() + REACH_WORTH * importance.reach
}
