//! A text file as people save it, one line at a time, with a cursor in the line.

use std::{
    collections::VecDeque,
    io::{BufRead, BufReader},
};

use crate::{
    Encoding,
    encoding::INVALID,
    error::{ErrorKind, Fault, too_large},
    readiness::Ready,
};

/// The most bytes in a line, and in a game.
pub(crate) const MAX_LINE_LEN: usize = 1 << 20;
/// A JSON list of games may be one endless line, so it is read in pieces of about this size.
const PIECE: usize = 1 << 14;

#[derive(Clone, Default)]
pub(crate) struct Line {
    pub text: String,
    pub number: u64,
    /// Whether this is a piece of a line, which goes on in the next.
    cut: bool,
}

pub(crate) struct Lines<'a> {
    source: Splitter<'a>,
    line: Line,
    /// Where the unread part of `line` starts, until the line is finished with.
    at: Option<usize>,
    /// The lines that were peeked at, without the blank ones.
    ahead: VecDeque<Line>,
    /// What went wrong in peeking, which is for whoever reads that far.
    fault: Option<Fault>,
    /// The bytes read since [`start_game`](Self::start_game).
    game_bytes: usize,
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}')
}

impl<'a> Lines<'a> {
    pub fn new(source: impl BufRead + 'a, encoding: Encoding, ready: Ready<'a>) -> Self {
        let source: Box<dyn BufRead> = if encoding == Encoding::UTF_8 {
            Box::new(source)
        } else {
            // With room for all that one read decodes to, the decoder holds no line back.
            Box::new(BufReader::with_capacity(1 << 15, encoding.decode(source)))
        };
        let source = Splitter {
            source,
            encoding,
            ready,
            bytes: Vec::new(),
            number: 0,
            after_carriage_return: false,
            cut: false,
            drained: false,
        };
        let (line, ahead) = Default::default();
        Self { source, line, at: None, ahead, fault: None, game_bytes: 0 }
    }

    /// Numbers the lines as if so many came before them.
    pub fn after(mut self, lines: u64) -> Self {
        self.source.number = lines;
        self
    }

    /// The number of the line that was last read.
    pub fn number(&self) -> u64 {
        self.line.number
    }

    /// Whether the current line is only a piece, which ends in a comma.
    pub fn is_cut(&self) -> bool {
        self.line.cut
    }

    pub fn start_game(&mut self) {
        self.game_bytes = 0;
    }

    /// The rest of the current line, or the next line if that is finished with.
    pub fn rest(&mut self) -> Result<Option<&str>, Fault> {
        if self.at.is_none() {
            let next = match self.ahead.pop_front() {
                None => self.fault.take().map_or_else(|| self.read_line(false), Err)?,
                peeked => peeked,
            };
            if let Some(line) = next {
                (self.line, self.at) = (line, Some(0));
            }
        }
        Ok(self.at.map(|at| &self.line.text[at..]))
    }

    /// As [`rest`](Self::rest), after any white space and blank lines.
    pub fn next_text(&mut self) -> Result<Option<&str>, Fault> {
        while let Some(rest) = self.rest()? {
            match rest.find(|c| !is_blank(c)) {
                Some(blank) => {
                    self.advance(blank);
                    return self.rest();
                }
                None => self.finish_line(),
            }
        }
        Ok(None)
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

    /// The unread line that has `index` others before it, blank ones aside. There is none past a
    /// fault, or where a live source would have to be waited for.
    pub fn peek(&mut self, index: usize) -> Option<&Line> {
        if let Some(at) = self.at.take() {
            let mut text = std::mem::take(&mut self.line.text);
            // An indent is kept, since it may be an empty cell.
            if !text[..at].chars().all(char::is_whitespace) {
                text.drain(..at);
            }
            if !text.chars().all(is_blank) {
                self.ahead.push_front(Line { text, ..self.line });
            }
        }
        while self.ahead.len() <= index && self.fault.is_none() && self.game_bytes <= MAX_LINE_LEN {
            match self.read_line(true) {
                Ok(Some(line)) if line.text.chars().all(is_blank) => {}
                Ok(Some(line)) => self.ahead.push_back(line),
                Ok(None) => break,
                Err(fault) => self.fault = Some(fault),
            }
        }
        self.ahead.get(index)
    }

    /// Finishes with the first `count` of the lines that were peeked at.
    pub fn skip(&mut self, count: usize) {
        if let Some(last) = self.ahead.drain(..count).next_back() {
            self.line = last;
        }
    }

    fn read_line(&mut self, peeking: bool) -> Result<Option<Line>, Fault> {
        if self.game_bytes > MAX_LINE_LEN {
            let cause = "a game or a gap between games is longer than 1 MiB";
            return Err(too_large(self.source.number, cause));
        }
        let line = self.source.next(peeking)?;
        self.game_bytes += self.source.bytes.len() + 1;
        Ok(line)
    }
}

/// Cuts bytes into lines.
struct Splitter<'a> {
    source: Box<dyn BufRead + 'a>,
    /// What the source was decoded from.
    encoding: Encoding,
    ready: Ready<'a>,
    bytes: Vec<u8>,
    number: u64,
    after_carriage_return: bool,
    cut: bool,
    /// Whether all that the source last gave has been used.
    drained: bool,
}

impl Splitter<'_> {
    /// Reads up to LF, CR or both.
    fn next(&mut self, peeking: bool) -> Result<Option<Line>, Fault> {
        let (goes_on, number) = (self.cut, self.number + u64::from(!self.cut));
        self.bytes.clear();
        loop {
            let between_lines = peeking && self.drained && self.bytes.is_empty();
            if between_lines && !(self.ready)() {
                return Ok(None);
            }
            let whole = self.source.fill_buf()?;
            let (buffer, available) = (&whole[..whole.len().min(PIECE)], whole.len());
            if buffer.is_empty() {
                // A terminal would give more after the end of its input.
                self.source = Box::new(std::io::empty());
                if self.bytes.is_empty() {
                    return Ok(None);
                }
                self.cut = false;
                break;
            }
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.source.consume(1);
                self.drained = available == 1;
                continue;
            }
            let may_cut = self.bytes.len() >= PIECE && (goes_on || starts_list(&self.bytes));
            let is_end = |&byte: &u8| byte == b'\n' || byte == b'\r' || may_cut && byte == b',';
            let end = buffer.iter().position(is_end);
            self.cut = end.is_some_and(|at| buffer[at] == b',');
            self.after_carriage_return = end.is_some_and(|at| buffer[at] == b'\r');
            let used = end.map_or(buffer.len(), |at| at + 1);
            self.bytes.extend_from_slice(&buffer[..end.filter(|_| !self.cut).unwrap_or(used)]);
            self.source.consume(used);
            self.drained = used == available;
            if self.bytes.len() > MAX_LINE_LEN {
                return Err(too_large(number, "the line is longer than 1 MiB"));
            }
            if end.is_some() {
                break;
            }
        }
        self.number = number;
        if self.bytes.contains(&0) {
            let cause = format!(
                "line {number}: this is neither text nor a WTHOR or .edx file \
                 (UTF-16 without a byte order mark needs --encoding utf-16le or utf-16be)"
            );
            return Err(Fault::new(ErrorKind::Unsupported, cause).of_file());
        }
        let text = str::from_utf8(unmarked(&self.bytes)).ok();
        let text = text.filter(|text| self.encoding == Encoding::UTF_8 || !text.contains(INVALID));
        let text = text.ok_or_else(|| self.encoding.mismatch(&format!("line {number}")))?;
        Ok(Some(Line { text: text.to_owned(), number, cut: self.cut }))
    }
}

/// `bytes` without a byte order mark.
fn unmarked(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)
}

/// Whether a line starts a JSON list of lists or of objects.
fn starts_list(line: &[u8]) -> bool {
    let inside = unmarked(line).trim_ascii_start().strip_prefix(b"[");
    matches!(inside.map(<[u8]>::trim_ascii_start), Some([b'[' | b'{', ..]))
}
