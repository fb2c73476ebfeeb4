//! A result in words, such as `Black 19 - White 45` or `Final score: 19:45`.

use montano_core::Color;

use crate::{
    Ending, GameResult, Outcome, Record,
    result::outcome_of_discs,
    words::{color_at, word_at},
};

/// Words that leave the meaning as it is.
const FILLERS: [&str; 19] = [
    "final",
    "score",
    "result",
    "game",
    "over",
    "discs",
    "disks",
    "stones",
    "vs",
    "by",
    "on",
    "to",
    "結果",
    "最終",
    "スコア",
    "石",
    "対",
    "で",
    "の",
];
const ENDINGS: [([&str; 2], Ending); 2] =
    [(["resignation", "投了"], Ending::Resignation), (["time", "時間切れ"], Ending::Timeout)];
const WINS: [&str; 5] = ["wins", "won", "win", "勝ち", "勝利"];
const DRAWS: [&str; 3] = ["drawn", "draw", "引き分け"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Score {
    /// Black's discs and White's.
    Discs(u32, u32),
    /// Two counts without colours. Black's is first by custom, but some put the winner's first.
    Pair(u32, u32),
    Result(GameResult),
}

impl Score {
    /// The score, if a folded text says that and nothing else.
    pub fn read(text: &str) -> Option<Self> {
        let text = Some(text).filter(|text| text.len() < 200)?.to_lowercase();
        let (mut colors, mut counts, mut rest) = (Vec::new(), Vec::new(), text.as_str());
        let (mut wins, mut drawn, mut worded, mut ending) = (false, false, false, Ending::Normal);
        // The colour that the next number would be said of.
        let mut owner = None;
        while let Some(first) = rest.chars().next() {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let ended = ENDINGS.iter().find_map(|(words, how)| Some((*how, word_at(rest, words)?)));
            let length = if digits > 0 {
                counts.push((owner.take(), rest[..digits].parse::<u32>().ok()?));
                digits
            } else if let Some((color, length)) = color_at(rest) {
                colors.push(color);
                owner = Some(color);
                length
            } else if let Some((how, length)) = ended {
                ending = how;
                length
            } else if let Some(length) = word_at(rest, &WINS) {
                wins = true;
                length
            } else if let Some(length) = word_at(rest, &DRAWS) {
                drawn = true;
                length
            } else if let Some(length) = word_at(rest, &FILLERS) {
                worded = true;
                length
            } else if first.is_alphabetic() {
                return None;
            } else {
                first.len_utf8()
            };
            rest = &rest[length..];
        }
        let sided = |color, own, other| match color {
            Color::Black => Self::Discs(own, other),
            Color::White => Self::Discs(other, own),
        };
        let plain = ending == Ending::Normal;
        match (&colors[..], &counts[..]) {
            (&[color], [] | [_, _]) if wins && (counts.is_empty() || !plain) => {
                Some(Self::Result(GameResult { outcome: Outcome::Winner(color), ending }))
            }
            (_, &[(_, a), (_, b)]) if outcome_of_discs(a, b).is_none() || !plain => None,
            (_, &[(Some(one), a), (Some(other), b)]) if one != other => Some(sided(one, a, b)),
            (&[one, other], &[(_, a), (_, b)]) if one != other && !wins => Some(sided(one, a, b)),
            (&[color], &[(_, a), (_, b)]) if wins => Some(sided(color, a.max(b), a.min(b))),
            ([], []) if drawn => Some(Self::Result(Outcome::Margin(0.0).into())),
            // Bare numbers that do not fill the board may be a time or a date.
            ([], &[(_, a), (_, b)]) if !wins && (worded || drawn || a + b == 64) => {
                Some(Self::Pair(a, b))
            }
            _ => None,
        }
    }

    /// Makes this the result, unless it only counts the discs on the board or one is known.
    pub fn apply(self, record: &mut Record) {
        let end = record.game.position();
        let count = (end.discs(Color::Black).len(), end.discs(Color::White).len());
        let played = end.result_for(Color::Black).map(|margin| Outcome::Margin(margin.into()));
        let result = match self {
            Self::Discs(a, b) | Self::Pair(a, b) if (a, b) == count => None,
            Self::Pair(a, b) if (b, a) == count || outcome_of_discs(b, a) == played => None,
            Self::Discs(a, b) | Self::Pair(a, b) => outcome_of_discs(a, b).map(GameResult::from),
            Self::Result(result) => Some(result),
        };
        if let Some(result) = result.filter(|_| record.result.is_none()) {
            record.set_result(result);
        }
    }
}
