//! A table with a header and a game on each row: CSV, its kin with other separators, and Markdown.

use csv_core::{ReadFieldResult, ReaderBuilder};
use montano_core::{Game, Rules};

use crate::{
    Record, Tag, board,
    error::{Fault, classic_board},
    fields::{Field, Fields, key},
    fold, indices,
    lines::Lines,
    moves::{MIN_AMONG_WORDS, longest_chain},
    symbols::is_board,
    transcript::{is_start, is_wordy, play_line, starts_with_move},
    warnings::Warnings,
};

const SEPARATORS: [u8; 4] = [b'\t', b',', b';', b'|'];
const MOVES: &str = "transcript moves gamemoves movelist movesequence sequence kifu record 棋譜";
const POSITION: &str = "position startposition board obf 盤面";

pub(crate) struct Table {
    parser: csv_core::Reader,
    separator: u8,
    width: usize,
    moves: Option<usize>,
    position: Option<usize>,
    fields: Vec<(Field, usize)>,
}

pub(crate) enum Row {
    Game(Box<Record>),
    /// A row without a game.
    Empty,
    /// A line that is not a row, which is left unread.
    Foreign,
}

impl Table {
    /// Whether the next line heads a table.
    pub fn is_next(lines: &mut Lines) -> bool {
        Self::from_header(lines).is_some()
    }

    /// The table that the next line heads, if the row under it agrees. The line is left unread.
    pub fn from_header(lines: &mut Lines) -> Option<Self> {
        let header = lines.peek(0)?.text.clone();
        let count = |separator: &u8| header.bytes().filter(|byte| byte == separator).count();
        let separator = SEPARATORS.into_iter().max_by_key(count).filter(|max| count(max) > 0)?;
        // Building a parser takes longer than reading a line.
        let known = |name| Field::named(name).is_some() || is_column_of_games(name);
        header.split(char::from(separator)).take(1000).find(|name| known(name))?;
        let mut parser = ReaderBuilder::new().delimiter(separator).build();
        let (names, _) = cells(&mut parser, lines, 0)?;
        let first = (1..8).find(|&at| lines.peek(at).is_none_or(|line| !is_filler(&line.text)))?;
        let (row, _) = cells(&mut parser, lines, first)?;

        let named = |known: &str| -> Vec<usize> {
            let keys: Vec<String> = names.iter().map(|name| key(name)).collect();
            let columns =
                known.split(' ').filter_map(|name| keys.iter().position(|key| key == name));
            columns.filter(|&column| column < row.len()).collect()
        };
        let mut ranked: Vec<_> =
            (0..).zip(&names).filter_map(|(at, name)| Some((Field::named(name)?, at))).collect();
        ranked.sort();
        ranked.dedup_by_key(|((field, _), _)| *field);
        let fields: Vec<_> =
            ranked.into_iter().map(|((field, _), column)| (field, column)).collect();

        // A column called "moves" may only count them, and one called "board" may number it.
        let holds_moves = |&column: &usize| {
            let cell = fold(&row[column]);
            starts_with_move(&cell)
                || indices::parse(&cell).is_some_and(|numbers| numbers.len() > 1)
        };
        let is_surely_header = row.len() == names.len() && !fields.is_empty();
        let unnamed = |&column: &usize| {
            is_surely_header && longest_chain(&fold(&row[column])) >= MIN_AMONG_WORDS
        };
        let is_no_count =
            |&column: &usize| row.len() == names.len() && row[column].parse::<u32>().is_err();
        let moves = (named(MOVES).into_iter().find(holds_moves))
            .or_else(|| (0..row.len()).find(unnamed))
            .or_else(|| named(MOVES).into_iter().find(is_no_count));
        let position = named(POSITION).into_iter().find(|&column| {
            // The first row may be a damaged one.
            let is_only_one = is_surely_header && moves.is_none() && is_no_count(&column);
            is_board(&fold(&row[column]))
                || row[column].is_empty() && moves.is_some()
                || is_only_one
        });
        moves.or(position)?;
        let mut fields: Vec<_> =
            fields.into_iter().filter(|&(_, column)| Some(column) != moves).collect();
        // Words that are all a game has beside it are its name, as on a line without a header.
        if let (Some(column), None, [_, _], [] | [(Field::Notes, _)]) =
            (moves, position, &row[..], &fields[..])
            && is_wordy(&row[1 - column])
        {
            fields = vec![(Field::Tag(Tag::Title), 1 - column)];
        }
        Some(Self { parser, separator, width: names.len(), moves, position, fields })
    }

    /// Reads the next line, which has been peeked at, if it is a row.
    pub fn read(
        &mut self,
        lines: &mut Lines,
        rules: Rules,
        warnings: &mut Warnings,
    ) -> Result<Row, Fault> {
        // A line break in the first cell comes before any separator.
        let is_row = |text: &str| {
            text.as_bytes().contains(&self.separator)
                || text.starts_with('"') && text.matches('"').count() % 2 == 1
        };
        let Some(line) = lines.peek(0).filter(|line| is_row(&line.text)) else {
            return Ok(Row::Foreign);
        };
        let (number, text) = (line.number, line.text.clone());
        if is_filler(&text) {
            lines.skip(1);
            return Ok(Row::Empty);
        }
        let Some((mut row, length)) = cells(&mut self.parser, lines, 0) else {
            lines.skip(1);
            return Err("a cell's quotes are not closed".into());
        };
        let may_be_header = || !row.iter().any(|cell| cell.len() > 40 || starts_with_move(cell));
        let too_short = self.moves.max(self.position).is_some_and(|last| row.len() <= last);
        if too_short || may_be_header() && row.iter().any(|cell| is_column_of_games(cell)) {
            return Ok(Row::Foreign);
        }
        lines.skip(length);

        if self.moves == Some(self.width - 1)
            && row.get(self.width - 1).is_some_and(|cell| starts_with_move(cell))
        {
            let spilled = row.split_off(self.width - 1).join(" ");
            row.push(spilled);
        }
        if row.iter().skip(self.width).any(|cell| !cell.is_empty()) {
            let (found, width) = (row.len(), self.width);
            return Err(format!("the row has {found} cells and the header {width}; put quotes around a cell with a separator in it").into());
        }
        let cell = |column: Option<usize>| fold(column.map_or("", |column| &row[column]));
        let (moves, position) = (cell(self.moves), cell(self.position));
        if moves.is_empty() && position.is_empty() {
            warnings.add_line(number, &text, "has no moves, and is skipped");
            return Ok(Row::Empty);
        }
        let filled = self
            .fields
            .iter()
            .filter_map(|&(field, column)| Some((field, row.get(column)?.clone())));
        let mut fields = Fields(filled.collect());
        let mut record = match (&*position, rules) {
            ("", _) => Record::from(Game::new(rules)),
            (_, Rules::Othello) => board::read_line(&position, fields.mover(), number, warnings)?,
            _ => return Err(classic_board()),
        };
        match indices::parse(&moves) {
            Some(numbers) => indices::play(&mut record, &numbers)?,
            None if is_start(&moves) => {}
            None => play_line(&mut record, &moves)?,
        }
        if position.is_empty() && record.game.moves().is_empty() && !is_start(&moves) {
            return Err("the cell of moves holds none".into());
        }
        if moves.is_empty() {
            fields.take_label(&mut record)?;
        }
        fields.apply(&mut record, number, warnings)?;
        Ok(Row::Game(Box::new(record)))
    }
}

/// Whether a table of games gives a column of this name a meaning.
pub fn is_game_column(name: &str) -> bool {
    Field::named(name).is_some_and(|(field, _)| field != Field::Notes) || is_column_of_games(name)
}

fn is_column_of_games(name: &str) -> bool {
    let key = key(name);
    MOVES.split(' ').chain(POSITION.split(' ')).any(|known| known == key)
}

/// Whether a line is a comment, a rule, or a row of empty cells.
fn is_filler(line: &str) -> bool {
    let is_comment =
        line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    is_comment || line.chars().all(|c| c.is_whitespace() || ",;|\"-=:".contains(c))
}

/// The cells of the row that starts at the line with this index for [`Lines::peek`], and its
/// number of lines.
fn cells(
    parser: &mut csv_core::Reader,
    lines: &mut Lines,
    index: usize,
) -> Option<(Vec<String>, usize)> {
    let (mut cells, mut cell, mut buffer) = (Vec::new(), Vec::new(), [0; 256]);
    parser.reset();
    for length in 1.. {
        let text = format!("{}\n", lines.peek(index + length - 1)?.text);
        let mut input = text.as_bytes();
        while !input.is_empty() {
            let (outcome, read, written) = parser.read_field(input, &mut buffer);
            input = &input[read..];
            cell.extend_from_slice(&buffer[..written]);
            if let ReadFieldResult::Field { record_end } = outcome {
                cells.push(String::from_utf8_lossy(&cell).trim().to_owned());
                cell.clear();
                if record_end {
                    return Some((cells, length));
                }
            }
        }
    }
    None
}
