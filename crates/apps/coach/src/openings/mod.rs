//! Named openings, balanced lists, repertoires, and the moves that a database holds.

mod balanced;
mod explorer;
mod names;
mod repertoire;
mod theory;

pub use balanced::Balanced;
pub use explorer::{Explorer, MoveCount};
pub use names::{Opening, all, by_name, of_game};
pub use repertoire::{Gap, Repertoire};
pub use theory::{LAST_PREPARED_MOVE, LineCounter, drawing_lines};
