//! The threads that do searches and other heavy work, so that requests never wait for a core.

use std::{
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Condvar, Mutex, MutexGuard,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use montano_service::Alarm;
use tokio::sync::oneshot;

use crate::{
    error::{Error, Result},
    limits,
    room::{Place, Room},
    turns::Turns,
    visitor::Visitor,
};

/// A review asks for each short turn only once the last has ended. A thread waits this long for it,
/// before it begins a turn of someone who has had far more.
const LINGER: Duration = Duration::from_millis(10);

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

/// What the threads take their work from.
struct Queue {
    /// None once the engine is dropped.
    turns: Mutex<Option<Turns<Job>>>,
    changed: Condvar,
}

impl Queue {
    fn lock(&self) -> MutexGuard<'_, Option<Turns<Job>>> {
        self.turns.lock().expect("no holder panics")
    }

    fn work(&self) -> Option<()> {
        let mut turns = self.lock();
        loop {
            let Some((visitor, job)) = turns.as_mut()?.begin() else {
                turns = self.changed.wait(turns).ok()?;
                continue;
            };
            drop(turns);
            let started = Instant::now();
            let _ = catch_unwind(AssertUnwindSafe(job));
            turns = self.lock();
            turns.as_mut()?.end(visitor, started.elapsed(), Instant::now());
            let is_owed = |turns: &mut Option<Turns<Job>>| {
                turns.as_ref().is_some_and(|turns| turns.is_owed(visitor))
            };
            turns = self.changed.wait_timeout_while(turns, LINGER, is_owed).ok()?.0;
        }
    }
}

pub struct Engine {
    queue: Arc<Queue>,
    places: Room,
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _unfinished = self.queue.lock().take();
        self.queue.changed.notify_all();
    }
}

impl Engine {
    pub fn start(threads: usize) -> io::Result<Self> {
        let turns = Mutex::new(Some(Turns::new(Instant::now())));
        let full = "the engine has too much to do; try again in a moment";
        let engine = Self {
            queue: Arc::new(Queue { turns, changed: Condvar::new() }),
            places: Room::new(limits::ENGINE_QUEUE, "requests waiting for the engine", full),
        };
        for _ in 0..threads.max(1) {
            let queue = engine.queue.clone();
            thread::Builder::new().name("engine".to_owned()).spawn(move || {
                give_way();
                queue.work()
            })?;
        }
        Ok(engine)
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
    pub fn place(&self) -> Result<Place> {
        self.places.take(Visitor::current())
    }

    /// Runs `work` for a caller that holds a place, or is bounded in some other way. A caller that
    /// stops waiting before its turn costs nothing.
    pub async fn take_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job = Box::new(move || {
            if !reply.is_closed() {
                let _ = reply.send(work());
            }
        });
        if let Some(turns) = &mut *self.queue.lock() {
            turns.ask(Visitor::current(), job);
        }
        self.queue.changed.notify_all();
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
    use std::sync::mpsc;

    use futures_util::{FutureExt, future::join_all};

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_recovers() {
        let engine = Engine::start(1).unwrap();
        let (release, held) = mpsc::channel();
        let mut first = Box::pin(engine.run(move || held.recv().unwrap()));
        let mut rest = Box::pin(join_all((1..limits::ENGINE_QUEUE).map(|n| engine.run(move || n))));
        assert!((&mut first).now_or_never().is_none());
        while engine.place().is_ok() {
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
    async fn a_visitor_waits_for_one_turn_of_another_and_not_for_their_queue() {
        let (engine, order) = (Engine::start(1).unwrap(), Arc::new(Mutex::new(Vec::new())));
        let ask = |last: u8| {
            let order = order.clone();
            let work = engine.run(move || {
                thread::sleep(Duration::from_millis(5));
                order.lock().unwrap().push(last);
            });
            Visitor::at([192, 0, 2, last].into()).scope(work)
        };
        let (release, held) = mpsc::channel();
        let mut first = Box::pin(engine.take_turn(move || held.recv().unwrap()));
        assert!((&mut first).now_or_never().is_none());
        let mut all = Box::pin(join_all([1; 17].into_iter().chain([2]).map(ask)));
        assert!((&mut all).now_or_never().is_none());
        release.send(()).unwrap();

        let failures = all.await.into_iter().filter_map(Result::err).map(|error| error.status);
        assert_eq!(failures.collect::<Vec<_>>(), [429]);
        assert_eq!(order.lock().unwrap()[..3], [1, 2, 1]);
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
