//! A text file as people save it, one line at a time, with a cursor in the line.

use std::io::{BufRead, BufReader};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{error::Fault, text::decode};

/// The most bytes in a line, and in a game.
pub(crate) const LONGEST: usize = 1 << 20;

pub(crate) struct Lines<'a> {
    source: Box<dyn BufRead + 'a>,
    bytes: Vec<u8>,
    line: String,
    /// Where the unread part of `line` starts, until the line is finished with.
    at: Option<usize>,
    number: u64,
    after_carriage_return: bool,
    /// The bytes read since [`start_game`](Self::start_game).
    game_bytes: usize,
}

impl<'a> Lines<'a> {
    /// `start` is a copy of the first bytes of `source`, which tell UTF-16 from the rest.
    pub fn new(source: impl BufRead + 'a, start: &[u8]) -> Self {
        let wide = match *start {
            [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => Some(UTF_16LE),
            [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => Some(UTF_16BE),
            _ => None,
        };
        let source: Box<dyn BufRead> = match wide {
            Some(_) => Box::new(BufReader::new(
                DecodeReaderBytesBuilder::new().encoding(wide).build(source),
            )),
            None => Box::new(source),
        };
        let (bytes, line) = Default::default();
        Self {
            source,
            bytes,
            line,
            at: None,
            number: 0,
            after_carriage_return: false,
            game_bytes: 0,
        }
    }

    /// The number of the line that was last looked at.
    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn start_game(&mut self) {
        self.game_bytes = 0;
    }

    /// The rest of the current line, or the next line if that is finished with.
    pub fn rest(&mut self) -> Result<Option<&str>, Fault> {
        if self.at.is_none() && self.read_line()? {
            self.at = Some(0);
        }
        Ok(self.at.map(|at| &self.line[at..]))
    }

    /// As [`rest`](Self::rest), after any white space and blank lines.
    pub fn next_text(&mut self) -> Result<Option<&str>, Fault> {
        while let Some(rest) = self.rest()? {
            match rest.find(|c: char| !c.is_whitespace() && !matches!(c, '\u{feff}' | '\u{1a}')) {
                Some(blank) => {
                    self.advance(blank);
                    break;
                }
                None => self.finish_line(),
            }
        }
        self.rest()
    }

    /// The next character, with `\n` at the end of a line.
    pub fn next_char(&mut self) -> Result<Option<char>, Fault> {
        let Some(next) = self.rest()?.map(|rest| rest.chars().next()) else { return Ok(None) };
        match next {
            Some(c) => self.advance(c.len_utf8()),
            None => self.finish_line(),
        }
        Ok(Some(next.unwrap_or('\n')))
    }

    pub fn advance(&mut self, bytes: usize) {
        self.at = self.at.map(|at| at + bytes);
    }

    /// Puts back the character that was just read, which did not end a line.
    pub fn step_back(&mut self, c: char) {
        self.at = self.at.map(|at| at - c.len_utf8());
    }

    pub fn finish_line(&mut self) {
        self.at = None;
    }

    /// Reads up to LF, CR or both. Returns whether there was a line.
    fn read_line(&mut self) -> Result<bool, Fault> {
        let refuse = |line: u64, cause: &str| Err(Fault::File(format!("line {line}: {cause}")));
        if self.game_bytes > LONGEST {
            return refuse(self.number, "a game or a gap between games is longer than 1 MiB");
        }
        self.bytes.clear();
        loop {
            let buffer = self.source.fill_buf()?;
            if buffer.is_empty() {
                if self.bytes.is_empty() {
                    return Ok(false);
                }
                break;
            }
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = buffer.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let taken = end.unwrap_or(buffer.len());
            self.bytes.extend_from_slice(&buffer[..taken]);
            self.after_carriage_return = buffer.get(taken) == Some(&b'\r');
            self.source.consume(taken + usize::from(end.is_some()));
            if self.bytes.len() > LONGEST {
                return refuse(self.number + 1, "the line is longer than 1 MiB");
            }
            if end.is_some() {
                break;
            }
        }
        self.number += 1;
        if self.bytes.contains(&0) {
            return refuse(self.number, "this is neither text nor a WTHOR file");
        }
        self.game_bytes += self.bytes.len() + 1;
        self.line.clear();
        self.line
            .push_str(&decode(self.bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&self.bytes)));
        Ok(true)
    }
}
