//! The limits that no option changes. `docs/routes.md` states them.

use std::time::Duration;

/// The bytes of a request's body.
pub const BODY: usize = 64 << 10;
/// The bytes of a game file to read.
pub const FILE: usize = 1 << 20;
/// The games taken from one file.
pub const GAMES_IN_FILE: usize = 5000;
/// The bytes of a request's headers.
pub const HEADERS: usize = 16 << 10;
/// The bytes of a message on a live connection, where clients have nothing to say.
pub const LIVE_MESSAGE: usize = 1 << 10;
/// The time for a request's headers, for its body, and for a follower to take an update.
pub const PATIENCE: Duration = Duration::from_secs(15);
/// The characters of a name.
pub const NAME: usize = 40;
/// The searches and other heavy jobs that wait or run. Computers' moves are not counted.
pub const ENGINE_QUEUE: usize = 32;
/// The jobs that wait for the database.
pub const DATABASE_QUEUE: usize = 8192;
/// The running games between two computers, outside tournaments.
pub const COMPUTER_GAMES: u32 = 8;
/// The models that a folder offers.
pub const MODELS: usize = 500;
/// The seconds of its rate that an address may save up.
pub const BURST_SECONDS: f64 = 5.0;
/// The requests that starting a game or a tournament counts as.
pub const COST_OF_CREATING: f64 = 20.0;
/// The search for a computer's move.
pub const MOVE_TIME: Duration = Duration::from_secs(5);
/// The search for hints.
pub const HINT_TIME: Duration = Duration::from_millis(400);
/// The search of each position in a review.
pub const REVIEW_TIME: Duration = Duration::from_millis(500);
/// The bytes for one search.
pub const SEARCH_MEMORY: usize = 64 << 20;
