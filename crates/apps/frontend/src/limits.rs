//! Reading a search's limits from text. Flags, player options, the routes and Python share these.

use std::{ops::RangeInclusive, time::Duration};

/// Text that is no value within a limit. It tells what would be one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LimitError {
    /// No whole number in this range.
    #[error("expected a whole number from {} to {}", .0.start(), .0.end())]
    Count(RangeInclusive<u64>),
    /// No whole number of MiB in this range.
    #[error("expected a whole number from {} to {} (MiB)", .0.start(), .0.end())]
    Memory(RangeInclusive<u64>),
    /// No duration.
    #[error("expected a duration such as 100ms, 30s, 10m or 2h, above zero and at most a year")]
    Duration,
}

impl From<LimitError> for String {
    fn from(error: LimitError) -> Self {
        error.to_string()
    }
}

/// A whole number within `range`.
///
/// # Errors
/// If it is none.
pub fn count(text: &str, range: RangeInclusive<u64>) -> Result<u64, LimitError> {
    let number = text.trim().replace('_', "").parse().ok().filter(|number| range.contains(number));
    number.ok_or(LimitError::Count(range))
}

/// Simulations for each move, from 1 to 2,000,000,000.
///
/// # Errors
/// As [`count`].
pub fn sims(text: &str) -> Result<u64, LimitError> {
    count(text, 1..=2_000_000_000)
}

/// Empty squares, from 0 to 64.
///
/// # Errors
/// As [`count`].
pub fn empties(text: &str) -> Result<u32, LimitError> {
    count(text, 0..=64).map(|empties| empties as u32)
}

/// Threads, from 1 to 1,024.
///
/// # Errors
/// As [`count`].
pub fn threads(text: &str) -> Result<usize, LimitError> {
    count(text, 1..=1024).map(|threads| threads as usize)
}

/// From 1 to 4,095 MiB, in bytes.
///
/// # Errors
/// As [`count`].
pub fn memory(text: &str) -> Result<usize, LimitError> {
    const RANGE: RangeInclusive<u64> = 1..=4095;
    let mebibytes = count(text, RANGE).map_err(|_| LimitError::Memory(RANGE))?;
    Ok((mebibytes << 20) as usize)
}

/// A duration such as `100ms`, `30s`, `10m` or `2h`, above zero and at most a year.
///
/// # Errors
/// If it is none.
pub fn duration(text: &str) -> Result<Duration, LimitError> {
    const YEAR: Duration = Duration::from_secs(366 * 24 * 3600);
    let time = humantime::parse_duration(&text.to_ascii_lowercase()).ok();
    time.filter(|time| !time.is_zero() && *time <= YEAR).ok_or(LimitError::Duration)
}
