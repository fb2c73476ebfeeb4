//! Work that goes on from one request to the next, under a name that the page chooses.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use montano_frontend::session::Time;
use serde::Deserialize;

use crate::error::{Error, Result};

/// The milliseconds without a request after which work may give way to other work,
const IDLE: Time = 5_000;
/// and after which it is forgotten anyway.
const FORGOTTEN: Time = 120_000;

/// A name that only its owner knows.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl TryFrom<String> for Name {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        let fits = (1..=64).contains(&name.len());
        fits.then_some(Self(name)).ok_or_else(|| Error::bad("an id has 1 to 64 bytes"))
    }
}

struct Entry<T> {
    name: Name,
    work: T,
    since: Time,
    used: Time,
}

pub struct Kept<T> {
    entries: Arc<Mutex<Vec<Entry<T>>>>,
    max: usize,
    /// The milliseconds after which work that is in use gives way to work that waits.
    share: Time,
}

impl<T> Clone for Kept<T> {
    fn clone(&self) -> Self {
        Self { entries: self.entries.clone(), ..*self }
    }
}

impl<T: Clone> Kept<T> {
    pub fn new(max: usize, share: Time) -> Self {
        Self { entries: Arc::default(), max, share }
    }

    fn entries(&self) -> MutexGuard<'_, Vec<Entry<T>>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The work of this name, or else what `start` gives if there is room for it.
    pub fn get(&self, name: &Name, now: Time, start: impl FnOnce() -> T) -> Option<T> {
        let mut entries = self.entries();
        entries.retain(|entry| now - entry.used < FORGOTTEN);
        if let Some(entry) = entries.iter_mut().find(|entry| entry.name == *name) {
            entry.used = now;
            return Some(entry.work.clone());
        }
        if entries.len() == self.max {
            let idle = entries.iter().position(|entry| now - entry.used >= IDLE);
            let served = || entries.iter().position(|entry| now - entry.since >= self.share);
            let leaving = idle.or_else(served)?;
            entries.remove(leaving);
        }
        let work = start();
        entries.push(Entry { name: name.clone(), work: work.clone(), since: now, used: now });
        Some(work)
    }

    pub fn forget(&self, name: &Name) {
        self.entries().retain(|entry| entry.name != *name);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn room_goes_to_a_newcomer_from_the_idle_and_then_in_turn() {
        let kept = Kept::new(2, 20_000);
        // The work is the time at which it started.
        let get = |name: &str, now| kept.get(&Name(name.to_owned()), now, || now);
        assert_eq!([get("a", 0), get("b", 1), get("c", 2)], [Some(0), Some(1), None]);
        assert_eq!([get("a", 4000), get("c", 6000)], [Some(0), Some(6000)]);
        assert_eq!(
            [get("a", 19_000), get("c", 19_000), get("b", 19_000)],
            [Some(0), Some(6000), None]
        );
        assert_eq!([get("b", 20_000), get("a", 20_001)], [Some(20_000), None]);
        assert_eq!(get("c", 200_000), Some(200_000));
    }
}
