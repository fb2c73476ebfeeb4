//! The threads that do searches and other heavy work, so that requests never wait for a core.

use std::{
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, mpsc},
    thread,
};

use tokio::sync::{Semaphore, SemaphorePermit, oneshot};

use crate::{
    error::{Error, Result},
    limits,
};

type Job = Box<dyn FnOnce() + Send>;

pub struct Engine {
    jobs: mpsc::Sender<Job>,
    /// One for each thread, given out in the order of asking.
    threads: Arc<Semaphore>,
    places: Semaphore,
}

impl Engine {
    pub fn start(threads: usize) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (queue, threads) = (Arc::new(Mutex::new(queue)), threads.max(1));
        for _ in 0..threads {
            let queue = queue.clone();
            let next = move || queue.lock().ok()?.recv().ok();
            thread::Builder::new().name("engine".to_owned()).spawn(move || {
                while let Some(job) = next() {
                    let _ = catch_unwind(AssertUnwindSafe(job));
                }
            })?;
        }
        let places = Semaphore::new(limits::ENGINE_QUEUE);
        Ok(Self { jobs, threads: Arc::new(Semaphore::new(threads)), places })
    }

    /// Runs `work` when its turn comes, or refuses at once if too much is waiting.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _place = self.place()?;
        self.take_turn(work).await
    }

    /// A place in the queue, for work that takes several turns.
    pub fn place(&self) -> Result<SemaphorePermit<'_>> {
        let full = |_| Error::busy("the engine has too much to do; try again in a moment");
        self.places.try_acquire().map_err(full)
    }

    /// Runs `work` for a caller that holds a place, or is bounded in some other way. A caller that
    /// stops waiting before its turn costs nothing.
    pub async fn take_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let thread = self.threads.clone().acquire_owned().await.map_err(Error::internal)?;
        let (reply, answer) = oneshot::channel();
        let _ = self.jobs.send(Box::new(move || {
            let _ = reply.send(work());
            drop(thread);
        }));
        answer.await.map_err(|_| Error::internal("the engine failed at this request"))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, future::join_all};

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_recovers() {
        let engine = Engine::start(1).unwrap();
        let (release, held) = mpsc::channel();
        let mut first = Box::pin(engine.run(move || held.recv().unwrap()));
        let mut rest = Box::pin(join_all((1..limits::ENGINE_QUEUE).map(|n| engine.run(move || n))));
        assert!((&mut first).now_or_never().is_none());
        while engine.places.available_permits() > 0 {
            assert!((&mut rest).now_or_never().is_none());
            tokio::task::yield_now().await;
        }
        assert_eq!(engine.run(|| 0).now_or_never().unwrap().unwrap_err().status, 503);

        release.send(7).unwrap();
        assert_eq!(first.await.unwrap(), 7);
        assert!(rest.await.iter().all(Result::is_ok));
        assert_eq!(engine.run(|| panic!("on purpose")).await.map(|()| ()).unwrap_err().status, 500);
        assert_eq!(engine.run(|| 1).await.unwrap(), 1);
    }
}
