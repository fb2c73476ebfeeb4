//! Getting what was written onto the disk soon, whether or not more follows.

use std::{
    io,
    sync::mpsc::{self, SyncSender, TrySendError},
    thread::{self, JoinHandle},
    time::Duration,
};

/// The rest between two syncs, which leaves the disk most of the second that a power cut may lose.
const REST: Duration = Duration::from_millis(250);

#[derive(Debug)]
pub(super) struct Syncer(Option<(SyncSender<()>, JoinHandle<io::Result<()>>)>);

impl Syncer {
    pub fn start(mut sync: impl FnMut() -> io::Result<()> + Send + 'static) -> io::Result<Self> {
        let (sender, requests) = mpsc::sync_channel(1);
        let serve = move || {
            while requests.recv().is_ok() {
                sync()?;
                thread::park_timeout(REST);
            }
            Ok(())
        };
        Ok(Self(Some((sender, thread::Builder::new().spawn(serve)?))))
    }

    /// Asks for a sync, without waiting. The error is that of an earlier one.
    pub fn request(&mut self) -> io::Result<()> {
        match self.0.as_ref().map(|(sender, _)| sender.try_send(())) {
            Some(Err(TrySendError::Disconnected(()))) => self.finish(),
            _ => Ok(()),
        }
    }

    /// Waits for what was requested.
    fn finish(&mut self) -> io::Result<()> {
        let Some((sender, thread)) = self.0.take() else { return Ok(()) };
        drop(sender);
        thread.thread().unpark();
        thread.join().expect("a sync does not panic")
    }
}

impl Drop for Syncer {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TIMEOUT: Duration = Duration::from_secs(60);

    #[test]
    fn a_write_is_synced_though_no_other_follows() {
        let (sender, syncs) = mpsc::channel();
        let mut syncer = Syncer::start(move || sender.send(()).map_err(io::Error::other)).unwrap();
        // The second comes during the rest after the first.
        for _ in 0..2 {
            syncer.request().unwrap();
            syncs.recv_timeout(TIMEOUT).unwrap();
        }
        syncer.request().unwrap();
        drop(syncer);
        assert_eq!(syncs.try_iter().count(), 1);
    }

    #[test]
    fn a_failed_sync_fails_a_later_write() {
        let mut syncer = Syncer::start(|| Err(io::ErrorKind::StorageFull.into())).unwrap();
        let started = std::time::Instant::now();
        let tries = std::iter::repeat_with(|| syncer.request());
        let error = tries.take_while(|_| started.elapsed() < TIMEOUT).find_map(Result::err);
        assert_eq!(error.unwrap().kind(), io::ErrorKind::StorageFull);
    }
}
