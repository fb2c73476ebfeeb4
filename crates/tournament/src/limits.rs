/// The most players in a tournament, withdrawn ones included.
pub const MOST_PLAYERS: usize = 256;
/// The most games in a tournament.
pub const MOST_GAMES: usize = 100_000;
pub(crate) const MOST_ROUNDS: u32 = 1000;
pub(crate) const MOST_BRIGHTWELL: u32 = 64;
/// An engine's name may be its whole command.
pub(crate) const LONGEST_NAME: usize = 1000;
/// No game ends with fewer discs on the board.
pub(crate) const FEWEST_DISCS: u8 = 13;
