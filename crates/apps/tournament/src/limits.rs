/// The most players in a tournament, withdrawn ones included.
pub const MAX_PLAYERS: usize = 256;
/// The most games in a tournament.
pub const MAX_GAMES: usize = 100_000;
pub(crate) const MAX_ROUNDS: u32 = 1000;
pub(crate) const MAX_BRIGHTWELL: u32 = 64;
/// An engine's name may be its whole command.
pub(crate) const MAX_NAME_LEN: usize = 1000;
/// No game ends with fewer discs on the board.
pub(crate) const MIN_DISCS: u8 = 13;
