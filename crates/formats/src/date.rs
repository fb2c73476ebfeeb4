//! Dates as game files write them.

use chrono::{DateTime, Month, NaiveDate, Weekday};

use crate::fold;

#[derive(Clone, Copy)]
enum Part {
    Year(u32),
    /// A day or a month, in one or two digits.
    Small(u32),
    /// `20240325`, or seconds since 1970.
    Long(u32),
    Month(u32),
    Word,
}

/// The parts of a date, without its time of day, its weekday, or anything after a `?`.
fn parts(text: &str) -> Vec<Part> {
    let text = fold(text);
    let known = text.split('?').next().unwrap_or_default().as_bytes();
    let class = |byte: &u8| (byte.is_ascii_digit() || *byte == b':', byte.is_ascii_alphabetic());
    let runs = known.chunk_by(|a, b| class(a) == class(b));
    let runs = runs.filter(|run| run.iter().all(u8::is_ascii_alphanumeric));
    let is_filler = |word: &str| {
        word.parse::<Weekday>().is_ok() || ["st", "nd", "rd", "th", "of"].contains(&word)
    };
    let part = |word: &str| match (word.parse(), word.len()) {
        (Ok(number), 1 | 2) => Part::Small(number),
        (Ok(number), 4) => Part::Year(number),
        (Ok(number), 8..) => Part::Long(number),
        _ => word.parse().map_or(Part::Word, |month: Month| Part::Month(month.number_from_month())),
    };
    runs.filter_map(|run| str::from_utf8(run).ok())
        .filter(|run| !is_filler(run))
        .map(part)
        .collect()
}

/// As much of `YYYY-MM-DD` as a date gives. One such as `01/02/2024`, which could be two days,
/// gives nothing.
pub fn iso(text: &str) -> Option<String> {
    use Part::{Long, Month, Small, Word, Year};
    let day = |year: u32, month, day| NaiveDate::from_ymd_opt(year as i32, month, day);
    let parts = parts(text);
    let first = parts.iter().position(|part| !matches!(part, Word))?;
    // A word before the year is a time zone, as in `Thu Feb 17 12:00:00 MST 2000`.
    let date = match parts[first..] {
        [Long(seconds @ 100_000_000..), ..] => {
            DateTime::from_timestamp(seconds.into(), 0)?.date_naive()
        }
        [Long(digits), ..] => day(digits / 10_000, digits / 100 % 100, digits % 100)?,
        [Year(year), Small(month) | Month(month), Small(date @ 1..), ..]
        | [Small(date), Month(month), Year(year), ..]
        | [Month(month), Small(date), Year(year), ..]
        | [Month(month), Small(date), Word, Year(year), ..] => day(year, month, date)?,
        [Small(one), Small(other), Year(year), ..] => {
            match (day(year, one, other), day(year, other, one)) {
                (Some(month_first), Some(day_first)) if month_first != day_first => return None,
                (month_first, day_first) => month_first.or(day_first)?,
            }
        }
        [Year(year), Small(month @ 1..=12) | Month(month), ..] | [Month(month), Year(year), ..] => {
            return Some(format!("{year:04}-{month:02}"));
        }
        [Year(year @ 1..), ..] => return Some(format!("{year:04}")),
        _ => return None,
    };
    Some(date.to_string())
}

/// The year of a date, even if its day is in doubt.
pub(crate) fn year(text: &str) -> Option<u16> {
    let stated = parts(text).into_iter().find_map(|part| match part {
        Part::Year(year) => Some(year as u16),
        _ => None,
    });
    iso(text).and_then(|date| date[..4].parse().ok()).or(stated)
}

/// Whether [`iso`] keeps all that `text` says, which it does not of a time of day, a range or a
/// place.
pub(crate) fn is_only_a_day(text: &str) -> bool {
    let parts = parts(text);
    let says_more = |part: &Part| matches!(part, Part::Word | Part::Long(100_000_000..));
    parts.len() <= 3 && !parts.iter().any(says_more) && !text.contains(':')
}
