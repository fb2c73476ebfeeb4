//! The time as the search sees it, and the limits at which its parts stop.

use std::{
    panic::RefUnwindSafe,
    sync::{
        LazyLock,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use montano_solve::Stop;

/// Where an [`Agent`](crate::Agent) reads the time. A test or a browser brings its own.
///
/// It is never read under a budget of simulations, unless there is a time limit too.
pub trait Clock: Send + Sync + RefUnwindSafe {
    /// The time since any fixed moment. It never goes back.
    fn now(&self) -> Duration;
}

pub(crate) struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }
}

/// When the tree and the solver must give up: at a time, or when a flag is set.
#[derive(Clone, Copy)]
pub(crate) struct Deadline<'a> {
    pub clock: &'a dyn Clock,
    pub end: Option<Duration>,
    pub interrupt: &'a AtomicBool,
}

impl Deadline<'_> {
    pub fn has_come(&self) -> bool {
        self.interrupt.load(Relaxed) || !self.leaves(Duration::ZERO)
    }

    /// Whether more than `time` is left.
    pub fn leaves(&self, time: Duration) -> bool {
        self.end.is_none_or(|end| self.clock.now().saturating_add(time) < end)
    }

    /// The time, or zero without an end, when nothing needs to be timed.
    pub fn now(&self) -> Duration {
        self.end.map_or(Duration::ZERO, |_| self.clock.now())
    }
}

impl Stop for Deadline<'_> {
    fn is_due(&self, _: u64) -> bool {
        self.has_come()
    }
}

/// When a run of simulations ends, if nothing is left to prove first.
#[derive(Clone, Copy)]
pub(crate) struct SimLimit<'a> {
    pub sims: u64,
    pub deadline: Deadline<'a>,
}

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
