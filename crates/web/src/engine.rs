//! The threads that do searches and other heavy work, so that requests never wait for a core.

use std::{
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Duration,
};

use montano_service::Alarm;
use tokio::sync::{Semaphore, SemaphorePermit, oneshot};

use crate::{
    error::{Error, Result},
    limits,
};

type Job = Box<dyn FnOnce() + Send>;

/// Dropping it stops the search.
struct Interrupter(Arc<AtomicBool>);

impl Drop for Interrupter {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Lets requests go first, though not so far that a busy machine, such as one that is learning,
/// starves the searches. Only Linux gives each thread a priority of its own.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}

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
                give_way();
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

    /// As [`take_turn`](Self::take_turn), for a search that is cut short once it has run for
    /// `limit`, or once its caller stops waiting.
    pub async fn take_timed_turn<T: Send + 'static>(
        &self,
        limit: Duration,
        search: impl FnOnce(Alarm) -> T + Send + 'static,
    ) -> Result<T> {
        let (start, started) = oneshot::channel();
        let alarm = Alarm::new(|interrupter| {
            interrupter.store(false, Relaxed);
            let _ = start.send(Interrupter(interrupter));
        });
        let mut search = std::pin::pin!(self.take_turn(move || search(alarm)));
        let overtime = async {
            let _interrupter = started.await;
            tokio::time::sleep(limit).await;
        };
        tokio::select! {
            done = &mut search => done,
            () = overtime => search.await,
        }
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
        assert_eq!(engine.run::<()>(|| panic!("on purpose")).await.unwrap_err().status, 500);
        assert_eq!(engine.run(|| 1).await.unwrap(), 1);
    }

    #[tokio::test]
    async fn a_search_ends_at_its_limit_or_with_its_caller() {
        let engine = Engine::start(1).unwrap();
        let endless = |started: oneshot::Sender<()>| {
            |alarm: Alarm| {
                let interrupter = Arc::<AtomicBool>::default();
                alarm.start(interrupter.clone());
                let _ = started.send(());
                while !interrupter.load(Relaxed) {
                    thread::sleep(Duration::from_millis(1));
                }
            }
        };
        let (start, started) = oneshot::channel();
        tokio::select! {
            _ = engine.take_timed_turn(Duration::from_secs(3600), endless(start)) => panic!(),
            _ = started => {}
        }
        let next = engine.take_timed_turn(Duration::from_millis(5), endless(oneshot::channel().0));
        tokio::time::timeout(Duration::from_secs(120), next).await.unwrap().unwrap();
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn only_its_own_threads_give_way() {
        let priority = || rustix::process::getpriority_process(None).unwrap();
        let before = priority();
        assert_eq!(Engine::start(1).unwrap().run(priority).await.unwrap(), (before + 5).min(19));
        assert_eq!(priority(), before);
    }
}
