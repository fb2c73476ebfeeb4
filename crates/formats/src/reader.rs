//! Telling the binary formats from text, and numbering the games.

use std::{
    io::{self, BufRead, Cursor, Read},
    path::{Path, PathBuf},
};

use montano_core::Rules;

use crate::{
    Encoding, Place, ReadError, Record, WthorNames, edx,
    error::{ErrorKind, Fault},
    lines::Lines,
    readiness::{Ready, Watched},
    scanner::Scanner,
    warnings::Warnings,
    wthor::{Games, is_wthor},
};

/// The bytes at the start of an SGF file in which its encoding is looked for.
const DECLARED_WITHIN: usize = 8192;

/// The games and positions of a file in any known format, in constant memory.
///
/// After an error for which [`ReadError::is_one_game`] holds, it goes on with the next game.
/// After any other it ends. A text file without a game is an error.
pub struct Reader<'a> {
    source: Source<'a>,
    rules: Rules,
    path: Option<PathBuf>,
    encoding: Option<Encoding>,
    ready: Option<Ready<'a>>,
    reads_notes: bool,
    games: u64,
    /// The lines of the file that came before the source.
    lines: u64,
    warnings: Warnings,
}

enum Source<'a> {
    Unread(Box<dyn BufRead + 'a>),
    Text(Box<Scanner<'a>>),
    Wthor(Box<Games<'a>>),
    Edx(Box<dyn Read + 'a>),
    Ended,
}

impl<'a> Reader<'a> {
    /// Reads `source`. `rules` are those of games whose format does not say.
    ///
    /// A game may go on in the next line, so the reader looks there first. It does not wait for
    /// that line if all that has arrived is used and did not fill a buffer (a multiple of 4 KiB),
    /// since the writer may be awaiting an answer; with an [`encoding`](Self::encoding) it does.
    /// [`live`](Self::live) replaces this rule.
    pub fn new(source: impl BufRead + 'a, rules: Rules) -> Self {
        let (source, warnings) = (Source::Unread(Box::new(source)), Warnings::default());
        Self {
            source,
            rules,
            path: None,
            encoding: None,
            ready: None,
            reads_notes: false,
            games: 0,
            lines: 0,
            warnings,
        }
    }

    /// Says that the source is the rest of a file, after so many games and lines.
    pub(crate) fn after(self, games: u64, lines: u64) -> Self {
        Self { games, lines, ..self }
    }

    /// Says where the source is, so that a WTHOR file gets [the names beside it](WthorNames::beside).
    #[must_use]
    pub fn at(self, path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }

    /// Says how text and names are encoded. Without one, text is as its byte order mark or an
    /// SGF's `CA` says, or else UTF-8, and WTHOR's names are Latin-1.
    #[must_use]
    pub fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// Also reads the variations and comments of PGN and SGF games, into [`Record::notes`]. What
    /// is damaged in them or past a limit is left out, with a [warning](Self::take_warnings).
    #[must_use]
    pub fn with_notes(self) -> Self {
        Self { reads_notes: true, ..self }
    }

    /// Has `ready` say whether to wait for the line after a game. `|| true` suits a slow source
    /// whose writer awaits no answer, such as a download.
    #[must_use]
    pub fn live(self, ready: impl FnMut() -> bool + 'a) -> Self {
        Self { ready: Some(Box::new(ready)), ..self }
    }

    /// What a user should know about how the file was read, since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.warnings.take()
    }

    fn open(&mut self, source: Box<dyn BufRead + 'a>) -> Result<Source<'a>, Fault> {
        let mut source = Watched::new(source);
        let guess = source.readiness();
        let first_read = source.fill_buf()?;
        let declared = match self.encoding {
            None => Encoding::declared(&first_read[..first_read.len().min(DECLARED_WITHIN)])?,
            Some(_) => None,
        };
        let start = first_bytes(&mut source)?;
        let stated = Encoding::marked(&start).or(self.encoding);
        let encoding = stated.or(declared).unwrap_or(Encoding::UTF_8);
        // A decoder's first piece may end anywhere, so its size says nothing.
        let guess = if encoding == Encoding::UTF_8 { guess } else { Box::new(|| true) };
        let ready = self.ready.take().unwrap_or(guess);
        let whole = Cursor::new(start.clone()).chain(source);
        if start.starts_with(b"XADEKOOB") {
            let cause = "this is Edax's opening book, which `montano openings import` reads";
            return Err(Fault::new(ErrorKind::Unsupported, cause).of_file());
        }
        if is_edx(&start) {
            return Ok(Source::Edx(Box::new(whole)));
        }
        if !is_wthor(&start) {
            let lines = Lines::new(whole, encoding, ready).after(self.lines);
            let assumed = stated.is_none().then_some(encoding);
            let scanner = Scanner::new(lines, self.rules, self.reads_notes, assumed);
            return Ok(Source::Text(Box::new(scanner)));
        }
        let beside = |path| WthorNames::encoded_beside(path, self.encoding);
        let names = self.path.as_deref().map_or(Ok(WthorNames::none()), beside);
        let games = Games::open(whole, names?, self.games)?;
        if !games.has_names() {
            self.warnings.add("no WTHOR.JOU", "is beside it, so players have numbers for names");
        }
        Ok(Source::Wthor(Box::new(games)))
    }

    fn read(&mut self, place: &mut Place) -> Result<Option<Record>, Fault> {
        if let Source::Unread(_) = self.source
            && let Source::Unread(source) = std::mem::replace(&mut self.source, Source::Ended)
        {
            self.source = self.open(source)?;
        }
        match &mut self.source {
            Source::Text(scanner) => scanner.next(place, &mut self.warnings),
            Source::Wthor(games) => games.next(),
            Source::Edx(source) => edx::next(source, self.encoding.unwrap_or(Encoding::UTF_8)),
            Source::Unread(_) | Source::Ended => Ok(None),
        }
    }
}

/// Whether a file with these [first bytes](first_bytes) is Edax's `.edx`.
pub(crate) fn is_edx(start: &[u8]) -> bool {
    edx::is_edx(start) && (start.len() == edx::RECORD || !is_wthor(start))
}

/// Enough of `source` to tell its kind. Asking for more than a line of text would keep whoever
/// types it waiting.
pub(crate) fn first_bytes(source: &mut dyn BufRead) -> io::Result<Vec<u8>> {
    let is_line = |bytes: &[u8]| {
        bytes.iter().any(|byte| b"\r\n".contains(byte))
            && bytes.iter().all(|byte| !byte.is_ascii_control() || byte.is_ascii_whitespace())
    };
    let mut start = Vec::new();
    while start.len() < edx::RECORD && !is_line(&start) {
        let buffer = source.fill_buf()?;
        let taken = buffer.len().min(edx::RECORD - start.len());
        if taken == 0 {
            break;
        }
        start.extend_from_slice(&buffer[..taken]);
        source.consume(taken);
    }
    Ok(start)
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut place = Place { game: self.games + 1, line: None };
        let read = self.read(&mut place).transpose()?;
        self.games += 1;
        let read =
            read.map(|record| Record { place, ..record }).map_err(|fault| fault.in_game(place));
        if read.as_ref().is_err_and(|error| !error.is_one_game()) {
            self.source = Source::Ended;
        }
        Some(read)
    }
}
