//! Named openings, balanced lists, and the moves that a database holds.

mod balanced;
mod explorer;
mod names;

pub use balanced::Balanced;
pub use explorer::{Explorer, MoveCount};
pub use names::{Opening, all, by_name, of_game};
