//! What a user should know about how a file was read.

use std::{collections::BTreeMap, fmt::Display};

use crate::{Record, error::quoted};

/// The most warnings of one kind about one file.
const MAX_OF_A_KIND: u32 = 5;

#[derive(Default)]
pub(crate) struct Warnings {
    waiting: Vec<String>,
    made: BTreeMap<&'static str, u32>,
}

impl Warnings {
    /// Says `subject` and then `kind`, unless that has been said often enough.
    pub fn add(&mut self, subject: impl Display, kind: &'static str) {
        let made = self.made.entry(kind).or_default();
        *made = made.saturating_add(1);
        if *made <= MAX_OF_A_KIND {
            self.waiting.push(format!("{subject} {kind}"));
        } else if *made == MAX_OF_A_KIND + 1 {
            self.waiting.push(format!("{subject} {kind} (later lines like it are not named)"));
        }
    }

    /// As [`add`](Self::add), of a line that is quoted.
    pub fn add_line(&mut self, number: u64, text: &str, kind: &'static str) {
        self.add(format_args!("line {number}, {},", quoted(text.trim())), kind);
    }

    /// Says that what a game gives as its result was not understood, unless it claims nothing.
    pub fn add_unknown_result(&mut self, line: u64, text: &str, record: &Record) {
        let text = text.trim();
        if record.result.is_none() && !["", "*", "?", "-", "Void"].contains(&text) {
            let kind = if record.game.position().is_over() {
                "is not a result such as 33-31, so the game has the board's"
            } else {
                "is not a result such as 33-31, so the game has none"
            };
            self.add_line(line, text, kind);
        }
    }

    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.waiting)
    }
}
