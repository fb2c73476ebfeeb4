//! Reading a search's limits from text. Flags and player options share these, and their ranges.

use std::{ops::RangeInclusive, time::Duration};

/// The simulations for each move when no budget is given, in a job of many games or positions.
pub const BATCH_SIMS: u64 = 20_000;

/// A whole number within `range`.
///
/// # Errors
/// A message that gives the range.
pub fn count(text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let number = text.trim().replace('_', "").parse().ok().filter(|number| range.contains(number));
    number
        .ok_or_else(|| format!("expected a whole number from {} to {}", range.start(), range.end()))
}

/// Simulations for each move, from 1 to 2,000,000,000.
///
/// # Errors
/// As [`count`].
pub fn sims(text: &str) -> Result<u64, String> {
    count(text, 1..=2_000_000_000)
}

/// Empty squares, from 0 to 64.
///
/// # Errors
/// As [`count`].
pub fn empties(text: &str) -> Result<u32, String> {
    count(text, 0..=64).map(|empties| empties as u32)
}

/// Threads, from 1 to 1,024.
///
/// # Errors
/// As [`count`].
pub fn threads(text: &str) -> Result<usize, String> {
    count(text, 1..=1024).map(|threads| threads as usize)
}

/// From 1 to 4,095 MiB, in bytes.
///
/// # Errors
/// As [`count`].
pub fn memory(text: &str) -> Result<usize, String> {
    let mebibytes = count(text, 1..=4095).map_err(|message| format!("{message} (MiB)"))?;
    Ok((mebibytes << 20) as usize)
}

/// A duration such as `100ms`, `30s`, `10m` or `2h`, above zero and at most a year.
///
/// # Errors
/// A message with examples.
pub fn duration(text: &str) -> Result<Duration, String> {
    const YEAR: Duration = Duration::from_secs(366 * 24 * 3600);
    let time = humantime::parse_duration(&text.to_ascii_lowercase()).ok();
    time.filter(|time| !time.is_zero() && *time <= YEAR).ok_or_else(|| {
        "expected a duration such as 100ms, 30s, 10m or 2h, above zero and at most a year"
            .to_owned()
    })
}
