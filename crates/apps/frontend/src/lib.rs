//! What Montano's front ends share, so that the command, the page and Python agree.
//!
//! [`limits`] and [`player`] read what users write, [`results`] is the JSON that they get, and
//! [`session`] is a game in progress.

pub mod limits;
pub mod player;
pub mod results;
pub mod session;
