//! Reading a large file in pieces, with no reader kept between them.
//!
//! A piece may end in the middle of a game. So its last few games are not given out, and the next
//! piece begins again at the first of them. Text has too many forms for a rule to say at which byte
//! a game starts. So bytes near the end are tried, until reading from one gives the same last games.

use std::{collections::VecDeque, io::Read};

use montano_core::Rules;

use crate::{
    Encoding, ErrorKind, Place, ReadError, Reader, Record, edx,
    reader::{first_bytes, is_edx},
    wthor,
};

/// The last games of a piece, of which one starts the next.
const HELD: usize = 8;
/// The most bytes before a file's first game that every piece repeats.
pub const MAX_HEAD_LEN: usize = 4096;
/// How many times over a piece may be read again in trying places, which keeps its time linear.
const REREADINGS: usize = 32;

type Item = Result<Record, ReadError>;

/// Some bytes of a file, with its head before them unless they are its first.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    /// Its contents.
    pub bytes: &'a [u8],
    /// Whether the file ends with them.
    pub is_last: bool,
    /// The games of the file before it.
    pub games: u64,
    /// The lines of the file before it.
    pub lines: u64,
    /// The rules of games that do not state theirs.
    pub rules: Rules,
    /// The text's encoding, if the user has named one.
    pub encoding: Option<Encoding>,
}

/// How to make the next piece: the first `head` bytes of this one, then the file from the byte that
/// is at `from` in this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rest {
    /// The next piece starts with this many of this piece's first bytes,
    pub head: usize,
    /// and goes on from this byte of this piece.
    pub from: usize,
    /// The games before the next piece.
    pub games: u64,
    /// The lines before the next piece.
    pub lines: u64,
}

impl<'a> Piece<'a> {
    /// Whether the file is WTHOR, whose players and events are numbers.
    pub fn is_wthor(&self) -> bool {
        !self.is_edx() && wthor::is_wthor(self.bytes)
    }

    fn is_edx(&self) -> bool {
        first_bytes(&mut &*self.bytes).is_ok_and(|start| is_edx(&start))
    }

    fn reader(&self, head: usize, from: usize) -> Reader<'a> {
        let source = Read::chain(&self.bytes[..head], &self.bytes[from..]);
        let reader = Reader::new(source, self.rules).encoding(self.encoding).live(|| true);
        reader.after(self.games, self.lines)
    }

    /// Gives `take` each game that is not left to the next piece. Returns the reader's warnings, and
    /// the next piece unless the file has ended or cannot be read further.
    pub fn read(&self, mut take: impl FnMut(Item)) -> (Vec<String>, Option<Rest>) {
        let mut reader = self.reader(0, 0);
        let rest = if self.is_last {
            reader.by_ref().for_each(take);
            None
        } else if self.is_edx() {
            self.read_records(&mut reader, 0, edx::RECORD, &mut take)
        } else if self.is_wthor() {
            self.read_records(&mut reader, wthor::HEADER, wthor::RECORD, &mut take)
        } else {
            self.read_text(&mut reader, &mut take)
        };
        (reader.take_warnings(), rest)
    }

    fn read_records(
        &self,
        reader: &mut Reader,
        head: usize,
        size: usize,
        take: &mut dyn FnMut(Item),
    ) -> Option<Rest> {
        let count = self.bytes.len().saturating_sub(head) / size;
        let mut taken = 0;
        for item in reader.take(count.max(1)) {
            taken += usize::from(!ends_file(&item));
            take(item);
        }
        let games = self.games + count as u64;
        (taken == count && count > 0).then_some(Rest {
            head,
            from: head + count * size,
            games,
            lines: 0,
        })
    }

    fn read_text(&self, reader: &mut Reader, take: &mut dyn FnMut(Item)) -> Option<Rest> {
        let (mut held, mut count, mut first_line) = (VecDeque::new(), 0, None);
        for item in reader {
            first_line = first_line.or(line_of(&item));
            count += 1;
            held.push_back(item);
            if held.len() > HELD {
                held.pop_front().into_iter().for_each(&mut *take);
            }
        }
        let text = Text::new(self.bytes, Encoding::marked(self.bytes).or(self.encoding));
        let heads = text.heads(first_line.unwrap_or(1).saturating_sub(self.lines));
        let Some((head, from, left)) = self.cut(&text, &heads, held.make_contiguous()) else {
            let last = held.pop_back().filter(ends_file);
            held.into_iter().for_each(&mut *take);
            let cause = "the file is too large to read at once, and has no place at which to cut it; \
                         `montano convert` can write it as PGN";
            let uncut = ReadError { place: None, cause: cause.into(), kind: ErrorKind::TooLarge };
            take(last.unwrap_or(Err(uncut)));
            return None;
        };
        held.drain(..held.len() - left).for_each(take);
        let games = self.games + (count - left) as u64;
        Some(Rest { head, from, games, lines: self.lines + text.lines_between(head, from) })
    }

    /// A head and a place from which the text gives the last two or more of `held`, and how many.
    fn cut(&self, text: &Text, heads: &[usize], held: &[Item]) -> Option<(usize, usize, usize)> {
        // No place after the start of the last game but one can give two games.
        let latest = line_of(held.iter().rev().filter(|item| !ends_file(item)).nth(1)?)?;
        let is_early = |&from: &usize| self.lines + text.lines_between(0, from) < latest;
        let attempt = |places: &mut dyn Iterator<Item = usize>| {
            let mut spent = 0;
            let tries = places.flat_map(|from| heads.iter().map(move |&head| (head, from)));
            let mut tries = tries.filter(|(head, from)| head < from).take_while(|(head, from)| {
                spent += head + self.bytes.len() - from;
                spent < REREADINGS * self.bytes.len()
            });
            tries.find_map(|(head, from)| {
                let lines = self.lines + text.lines_between(head, from);
                let tail: Vec<Item> =
                    self.reader(head, from).after(0, lines).take(held.len()).collect();
                // The very last is cut short, and a damaged game may be only the end of a sound one.
                let (_, whole) = tail.split_last().filter(|_| tail.len() < held.len())?;
                let same = whole.iter().zip(&held[held.len() - tail.len()..]).all(is_same);
                let is_telling = whole.first().is_some_and(Result::is_ok) || whole.len() > 2;
                (same && is_telling).then_some((head, from, tail.len()))
            })
        };
        attempt(&mut text.line_starts.iter().copied().rev().filter(is_early))
            .or_else(|| attempt(&mut text.brackets().rev().filter(is_early)))
    }
}

fn line_of(item: &Item) -> Option<u64> {
    item.as_ref().map_or_else(|error| error.place, |record| Some(record.place))?.line
}

fn ends_file(item: &Item) -> bool {
    item.as_ref().is_err_and(|error| !error.is_one_game())
}

/// Whether two readings are of one game, on one line, whatever its number.
fn is_same(items: (&Item, &Item)) -> bool {
    let unnumbered =
        |record: &Record| Record { place: Place { game: 0, ..record.place }, ..record.clone() };
    match items {
        (Ok(one), Ok(other)) => unnumbered(one) == unnumbered(other),
        (Err(one), Err(other)) => one.cause == other.cause,
        _ => false,
    }
}

/// Text of one or two bytes a unit, as far as it can be read without decoding it.
struct Text<'a> {
    bytes: &'a [u8],
    unit: usize,
    /// Where in a unit an ASCII character is.
    low: usize,
    /// Where each line but the first starts.
    line_starts: Vec<usize>,
}

impl<'a> Text<'a> {
    fn new(bytes: &'a [u8], encoding: Option<Encoding>) -> Self {
        let (unit, low) = match encoding {
            Some(Encoding(wide)) if wide == encoding_rs::UTF_16LE => (2, 0),
            Some(Encoding(wide)) if wide == encoding_rs::UTF_16BE => (2, 1),
            _ => (1, 0),
        };
        let text = Self { bytes, unit, low, line_starts: Vec::new() };
        let starts_line = |&at: &usize| {
            text.is(at - unit, b'\n') || text.is(at - unit, b'\r') && !text.is(at, b'\n')
        };
        Self { line_starts: text.places().filter(starts_line).collect(), ..text }
    }

    fn is(&self, at: usize, character: u8) -> bool {
        let unit = self.bytes.get(at..at + self.unit);
        unit.is_some_and(|unit| {
            unit[self.low] == character && (self.unit == 1 || unit[1 - self.low] == 0)
        })
    }

    fn places(&self) -> impl DoubleEndedIterator<Item = usize> + use<> {
        (self.unit..self.bytes.len()).step_by(self.unit)
    }

    /// The line ends between two places.
    fn lines_between(&self, first: usize, last: usize) -> u64 {
        let before = |place| self.line_starts.partition_point(|&start| start <= place);
        (before(last) - before(first)) as u64
    }

    /// Where a game may start within a line.
    fn brackets(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.places().filter(|&at| {
            let follows = |before| self.is(at - self.unit, before);
            let in_list = follows(b',') || follows(b' ');
            self.is(at, b'(') || in_list && b"{[\"".iter().any(|&open| self.is(at, open))
        })
    }

    /// The lengths of what later games may need before them, the longest first: the lines before
    /// the first game, such as a table's heading; the opening of a list; or only a byte order mark.
    fn heads(&self, first_line: u64) -> Vec<usize> {
        let lines =
            first_line.checked_sub(2).and_then(|line| self.line_starts.get(line as usize).copied());
        let list = self.places().take(MAX_HEAD_LEN).find(|&at| self.is(at - self.unit, b'['));
        let marks: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
        let mark =
            marks.iter().find(|mark| self.bytes.starts_with(mark)).map_or(0, |mark| mark.len());
        let mut heads: Vec<_> = [lines, list, Some(mark)].into_iter().flatten().collect();
        heads.retain(|&head| head <= MAX_HEAD_LEN);
        heads.sort_by(|a, b| b.cmp(a));
        heads.dedup();
        heads
    }
}
