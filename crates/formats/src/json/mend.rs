//! The slips of hands and scripts that keep a text from being JSON.

/// What Python writes for numbers that JSON has not.
const NOT_NUMBERS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];

/// `text` without commas before closing brackets, with `null` for what is not a number, and with
/// whole numbers for `12.0`, of which a float would not keep all 64 bits.
pub(super) fn mended(text: &str) -> String {
    let (mut mended, mut rest, mut in_string) = (String::new(), text, false);
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let is_whole = |after: &str| {
            !after.trim_start_matches('0').starts_with(|c: char| c.is_ascii_alphanumeric())
        };
        let (kept, length) = match (first, NOT_NUMBERS.iter().find(|word| rest.starts_with(**word)))
        {
            ('\\', _) if after.starts_with(['"', '\\']) => (&rest[..2], 2),
            (',', _) if !in_string && after.trim_start().starts_with(['}', ']']) => ("", 1),
            ('.', _) if !in_string && is_whole(after) => {
                ("", rest.len() - after.trim_start_matches('0').len())
            }
            (_, Some(word)) if !in_string => ("null", word.len()),
            _ => (&rest[..first.len_utf8()], first.len_utf8()),
        };
        in_string ^= first == '"';
        mended += kept;
        rest = &rest[length..];
    }
    mended
}
