//! Games in the form that a library keeps, and positions in the form that it is searched for.
//!
//! The library itself is in the visitor's browser, which knows no rules. So each position of each
//! game gets a key here, and a search by position compares keys.
//!
//! The page's routes are its only user, so any release may change it, but not the format of a
//! volume, which is in `docs/formats.md`.
#![doc(hidden)]

mod explorer;
mod key;
mod reading;
mod volume;

pub use explorer::{explore, named_spots};
pub use reading::read;
