//! The server's own limits that no option changes. `docs/web.md` states them.

use std::time::Duration;

/// The bytes of a request's body.
pub const BODY: usize = 64 << 10;
/// The bytes of a request's headers.
pub const HEADERS: usize = 16 << 10;
/// The bytes of a message on a live connection, where clients have nothing to say.
pub const LIVE_MESSAGE: usize = 1 << 10;
/// The time for a request's headers, for its body, and for a client to take more of an answer.
pub const TIMEOUT: Duration = Duration::from_secs(15);
/// The searches and other heavy jobs that wait or run. Computers' moves are not counted.
pub const ENGINE_QUEUE: u32 = 32;
/// The jobs that wait for the database.
pub const DATABASE_QUEUE: usize = 8192;
/// The running games between two computers, outside tournaments.
pub const COMPUTER_GAMES: u32 = 8;
/// The seconds of its rate that an address may save up.
pub const BURST_SECONDS: u32 = 5;
/// The requests that starting a game or a tournament counts as.
pub const COST_OF_CREATING: u32 = 20;
/// The games and tournaments that an address may start in a day, as a multiple of its rate.
pub const CREATIONS_A_DAY: u32 = 50;
/// The page's files that an address may fetch in a second, as a multiple of its rate.
pub const FILES_A_SECOND: u32 = 20;
