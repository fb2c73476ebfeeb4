//! A number of places, of which no visitor can take all.
//!
//! A visitor gets another only while holding fewer than are free. So one alone can have half, a
//! second half of the rest, and so on, and a newcomer gets one as long as any is left.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

use axum::http::StatusCode;

use crate::{
    error::{Error, Result},
    visitor::Visitor,
};

#[derive(Clone)]
pub struct Room(Arc<Mutex<Places>>);

struct Places {
    free: u32,
    held: HashMap<Visitor, u32>,
    /// What a place is for, in the plural.
    what: &'static str,
    /// The failure when none is free.
    full: &'static str,
}

/// It is free again when dropped.
pub struct Place {
    room: Room,
    holder: Visitor,
}

impl Room {
    pub fn new(size: u32, what: &'static str, full: &'static str) -> Self {
        Self(Arc::new(Mutex::new(Places { free: size, held: HashMap::new(), what, full })))
    }

    /// A place for `holder`. The server itself is held to no share.
    pub fn take(&self, holder: Visitor) -> Result<Place> {
        let mut places = self.lock();
        places.check(holder, places.free)?;
        places.add(holder);
        Ok(Place { room: self.clone(), holder })
    }

    fn lock(&self) -> MutexGuard<'_, Places> {
        self.0.lock().expect("no holder panics")
    }
}

impl Places {
    fn check(&self, visitor: Visitor, free: u32) -> Result<()> {
        if free == 0 {
            return Err(Error::busy(self.full));
        }
        if visitor != Visitor::SERVER && self.held.get(&visitor).is_some_and(|&held| held >= free) {
            let message = format_args!("your address has too many {}", self.what);
            return Err(Error::new(StatusCode::TOO_MANY_REQUESTS, message));
        }
        Ok(())
    }

    fn add(&mut self, visitor: Visitor) {
        self.free -= 1;
        *self.held.entry(visitor).or_default() += 1;
    }

    fn remove(&mut self, visitor: Visitor) {
        self.free += 1;
        if let Some(held @ 2..) = self.held.remove(&visitor) {
            self.held.insert(visitor, held - 1);
        }
    }
}

impl Place {
    pub fn holder(&self) -> Visitor {
        self.holder
    }

    /// Counts it against `visitor` from now on, if they could have taken it.
    pub fn hand_to(&mut self, visitor: Visitor) -> Result<()> {
        if visitor != self.holder {
            let mut places = self.room.lock();
            places.check(visitor, places.free + 1)?;
            places.remove(self.holder);
            places.add(visitor);
            self.holder = visitor;
        }
        Ok(())
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.room.lock().remove(self.holder);
    }
}

#[cfg(test)]
mod tests {
    use std::iter::from_fn;

    use super::*;

    #[test]
    fn each_visitor_can_take_half_of_what_is_left() {
        let room = Room::new(32, "seats", "it is full");
        let visitor = |last| Visitor::at([192, 0, 2, last].into());
        let grab = |last| from_fn(|| room.take(visitor(last)).ok()).collect::<Vec<_>>();
        let mut held: Vec<_> = (0..5).map(grab).collect();
        assert_eq!(held.iter().map(Vec::len).collect::<Vec<_>>(), [16, 8, 4, 2, 1]);
        assert_eq!(room.take(visitor(4)).err().unwrap().status, 429);

        let mut last = room.take(Visitor::SERVER).unwrap();
        assert_eq!(room.take(visitor(9)).err().unwrap().status, 503);
        assert_eq!(last.hand_to(visitor(0)).unwrap_err().status, 429);
        last.hand_to(visitor(9)).unwrap();

        drop(last);
        held.clear();
        assert!(room.lock().held.is_empty());
        assert_eq!(grab(0).len(), 16);
    }
}
