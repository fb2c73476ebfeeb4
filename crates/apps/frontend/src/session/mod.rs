//! A Reversi game in progress: its seats, clock, undo and result. The terminal, the server and
//! the browser all play through it. It does no I/O, and is told the time.
//!
//! ```
//! use montano_core::{Color, Game};
//! use montano_frontend::{results::{Both, game::Role}, session::Session};
//!
//! let seats = Both { black: Role::Person, white: Role::Computer };
//! let mut session = Session::new(Game::default(), seats, None);
//! session.play("f5".parse()?, 0)?;
//! session.play("d6".parse()?, 0)?;
//! session.undo(0)?;
//! assert_eq!((session.plies(), session.mover()), (0, Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod end;
mod game;
pub mod line;

pub use clock::{Clock, Time};
pub use end::End;
pub use game::{Seat, Session, SessionError};
