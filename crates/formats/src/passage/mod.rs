//! A game in free text: its moves, grid or board, and the lines around it that belong to it.
//!
//! There is no reader for any one program. Each line is of some [`Kind`], and a passage takes
//! lines until one starts another game. A line that could hold moves is never skipped in silence.

mod kind;
mod recap;
mod wrap;

use montano_core::{Game, Position, Rules};

pub(crate) use self::kind::Kind;
use self::{
    kind::Moves,
    wrap::{Verdict, Wrap},
};
use crate::{
    Record, Tag, board,
    error::{Fault, quoted},
    fields::{Field, Fields},
    fold,
    grid::Grid,
    lines::{Line, Lines},
    moves::squares_in,
    reader::CLASSIC_BOARD,
    remarks::Remarks,
    scanner::Marked,
    table::Table,
    transcript::{is_start, play_line, uncommented},
};

/// Fewer squares than this in a sentence are mentioned, not played.
pub(crate) const FEWEST_AMONG_WORDS: usize = 3;
pub(crate) const SKIPPED: &str = "is not a game, and is skipped";
/// How many lines a game's fields may stand above it.
const TALLEST_HEADING: usize = 16;

/// Whether a game starts at the next line, which is of this kind.
pub(crate) fn starts_with(kind: &Kind, lines: &mut Lines, rules: Rules) -> bool {
    match kind {
        // A number or two may be a page, a year or a score.
        Kind::Moves(moves @ Moves { indices: Some(numbers), .. })
            if numbers.len() < FEWEST_AMONG_WORDS =>
        {
            let opens = |&square| Position::start(rules).legal_squares().contains(square);
            let more = |line: &Line| crate::indices::parse(&line.text).is_some();
            moves.squares().first().is_some_and(opens)
                && (numbers.len() > 1 || lines.peek(1).is_some_and(more))
        }
        Kind::Moves(_) | Kind::Board | Kind::Grid(_) => true,
        _ => false,
    }
}

/// Whether typed moves are too few to be told from words after them.
pub(crate) fn is_few_moves(record: &Record) -> bool {
    record.game.moves().len() < FEWEST_AMONG_WORDS
}

/// Says that a line of words is not read, unless it only labels what follows.
pub(crate) fn skip_words(number: u64, text: &str, how: &'static str, remarks: &mut Remarks) {
    if !fold(text).trim_end().ends_with(':') || squares_in(text).next().is_some() {
        remarks.add_line(number, text, how);
    }
}

/// Reads the game that [starts with](starts_with) the next line. `heading` stood above it.
pub(crate) fn read(
    kind: Kind,
    heading: Fields,
    lines: &mut Lines,
    rules: Rules,
    remarks: &mut Remarks,
) -> Result<Record, Fault> {
    let (first_line, text) =
        lines.peek(0).map(|line| (line.number, quoted(line.text.trim()))).unwrap_or_default();
    let mut passage = Passage {
        record: Record::from(Game::new(rules)),
        fault: None,
        has_heading: !heading.0.is_empty(),
        fields: heading,
        wrap: Wrap::default(),
        form: Form::Squares,
        has_grid: false,
        has_words: false,
        recap: None,
        last_line: first_line,
        lines,
        rules,
        remarks,
    };
    let mut name = None;
    match kind {
        Kind::Moves(moves) if is_start(&moves.text) => passage.lines.skip(1),
        Kind::Moves(mut moves) => {
            passage.form = if moves.indices.is_some() { Form::Indices } else { Form::Squares };
            name = moves.name.take();
            passage.play(moves);
            if passage.record.game.moves().is_empty() {
                passage.fail(format!("{text} is not a game or a position").into());
            }
            passage.follow();
        }
        Kind::Grid(grid) => {
            passage.lines.skip(grid.height);
            passage.record = grid.game(rules, passage.fields.mover())?;
            (passage.form, passage.has_grid) = (Form::Grid, true);
            passage.follow();
        }
        _ => {
            passage.record = board::read(passage.lines, passage.fields.mover(), passage.remarks)?;
            if rules != Rules::Othello {
                return Err(CLASSIC_BOARD.into());
            }
            // A line of a test suite or a data set is complete.
            if passage.record.scores.is_empty() && passage.record.label.is_none() {
                (passage.form, passage.wrap) =
                    (Form::Board, Wrap::after_board(&passage.record.game, passage.lines.number()));
                passage.follow();
            }
        }
    }
    let Passage { mut record, fault, fields, remarks, .. } = passage;
    fault.map_or(Ok(()), Err)?;
    if let Some(name) = name.filter(|_| record.tag(Tag::Title).is_none()) {
        record.set_tag(Tag::Title, &name);
    }
    fields.apply(&mut record, first_line, remarks);
    Ok(record)
}

/// How a game's moves were first given.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Squares,
    Indices,
    Grid,
    Board,
}

struct Passage<'a, 'b> {
    record: Record,
    /// The first fault. The game's other lines are still taken, or they would pass for games.
    fault: Option<Fault>,
    fields: Fields,
    /// Whether fields stood above the game.
    has_heading: bool,
    wrap: Wrap,
    form: Form,
    has_grid: bool,
    /// Whether words or fields have followed the moves.
    has_words: bool,
    /// How many moves have been told a second time, once that has begun.
    recap: Option<usize>,
    /// The last line that was taken, comments aside.
    last_line: u64,
    lines: &'a mut Lines<'b>,
    rules: Rules,
    remarks: &'a mut Remarks,
}

impl Passage<'_, '_> {
    fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    /// Takes the next line, and blames it if what it held was bad.
    fn take(&mut self, outcome: Result<(), String>) {
        self.lines.skip(1);
        if let Err(cause) = outcome {
            self.fail(Fault::at(self.lines.number())(cause));
        }
    }

    /// Takes the next line, which holds `moves`.
    fn play(&mut self, mut moves: Moves) {
        // A line may break between a square's letter and its digit.
        let is_broken = |text: &str| {
            matches!(text.trim_end().as_bytes(), [.., b'1'..=b'8', b'a'..=b'h' | b'A'..=b'H'])
        };
        while is_broken(&moves.text)
            && moves.text.len() < 1000
            && let Some(next) = self.lines.peek(1).map(|line| uncommented(fold(&line.text).trim()))
            && next.starts_with(|c| matches!(c, '1'..='8'))
            && !next[1..].starts_with(|c: char| c.is_ascii_digit() || ".)".contains(c))
        {
            moves.text = moves.text.trim_end().to_owned() + &next;
            self.lines.skip(1);
        }
        let outcome = if self.fault.is_none() { moves.play(&mut self.record) } else { Ok(()) };
        self.take(outcome);
        self.wrap.add(&moves, self.lines.number());
    }

    /// Takes the lines after the game's first part that belong to it.
    fn follow(&mut self) {
        self.last_line = self.lines.number();
        while let Some(line) =
            self.lines.peek(0).filter(|line| Marked::of(line.text.trim_start()).is_none()).cloned()
        {
            let Some(kind) = Kind::at(self.lines, 0, self.rules) else { break };
            let is_decoration = matches!(kind, Kind::Decoration);
            if !self.take_if_own(kind, &line) {
                break;
            }
            if !is_decoration || line.number == self.last_line + 1 {
                self.last_line = self.lines.number();
            }
        }
    }

    fn take_if_own(&mut self, kind: Kind, line: &Line) -> bool {
        let adjacent = line.number == self.last_line + 1;
        if matches!(kind, Kind::Moves(_) | Kind::Words) && self.take_recap(&kind, &line.text) {
            return true;
        }
        match kind {
            Kind::Board => return false,
            Kind::Grid(grid) => return self.take_grid(&grid, line.number),
            Kind::Decoration if line.text.contains('[') => return false,
            Kind::Moves(moves) if self.goes_on(&moves, line) => self.play(moves),
            Kind::Moves(_) if starts_with(&kind, self.lines, self.rules) => return false,
            Kind::Fields(fields) => {
                if !self.owns(&fields, adjacent) {
                    return false;
                }
                self.fields.extend(fields);
                self.has_words = true;
                self.lines.skip(1);
            }
            Kind::Result(text) if self.record.result.is_none() => {
                let outcome =
                    if self.fault.is_none() { play_line(&mut self.record, &text) } else { Ok(()) };
                self.take(outcome);
            }
            Kind::Words
                if self.is_open()
                    && !self.record.game.position().is_over()
                    && self.wrap.is_next_item(&fold(&line.text)) =>
            {
                self.play(Moves::bare(&uncommented(&fold(&line.text))));
            }
            Kind::Decoration if Table::is_next(self.lines) => return false,
            Kind::Decoration => {
                self.lines.start_game();
                self.lines.skip(1);
            }
            _ if self.form == Form::Squares
                && self.fault.is_none()
                && is_few_moves(&self.record)
                || Table::is_next(self.lines) =>
            {
                return false;
            }
            _ => {
                skip_words(line.number, &line.text, SKIPPED, self.remarks);
                self.has_words = true;
                self.lines.start_game();
                self.lines.skip(1);
            }
        }
        true
    }

    /// Whether more moves may come, which they do not after a result or a name.
    fn is_open(&self) -> bool {
        self.form != Form::Grid
            && !self.has_grid
            && self.record.result.is_none()
            && self.record.tag(Tag::Title).is_none()
    }

    fn goes_on(&mut self, moves: &Moves, line: &Line) -> bool {
        let is_alike =
            if self.form == Form::Indices { moves.indices.is_some() } else { moves.is_bare() };
        if !is_alike || !self.is_open() {
            return false;
        }
        let position = self.record.game.position();
        match self.wrap.judge(
            moves,
            self.fault.is_none().then_some(position),
            self.rules,
            line.number,
        ) {
            Verdict::GoesOn => true,
            Verdict::Starts => false,
            Verdict::Either => {
                let third = self.lines.peek(1).map(|line| Kind::of(&line.text));
                let is_needed = matches!(third, Some(Kind::Moves(third)) if wrap::needs_both(position, moves, &third, self.rules));
                if !is_needed && line.number == self.last_line + 1 && !self.has_words {
                    let how =
                        "could also go on with the game above, but is taken for a game of its own";
                    self.remarks.add_line(line.number, &line.text, how);
                }
                is_needed
            }
        }
    }

    /// Whether fields under the game are its own, and not the heading of the next.
    fn owns(&mut self, fields: &Fields, adjacent: bool) -> bool {
        if fields.0.keys().any(|&field| self.fields.has(field) && field != Field::Notes) {
            return false;
        }
        if fields.has(Field::Mover) {
            return !self.has_grid && !matches!(self.game_below(false), Some(Kind::Board));
        }
        // A blank line ties fields to the game on their other side.
        adjacent && !self.has_heading
            || fields.0.keys().all(|&field| field.is_of_result())
            || self.game_below(adjacent || !self.has_heading).is_none()
    }

    /// The start of a game in the next few lines, which may be cut off by a blank one.
    fn game_below(&mut self, until_blank: bool) -> Option<Kind> {
        let mut last = None;
        for index in 0..TALLEST_HEADING {
            let number = self.lines.peek(index)?.number;
            if until_blank && last.replace(number).is_some_and(|last| number > last + 1) {
                break;
            }
            match Kind::at(self.lines, index, self.rules)? {
                Kind::Moves(moves) if moves.squares().is_empty() => {}
                found @ (Kind::Moves(_) | Kind::Board | Kind::Grid(_)) => return Some(found),
                _ => {}
            }
        }
        None
    }

    /// Takes a grid that shows this game again.
    fn take_grid(&mut self, grid: &Grid, line: u64) -> bool {
        if self.has_grid {
            return false;
        }
        let (own, is_announced) =
            (recap::squares(&self.record.game), self.fields.has(Field::Mover));
        let outcome = match grid.game(self.rules, self.fields.mover()) {
            _ if self.fault.is_some() && (is_announced || self.has_words) => Ok(()),
            _ if self.fault.is_some() || own.is_empty() => return false,
            Ok(shown) => {
                let told = recap::squares(&shown.game);
                if !is_announced && !recap::are_alike(&own, &told) {
                    self.remarks.add(
                        format_args!("line {line}: the grid"),
                        "differs from the moves above it, so it is taken for another game",
                    );
                    return false;
                }
                let whole = if told.len() < own.len() {
                    Err(recap::differs(told.len(), "the grid"))
                } else {
                    Ok(())
                };
                recap::check(&own, 0, &told, "the grid").and(whole).map_err(Fault::at(line))
            }
            Err(Fault::Game(_, cause)) => Err(Fault::at(line)(cause)),
            Err(fault) => Err(fault),
        };
        self.lines.skip(grid.height);
        (self.has_grid, self.has_words) = (true, true);
        outcome.unwrap_or_else(|fault| self.fail(fault));
        true
    }

    /// Takes a line that tells the game's moves again: a table's row, or a transcript of a grid.
    fn take_recap(&mut self, kind: &Kind, text: &str) -> bool {
        if !self.has_words && !self.has_grid {
            return false;
        }
        let (own, told) = (recap::squares(&self.record.game), self.recap.unwrap_or(0));
        let squares = match (recap::row(&fold(text)), kind) {
            (Some((number, squares)), _) if self.recap.is_some() && number > 1 => squares,
            (Some((1, squares)), _)
                if self.recap.is_none()
                    && (self.fault.is_some() || squares.first() == own.first())
                    && (self.form == Form::Grid || !self.is_game(kind)) =>
            {
                squares
            }
            (None, Kind::Moves(moves))
                if self.form == Form::Grid && told < own.len() && moves.indices.is_none() =>
            {
                let squares = moves.squares();
                let starts_alike = own.starts_with(&squares) && squares.len() >= own.len().min(10);
                if self.recap.is_none() && !starts_alike && !recap::are_alike(&own, &squares) {
                    return false;
                }
                squares
            }
            _ => return false,
        };
        self.recap = Some(told + squares.len());
        let outcome = recap::check(&own, told, &squares, "this line");
        self.take(outcome);
        true
    }

    /// Whether a line would read as a game of its own.
    fn is_game(&self, kind: &Kind) -> bool {
        matches!(kind, Kind::Moves(moves) if moves.play(&mut Record::from(Game::new(self.rules))).is_ok())
    }
}
