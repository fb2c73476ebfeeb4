//! The threads of one solver, which stay alive from search to search.

use std::panic::{RefUnwindSafe, UnwindSafe};

use rayon::ThreadPoolBuilder;

#[derive(Default)]
pub(crate) struct ThreadPool {
    /// All but the caller's thread.
    helpers: Option<rayon::ThreadPool>,
}

// A pool hands a panic of its work to the caller, and stays fit for more.
impl UnwindSafe for ThreadPool {}
impl RefUnwindSafe for ThreadPool {}

impl ThreadPool {
    /// With the caller's, `threads` threads; or that one alone, if the system starts no more.
    pub fn new(threads: usize) -> Self {
        let builder = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads - 1));
        Self { helpers: builder.and_then(|builder| builder.build().ok()) }
    }

    pub fn len(&self) -> usize {
        1 + self.helpers.as_ref().map_or(0, rayon::ThreadPool::current_num_threads)
    }

    /// Calls `work` once on each thread, with that thread's number.
    pub fn broadcast(&self, work: &(dyn Fn(usize) + Sync)) {
        match &self.helpers {
            None => work(0),
            // While a worker of another pool waits for this one, it takes that pool's next job,
            // which can be a whole game. No deadline would hold, so it gets threads of its own.
            Some(_) if rayon::current_thread_index().is_some() => std::thread::scope(|scope| {
                for thread in 1..self.len() {
                    scope.spawn(move || work(thread));
                }
                work(0);
            }),
            Some(helpers) => helpers.in_place_scope(|scope| {
                for thread in 1..self.len() {
                    scope.spawn(move |_| work(thread));
                }
                work(0);
            }),
        }
    }
}
