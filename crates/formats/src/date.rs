//! Dates as game files write them.

use std::time::{Duration, UNIX_EPOCH};

use crate::fold;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// As much of `YYYY-MM-DD` as a date gives. One such as `01/02/2024`, which could be two days,
/// gives nothing.
pub fn iso(text: &str) -> Option<String> {
    let text = fold(text).to_lowercase();
    let numbers: Vec<&str> =
        text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
    let named = (1..).zip(MONTHS).find(|(_, name)| {
        text.split(|c: char| !c.is_alphabetic()).any(|word| word.starts_with(name))
    });
    let month = named.map(|(number, _): (u8, _)| number.to_string());
    let parts = match (&numbers[..], &month) {
        (&[seconds], None) if (9..=10).contains(&seconds.len()) => {
            let time = UNIX_EPOCH + Duration::from_secs(seconds.parse().ok()?);
            return Some(humantime::format_rfc3339_seconds(time).to_string()[..10].to_owned());
        }
        (_, Some(month)) => {
            let of_length = |lengths: &[usize]| {
                numbers.iter().copied().find(|digits| lengths.contains(&digits.len()))
            };
            [of_length(&[4])?, month].into_iter().chain(of_length(&[1, 2])).collect()
        }
        (&[whole, ..], _) if whole.len() == 8 => vec![&whole[..4], &whole[4..6], &whole[6..]],
        // What follows an unknown part says nothing.
        (&[year, ..], _) if year.len() == 4 => {
            let known = text.split('?').next()?.split(|c: char| !c.is_ascii_digit());
            known.filter(|digits| !digits.is_empty()).take(3).collect()
        }
        (&[first, second, year, ..], _) if year.len() == 4 => {
            match (first.parse::<u8>().ok()?, second.parse::<u8>().ok()?) {
                (13.., _) => vec![year, second, first],
                (month, day) if day > 12 || day == month => vec![year, first, second],
                _ => return None,
            }
        }
        _ => return None,
    };
    let valid =
        |(digits, most): (&&str, u16)| digits.parse().ok().filter(|part| (1..=most).contains(part));
    let parts: Vec<u16> = parts.iter().zip([9999, 12, 31]).map_while(valid).collect();
    let (year, rest) = parts.split_first()?;
    Some(rest.iter().fold(format!("{year:04}"), |date, part| format!("{date}-{part:02}")))
}

/// Whether [`iso`] keeps all that `text` says, which it does not of a time of day or a range.
pub(crate) fn is_only_a_day(text: &str) -> bool {
    let numbers = || text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    numbers().count() <= 3 && numbers().all(|digits| digits.len() <= 8) && !text.contains(':')
}
