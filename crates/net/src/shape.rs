//! The network's shape, shared with the trainer. It may change between releases.

/// The sides from which the board is seen.
pub const VIEWS: usize = 4;
/// The numbers in a row of the table.
pub const WIDTH: usize = 64;
/// The inputs of a head: the sums of all views.
pub const INPUTS: usize = VIEWS * WIDTH;
/// The width of the value's first hidden layer.
pub const FIRST: usize = 32;
/// The width of the value's second hidden layer.
pub const SECOND: usize = 32;
/// The outputs of the policy.
pub const SQUARES: usize = 64;
/// The number of heads.
pub const PHASES: usize = 6;
/// The discs that a value output of 1 stands for.
pub const VALUE_UNIT: f32 = 32.0;

/// The head for a position with this many empty squares.
#[inline(always)]
pub fn phase(empties: u32) -> usize {
    (empties.saturating_sub(1) as usize / 10).min(PHASES - 1)
}
