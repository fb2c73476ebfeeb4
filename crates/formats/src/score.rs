//! A result in words, such as `Black 19 - White 45` or `Final score: 19:45`.

use montano_core::Color;

use crate::{
    Outcome, Record,
    moves::{color_at, outcome_of_discs},
};

/// Words that leave the meaning as it is.
const FILLERS: [&str; 17] = [
    "final",
    "score",
    "result",
    "game",
    "over",
    "discs",
    "disks",
    "stones",
    "vs",
    "to",
    "結果",
    "最終",
    "スコア",
    "石",
    "対",
    "で",
    "の",
];
const WINS: [&str; 5] = ["wins", "won", "win", "勝ち", "勝利"];
const DRAWS: [&str; 3] = ["drawn", "draw", "引き分け"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Score {
    /// Black's discs and White's.
    Discs(u32, u32),
    /// Two counts without colours. Black's is first by custom, but some put the winner's first.
    Pair(u32, u32),
    Outcome(Outcome),
}

impl Score {
    /// The score, if a folded text says that and nothing else.
    pub fn read(text: &str) -> Option<Self> {
        let text = Some(text).filter(|text| text.len() < 200)?.to_lowercase();
        let (mut colors, mut numbers, mut rest) = (Vec::new(), Vec::<u32>::new(), text.as_str());
        let (mut wins, mut drawn, mut worded) = (false, false, false);
        while let Some(first) = rest.chars().next() {
            let length_of = |words: &[&str]| {
                words.iter().find(|word| rest.starts_with(**word)).map(|word| word.len())
            };
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let length = if digits > 0 {
                numbers.push(rest[..digits].parse().ok()?);
                digits
            } else if let Some((color, length)) = color_at(rest) {
                colors.push(color);
                length
            } else if let Some(length) = length_of(&WINS) {
                wins = true;
                length
            } else if let Some(length) = length_of(&DRAWS) {
                drawn = true;
                length
            } else if let Some(length) = length_of(&FILLERS) {
                worded = true;
                length
            } else if first.is_alphabetic() {
                return None;
            } else {
                first.len_utf8()
            };
            rest = &rest[length..];
        }
        colors.dedup();
        let sided = |color, own, other| match color {
            Color::Black => Self::Discs(own, other),
            Color::White => Self::Discs(other, own),
        };
        match (&colors[..], &numbers[..]) {
            (_, &[first, second]) if outcome_of_discs(first, second).is_none() => None,
            (&[color, _], &[own, other]) | (&[color, _, _], &[own, other]) if !wins => {
                Some(sided(color, own, other))
            }
            (&[color], &[a, b]) if wins => Some(sided(color, a.max(b), a.min(b))),
            (&[color], []) if wins => Some(Self::Outcome(Outcome::Winner(color))),
            ([], []) if drawn => Some(Self::Outcome(Outcome::Margin(0.0))),
            // Bare numbers that do not fill the board may be a time or a date.
            ([], &[a, b]) if !wins && (worded || drawn || a + b == 64) => Some(Self::Pair(a, b)),
            _ => None,
        }
    }

    /// Makes this the result, unless it only counts the discs on the board or one is known.
    pub fn apply(self, record: &mut Record) {
        let end = record.game.position();
        let count = (end.discs(Color::Black).len(), end.discs(Color::White).len());
        let played = end.result_for(Color::Black).map(|margin| Outcome::Margin(margin.into()));
        let outcome = match self {
            Self::Discs(a, b) | Self::Pair(a, b) if (a, b) == count => None,
            Self::Pair(a, b) if (b, a) == count || outcome_of_discs(b, a) == played => None,
            Self::Discs(a, b) | Self::Pair(a, b) => outcome_of_discs(a, b),
            Self::Outcome(outcome) => Some(outcome),
        };
        if let Some(outcome) = outcome.filter(|_| record.result.is_none()) {
            record.set_result(outcome.into());
        }
    }
}
