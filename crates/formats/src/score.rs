//! A result in words, such as `Black 19 - White 45` or `Final score: 19:45`.

use montano_core::Color;

use crate::{
    Ending, GameResult, Outcome, Record, fold,
    result::{number, outcome_of_discs},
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
    pub const DRAW: Self =
        Self::Result(GameResult { outcome: Outcome::Margin(0.0), ending: Ending::Normal });

    /// The score in a tag or a cell that is meant for a result.
    pub fn recorded(text: &str) -> Option<Self> {
        let text = fold(text).replace('⁄', "/");
        let is_half =
            |points: &str| points.trim() == "1/2" || number(&points.replace(',', ".")) == Some(0.5);
        if is_half(&text) || text.split(['-', ':']).all(is_half) {
            return Some(Self::DRAW);
        }
        Self::read(&format!("score {text}"))
    }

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
                // A table may write 24 as `24.0`. Any other fraction is no count.
                match rest.as_bytes()[digits..] {
                    [b'.' | b',', b'0', ref more @ ..] => {
                        let zeros = more.iter().take_while(|&&byte| byte == b'0').count();
                        if more.get(zeros).is_some_and(u8::is_ascii_digit) {
                            return None;
                        }
                        digits + 2 + zeros
                    }
                    [b'.', b'1'..=b'9', ..] => return None,
                    _ => digits,
                }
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
            ([], []) if drawn => Some(Self::DRAW),
            // Bare numbers that do not fill the board may be a time or a date.
            ([], &[(_, a), (_, b)]) if !wins && (worded || drawn || a + b == 64) => {
                Some(Self::Pair(a, b))
            }
            _ => None,
        }
    }

    /// The result as it is written, with Black first. Discs never leave the board, so fewer than it
    /// holds are a date or the score of a match, and no result.
    pub fn literal(self, record: &Record) -> Option<GameResult> {
        match self {
            Self::Result(result) => Some(result),
            Self::Discs(a, b) | Self::Pair(a, b) => {
                let is_enough = a + b >= 64 - record.game.position().empties();
                outcome_of_discs(a, b).filter(|_| is_enough || a + b == 1).map(GameResult::from)
            }
        }
    }

    /// Whether it only counts the discs on the board, or gives the board's result.
    pub fn repeats_board(self, record: &Record) -> bool {
        let end = record.game.position();
        let count = (end.discs(Color::Black).len(), end.discs(Color::White).len());
        let played = end.result_for(Color::Black).map(|margin| Outcome::Margin(margin.into()));
        match self {
            Self::Discs(a, b) => (a, b) == count,
            Self::Pair(a, b) => {
                [(a, b), (b, a)].contains(&count) || outcome_of_discs(b, a) == played
            }
            Self::Result(_) => false,
        }
    }

    /// The result that it adds to what the board shows. Under a finished game, `1-0` may be the
    /// score of a match.
    pub fn result(self, record: &Record) -> Option<GameResult> {
        let is_points = matches!(self, Self::Discs(a, b) | Self::Pair(a, b) if a + b == 1);
        let adds_nothing =
            self.repeats_board(record) || is_points && record.game.position().is_over();
        self.literal(record).filter(|_| !adds_nothing)
    }

    /// Makes this the result, unless one is known.
    pub fn apply(self, record: &mut Record) {
        if let Some(result) = self.result(record).filter(|_| record.result.is_none()) {
            record.set_result(result);
        }
    }

    /// Whether it has no bearing on the result that the record has in the end.
    pub fn is_unheeded(self, record: &Record) -> bool {
        let winner = |result: Option<GameResult>| result.map(|result| result.outcome.winner());
        let own = winner(self.literal(record));
        (own.is_none() || own != winner(record.final_result())) && !self.repeats_board(record)
    }

    /// Whether two numbers with no word beside them could as well be a date or a time.
    pub fn is_doubtful_alone(self, record: &Record) -> bool {
        matches!(self, Self::Pair(a, b) if ![1, 64].contains(&(a + b)))
            && !self.repeats_board(record)
    }
}
