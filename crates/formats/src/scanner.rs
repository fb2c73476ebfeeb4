//! Finding each game in a text, and its format.

use montano_core::Rules;

use crate::{
    Encoding, Place, Record,
    error::{Fault, quoted},
    fields::Fields,
    ggf, json,
    kind::Kind,
    lines::{Line, Lines},
    note_reader::Pieces,
    passage::{self, SKIPPED},
    pgn, sgf,
    signature::Signature,
    table::{Row, Table},
    tree::Tree,
    warnings::Warnings,
};

const TITLE: &str = "is taken for a title";

pub(crate) struct Scanner<'a> {
    lines: Lines<'a>,
    rules: Rules,
    reads_notes: bool,
    /// The text's encoding, unless the user or a byte order mark stated it.
    assumed: Option<Encoding>,
    /// The table whose rows are being read.
    table: Option<Table>,
    /// Whether the last game was one square, which words after it make doubtful.
    after_lone_square: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(
        lines: Lines<'a>,
        rules: Rules,
        reads_notes: bool,
        assumed: Option<Encoding>,
    ) -> Self {
        Self { lines, rules, reads_notes, assumed, table: None, after_lone_square: false }
    }

    /// The next game, whose line is put in `place`.
    pub fn next(
        &mut self,
        place: &mut Place,
        warnings: &mut Warnings,
    ) -> Result<Option<Record>, Fault> {
        let (mut heading, mut first_words) = (Fields::default(), None);
        let (is_first, after_lone_square) =
            (place.game == 1, std::mem::take(&mut self.after_lone_square));
        loop {
            self.lines.start_game();
            if self.lines.next_text()?.is_none() {
                break;
            }
            place.line = Some(self.lines.number());
            if let Some(record) = self.read_by_signature(warnings)? {
                return Ok(Some(record));
            }
            let Some(Line { text, number, .. }) = self.lines.peek(0).cloned() else { continue };
            if let Some(table) = &mut self.table {
                match table.read(&mut self.lines, self.rules, warnings)? {
                    Row::Game(record) => return Ok(Some(*record)),
                    Row::Empty => continue,
                    Row::Foreign => {}
                }
            }
            let Some(kind) = Kind::at(&mut self.lines, 0, self.rules) else { continue };
            if matches!(kind, Kind::Words | Kind::Decoration)
                && let Some(table) = Table::from_header(&mut self.lines)
            {
                self.table = Some(table);
                self.lines.skip(1);
                continue;
            }
            match kind {
                Kind::Decoration => {}
                Kind::Fields(fields) => heading.extend(fields),
                kind if passage::starts_with(&kind, &mut self.lines, self.rules) => {
                    let is_typed = matches!(&kind, Kind::Moves(moves) if moves.indices.is_none());
                    let record =
                        passage::read(kind, heading, &mut self.lines, self.rules, warnings)?;
                    self.after_lone_square = is_typed && record.game.moves().len() == 1;
                    return Ok(Some(record));
                }
                _ if after_lone_square => {
                    self.lines.skip(1);
                    let word = text.split_whitespace().next().unwrap_or_default();
                    return Err(format!(
                        "move 1: {} is not a square (a1 to h8), and one square above it is too \
                         little to tell a game from words",
                        quoted(word)
                    )
                    .into());
                }
                _ => {
                    first_words
                        .get_or_insert_with(|| format!("line {number}, {},", quoted(text.trim())));
                    passage::skip_words(
                        number,
                        &text,
                        if is_first { TITLE } else { SKIPPED },
                        warnings,
                    );
                }
            }
            self.lines.skip(1);
        }
        if !is_first {
            return Ok(None);
        }
        warnings.take();
        let words = first_words.map(|line| format!(" ({line} {TITLE})")).unwrap_or_default();
        Err(Fault::from(format!("no games or positions{words}")).of_file())
    }

    /// The game at the cursor, if its format has a [`Signature`].
    fn read_by_signature(&mut self, warnings: &mut Warnings) -> Result<Option<Record>, Fault> {
        let (lines, rules) = (&mut self.lines, self.rules);
        let signature = match lines.next_text()?.and_then(Signature::of) {
            Some(signature) => signature,
            None => match json::start_above_numbers(lines)? {
                Some(at) => Signature::Json(at),
                None => return Ok(None),
            },
        };
        self.table = None;
        let mut pieces = Pieces::default();
        let mut record = match signature {
            Signature::Tree(at) => {
                lines.advance(at);
                let mut whole = Vec::new();
                let tree = Tree::read(lines, self.reads_notes.then_some(&mut whole))?;
                if tree.is_ggf() {
                    ggf::read(&tree)
                } else {
                    sgf::check_encoding(&tree, self.assumed)?;
                    sgf::gather(whole, &mut pieces);
                    sgf::read(&tree, warnings)
                }
            }
            Signature::Json(at) => {
                lines.advance(at);
                json::read(lines, rules)
            }
            Signature::Pgn => {
                pgn::read(lines, rules, warnings, self.reads_notes.then_some(&mut pieces))
            }
        }?;
        if self.reads_notes {
            record.unread.append(&mut pieces.unread);
            record.notes = pieces.into_notes(&record.game, warnings);
        }
        Ok(Some(record))
    }
}
