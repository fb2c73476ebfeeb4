//! Finding the format, game by game.

use std::{
    io::{BufRead, Cursor, Read},
    path::{Path, PathBuf},
};

use montano_core::Rules;

use crate::{
    Place, ReadError, Record, WthorNames, board,
    error::{Fault, quoted},
    fold, ggf, jsonl,
    lines::Lines,
    pgn, sgf, transcript,
    tree::Tree,
    wthor::{Games, is_wthor},
};

pub(crate) const CLASSIC_BOARD: &str = "a board does not say how many discs each side has left, \
    so give a classic position as a transcript";

/// The most lines of words that may come before the first game.
const MOST_HEADINGS: usize = 5;

/// The games and positions of a file in any known format, in constant memory.
///
/// After an error for which [`ReadError::is_one_game`] holds, it goes on with the next game.
/// After any other it ends. A text file without a game is an error.
pub struct Reader<'a> {
    source: Source<'a>,
    rules: Rules,
    path: Option<PathBuf>,
    games: u64,
    headings: Vec<String>,
    remarks: Vec<String>,
}

enum Source<'a> {
    Unread(Box<dyn BufRead + 'a>),
    Text(Lines<'a>),
    Wthor(Games<'a>),
    Ended,
}

impl<'a> Reader<'a> {
    /// Reads `source`. `rules` are those of games whose format does not say.
    pub fn new(source: impl BufRead + 'a, rules: Rules) -> Self {
        let source = Source::Unread(Box::new(source));
        Self { source, rules, path: None, games: 0, headings: Vec::new(), remarks: Vec::new() }
    }

    /// Says where the source is, so that a WTHOR file gets [the names beside it](WthorNames::beside).
    #[must_use]
    pub fn at(self, path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }

    /// What a user should know about how the file was read, since the last call.
    pub fn take_remarks(&mut self) -> Vec<String> {
        std::mem::take(&mut self.remarks)
    }

    fn open(&mut self, mut source: Box<dyn BufRead + 'a>) -> Result<Source<'a>, Fault> {
        let mut start = Vec::new();
        source.by_ref().take(2).read_to_end(&mut start)?;
        // Asking for more of a text would keep whoever types a short first line waiting.
        if matches!(start[..], [0 | 19..=21, _]) {
            source.by_ref().take(2).read_to_end(&mut start)?;
        }
        let whole = Cursor::new(start.clone()).chain(source);
        if !is_wthor(&start) {
            return Ok(Source::Text(Lines::new(whole, &start)));
        }
        let names = self.path.as_deref().map_or(Ok(WthorNames::none()), WthorNames::beside);
        let games = Games::open(whole, names.map_err(|error| Fault::File(error.cause))?)?;
        if !games.has_names() {
            self.remarks
                .push("no WTHOR.JOU is beside it, so players have numbers for names".to_owned());
        }
        Ok(Source::Wthor(games))
    }

    fn read(&mut self, place: &mut Place) -> Result<Option<Record>, Fault> {
        if let Source::Unread(_) = self.source
            && let Source::Unread(source) = std::mem::replace(&mut self.source, Source::Ended)
        {
            self.source = self.open(source)?;
        }
        let lines = match &mut self.source {
            Source::Text(lines) => lines,
            Source::Wthor(games) => return games.next(),
            Source::Unread(_) | Source::Ended => return Ok(None),
        };
        loop {
            lines.start_game();
            let Some(text) = lines.next_text()? else { break };
            let start = Start::of(text);
            place.line = Some(lines.number());
            if let Start::Line(line) = &start {
                lines.finish_line();
                if board::is_decoration(line) {
                    continue;
                }
                let is_first = self.games == 0 && self.headings.len() < MOST_HEADINGS;
                if is_first && !board::is_board(line) && transcript::is_heading(line) {
                    self.headings.push(format!(
                        "line {}, {}, is taken for a title",
                        lines.number(),
                        quoted(line)
                    ));
                    continue;
                }
            }
            self.remarks.append(&mut self.headings);
            return start.read(lines, self.rules).map(Some);
        }
        match (self.games, self.headings.first()) {
            (0, None) => Err(Fault::File("no games or positions".to_owned())),
            (0, Some(heading)) => Err(Fault::File(format!("no games or positions ({heading})"))),
            _ => Ok(None),
        }
    }
}

/// What the first line of a game says of its format.
enum Start {
    /// GGF or SGF, this many bytes into the line.
    Tree(usize),
    Pgn,
    Json(String),
    /// A transcript or a board, folded and without comments.
    Line(String),
}

impl Start {
    fn of(text: &str) -> Self {
        if let Some(at) = Tree::start_in(text) {
            Self::Tree(at)
        } else if pgn::is_tag(text) {
            Self::Pgn
        } else if text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) {
            Self::Json(text.to_owned())
        } else {
            Self::Line(transcript::uncommented(&fold(text)))
        }
    }

    fn read(self, lines: &mut Lines, rules: Rules) -> Result<Record, Fault> {
        match self {
            Self::Tree(at) => {
                lines.advance(at);
                let tree = Tree::read(lines)?;
                if tree.is_ggf() { ggf::read(&tree) } else { sgf::read(&tree) }
            }
            Self::Pgn => pgn::read(lines, rules),
            Self::Json(line) => {
                lines.finish_line();
                Ok(jsonl::read(&line, rules)?)
            }
            Self::Line(line) if board::is_board(&line) => {
                let record = board::read(&line, lines)?;
                if rules == Rules::Othello { Ok(record) } else { Err(CLASSIC_BOARD.into()) }
            }
            Self::Line(line) => transcript::read(&line, lines, rules),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut place = Place { game: self.games + 1, line: None };
        let read = self.read(&mut place).transpose()?;
        self.games += 1;
        Some(match read {
            Ok(record) => Ok(Record { place, ..record }),
            Err(Fault::Game(line, cause)) => {
                Err(ReadError { place: Some(Place { line: line.or(place.line), ..place }), cause })
            }
            Err(Fault::File(cause)) => {
                self.source = Source::Ended;
                Err(ReadError { place: None, cause })
            }
        })
    }
}
