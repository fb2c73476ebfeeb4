//! Cutting a job into tasks, and keeping the workers supplied with them.

use std::{collections::VecDeque, ops::Range, sync::Arc};

use montano_net::Model;

use super::{
    Workers,
    task::{Answer, Job},
};
use crate::Error;

/// The tasks under way for each core. Results are taken in order, so the others need work to go
/// on with while one is late.
const TASKS_AHEAD: usize = 8;
/// A job's last tasks get smaller, down to this many games, so that the cores finish together.
const MIN_GAMES_PER_TASK: u64 = 8;

pub(super) struct Queue<'a> {
    workers: &'a dyn Workers,
    job: Job,
    cores: usize,
    /// The most games in a task.
    largest: u64,
    /// The games of each task that is under way, oldest first.
    sent: VecDeque<Range<u64>>,
    /// The games that follow them.
    unsent: Range<u64>,
}

impl<'a> Queue<'a> {
    pub fn new(
        workers: &'a dyn Workers,
        job: Job,
        models: &[&Arc<Model>],
        games: u64,
        largest: u64,
    ) -> Result<Self, Error> {
        let cores = workers.begin(models).map_err(Error::Remote)?.max(1);
        let largest = largest.max(1);
        Ok(Self { workers, job, cores, largest, sent: VecDeque::new(), unsent: 0..games })
    }

    /// The results for `games` in order, until `progress` returns false or the workers fail. Tasks for later
    /// games of the job are started meanwhile. The range must end where a shard or the job does.
    pub fn run(
        &mut self,
        games: Range<u64>,
        progress: &dyn Fn(u64) -> bool,
    ) -> (Vec<Answer>, Result<(), Error>) {
        let mut answers = Vec::new();
        let outcome = self.gather(games, progress, &mut answers);
        (answers, outcome.map_err(Error::Remote))
    }

    fn gather(
        &mut self,
        games: Range<u64>,
        progress: &dyn Fn(u64) -> bool,
        answers: &mut Vec<Answer>,
    ) -> Result<(), String> {
        if self.sent.front().unwrap_or(&self.unsent).start != games.start {
            // The games between were already on disk.
            self.workers.cancel();
            self.sent.clear();
            self.unsent.start = games.start;
        }
        let mut done = games.start;
        while done < games.end && progress(done) {
            self.top_up()?;
            if let Some(bytes) = self.workers.collect()?
                && let Some(numbers) = self.sent.pop_front()
            {
                done = numbers.end;
                answers.push((numbers, bytes));
            }
        }
        Ok(())
    }

    fn top_up(&mut self) -> Result<(), String> {
        while self.sent.len() < self.cores * TASKS_AHEAD && !self.unsent.is_empty() {
            let Range { start, end } = self.unsent;
            let fair = (end - start) / (2 * self.cores as u64);
            let size = 1 << fair.max(MIN_GAMES_PER_TASK).min(self.largest).ilog2();
            // Ending on a multiple of a power of two splits no pair and straddles no shard.
            let numbers = start..(start + 1).next_multiple_of(size).min(end);
            self.workers.submit(&self.job.task(numbers.clone()))?;
            self.unsent.start = numbers.end;
            self.sent.push_back(numbers);
        }
        Ok(())
    }
}

impl Drop for Queue<'_> {
    fn drop(&mut self) {
        self.workers.cancel();
    }
}
