//! The one thread that reads and writes the database for the server. All changes pass through it in order, so
//! nothing else needs a lock, and changes that wait together share one write to the disk.

use std::{
    cell::RefCell,
    io,
    ops::Deref,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc::{Receiver, SyncSender, sync_channel},
    thread::{self, JoinHandle},
};

use axum::http::StatusCode;
use rusqlite::Connection;
use tokio::{runtime::Handle, sync::oneshot};

use crate::{
    error::{Error, Result},
    limits,
    visitor::Visitor,
};

/// The most jobs in one commit.
const BATCH: usize = 256;

/// Does its work, and returns what to do once it is known whether the commit succeeded.
type Job = Box<dyn FnOnce(&Connection) -> Settle + Send>;
type Settle = Box<dyn FnOnce(Result<()>)>;

pub struct Database {
    /// `None` ends the thread.
    jobs: SyncSender<Option<Job>>,
    on_fault: fn(&str),
}

/// The thread. Dropping it finishes the waiting jobs and closes the file.
pub struct Writer {
    jobs: SyncSender<Option<Job>>,
    thread: Option<JoinHandle<()>>,
}

/// The database during one job, whose changes are made all or not at all.
pub struct Transaction<'a> {
    connection: &'a Connection,
    /// Who asked for the job.
    pub visitor: Visitor,
    afterwards: RefCell<Vec<Box<dyn FnOnce()>>>,
}

impl Deref for Transaction<'_> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        self.connection
    }
}

impl Transaction<'_> {
    /// Runs `action` once the changes are on disk, in the order of all changes.
    pub fn after_commit(&self, action: impl FnOnce() + 'static) {
        self.afterwards.borrow_mut().push(Box::new(action));
    }

    fn run<T>(&self, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        // After some failures SQLite rolls the whole batch back.
        if self.is_autocommit() {
            return Err(Error::internal("the database failed"));
        }
        self.prepare_cached("SAVEPOINT job")?.execute([])?;
        let outcome = catch_unwind(AssertUnwindSafe(|| work(self)))
            .unwrap_or_else(|_| Err(Error::internal("the server failed at this request")));
        if outcome.is_err() && !self.is_autocommit() {
            self.prepare_cached("ROLLBACK TO job")?.execute([])?;
        }
        let released = self.prepare_cached("RELEASE job")?.execute([]);
        outcome.and_then(|value| Ok(released.map(|_| value)?))
    }
}

impl Database {
    pub fn start(connection: Connection, on_fault: fn(&str)) -> io::Result<(Self, Writer)> {
        let (jobs, queue) = sync_channel(limits::DATABASE_QUEUE);
        let runtime = Handle::current();
        let thread = thread::Builder::new().name("database".to_owned()).spawn(move || {
            let _inside = runtime.enter();
            while commit_batch(&connection, &queue) {}
        })?;
        Ok((Self { jobs: jobs.clone(), on_fault }, Writer { jobs, thread: Some(thread) }))
    }

    /// Queues `work` at once. The future ends when its changes are on disk, and an error undoes
    /// them. The work is done even if the caller stops waiting.
    pub fn call<T, W>(&self, work: W) -> impl Future<Output = Result<T>> + use<T, W>
    where
        T: Send + 'static,
        W: FnOnce(&Transaction) -> Result<T> + Send + 'static,
    {
        let (on_fault, visitor) = (self.on_fault, Visitor::current());
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(move |connection| {
            let transaction = Transaction { connection, visitor, afterwards: RefCell::default() };
            let outcome = transaction.run(work);
            let afterwards = transaction.afterwards.into_inner();
            Box::new(move |commit| {
                let outcome = outcome.and_then(|value| commit.map(|()| value));
                match &outcome {
                    Ok(_) => afterwards.into_iter().for_each(|action| action()),
                    Err(error) if error.status == StatusCode::INTERNAL_SERVER_ERROR => {
                        on_fault(&error.to_string());
                    }
                    Err(_) => {}
                }
                let _ = reply.send(outcome);
            })
        });
        // A job that is turned away takes its `reply` with it.
        let _ = self.jobs.try_send(Some(job));
        async { answer.await.unwrap_or_else(|_| Err(Error::busy("the server is too busy"))) }
    }
}

/// Waits for a job, and commits it with the others that wait. Returns whether to go on.
fn commit_batch(connection: &Connection, queue: &Receiver<Option<Job>>) -> bool {
    let Ok(first) = queue.recv() else { return false };
    let batch: Vec<_> = [first].into_iter().chain(queue.try_iter().take(BATCH - 1)).collect();
    let goes_on = batch.iter().all(Option::is_some);

    let begun = connection.execute_batch("BEGIN");
    let settles: Vec<Settle> = batch.into_iter().flatten().map(|job| job(connection)).collect();
    let commit = begun.and_then(|()| connection.execute_batch("COMMIT")).map_err(Error::from);
    if !connection.is_autocommit() {
        let _ = connection.execute_batch("ROLLBACK");
    }
    for settle in settles {
        let _ = catch_unwind(AssertUnwindSafe(|| settle(commit.clone())));
    }
    goes_on
}

impl Drop for Writer {
    fn drop(&mut self) {
        let _ = self.jobs.send(None);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
