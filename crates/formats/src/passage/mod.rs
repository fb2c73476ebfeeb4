//! A game in free text: its moves, grid or board, and the lines around it that belong to it.
//!
//! There is no reader for any one program. Each line is of some [`Kind`], and a passage takes
//! lines until one starts another game. A line that could hold moves is never skipped in silence.

mod heading;
mod recap;
mod wrap;

use montano_core::{Game, Position, Rules};

use self::wrap::{Verdict, Wrap};
use crate::{
    Record, Tag, board,
    error::{Fault, classic_board, quoted},
    fields::{Field, Fields},
    fold,
    kind::{Kind, Moves},
    lines::{Line, Lines},
    moves::{MIN_AMONG_WORDS, squares_in},
    signature::Signature,
    table::Table,
    transcript::{is_start, uncommented},
    warnings::Warnings,
};

/// The lines that may decide whether one before them goes on with a game.
const LOOKAHEAD: usize = 4;
pub(crate) const SKIPPED: &str = "is not a game, and is skipped";

/// Whether a game starts at the next line, which is of this kind.
pub(crate) fn starts_with(kind: &Kind, lines: &mut Lines, rules: Rules) -> bool {
    match kind {
        // A number or two may be a page, a year or a score.
        Kind::Moves(moves @ Moves { indices: Some(numbers), .. })
            if numbers.len() < MIN_AMONG_WORDS =>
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

/// Says that a line of words is not read, unless it only labels what follows.
pub(crate) fn skip_words(number: u64, text: &str, how: &'static str, warnings: &mut Warnings) {
    if !fold(text).trim_end().ends_with(':') || squares_in(text).next().is_some() {
        warnings.add_line(number, text, how);
    }
}

/// Reads the game that [starts with](starts_with) the next line. `heading` stood above it.
pub(crate) fn read(
    kind: Kind,
    heading: Fields,
    lines: &mut Lines,
    rules: Rules,
    warnings: &mut Warnings,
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
        warnings,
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
            passage.record = board::read(passage.lines, passage.fields.mover(), passage.warnings)?;
            if rules != Rules::Othello {
                return Err(classic_board());
            }
            // A line of a test suite or a data set is complete.
            if passage.record.scores.is_empty() && passage.record.label.is_none() {
                (passage.form, passage.wrap) =
                    (Form::Board, Wrap::after_board(&passage.record.game, passage.lines.number()));
                passage.follow();
            }
        }
    }
    let Passage { mut record, fault, fields, warnings, .. } = passage;
    fault.map_or(Ok(()), Err)?;
    if let Some(name) = name.filter(|_| record.tag(Tag::Title).is_none()) {
        record.set_tag(Tag::Title, &name);
    }
    fields.apply(&mut record, first_line, warnings)?;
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
    warnings: &'a mut Warnings,
}

impl Passage<'_, '_> {
    fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    /// Takes the next line, and blames it if what it held was bad.
    fn take(&mut self, outcome: Result<(), Fault>) {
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
        while let Some(line) = self
            .lines
            .peek(0)
            .filter(|line| Signature::of(line.text.trim_start()).is_none())
            .cloned()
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
        // The moves in a note on the game are not another.
        if matches!(kind, Kind::Moves(_))
            && Fields::of_line(&line.text).is_some_and(|fields| fields.has(Field::Notes))
        {
            self.warnings.add_line(
                line.number,
                &line.text,
                "is taken for a note, and is not played",
            );
            self.lines.skip(1);
            return true;
        }
        match kind {
            Kind::Board => return false,
            Kind::Grid(grid) => return self.take_grid(&grid, line.number),
            Kind::Decoration if line.text.contains('[') => return false,
            Kind::Moves(moves) if self.goes_on(&moves, line) => self.play(moves),
            Kind::Moves(moves) if let Some(score) = moves.disc_count() => {
                return self.take_if_own(Kind::Result(score), line);
            }
            Kind::BareResult(score) if !score.is_doubtful_alone(&self.record) => {
                return self.take_if_own(Kind::Result(score), line);
            }
            Kind::Moves(_) if starts_with(&kind, self.lines, self.rules) => return false,
            Kind::Fields(fields) => {
                if !self.owns(&fields, adjacent) {
                    return false;
                }
                self.fields.extend(fields);
                self.has_words = true;
                self.lines.skip(1);
            }
            Kind::Result(score) if self.record.result.is_none() => {
                score.apply(&mut self.record);
                if score.is_unheeded(&self.record) {
                    self.warnings.add_unknown_result(line.number, &line.text, &self.record);
                }
                self.lines.skip(1);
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
            _ if self.is_lone_square() || Table::is_next(self.lines) => return false,
            _ => {
                skip_words(line.number, &line.text, SKIPPED, self.warnings);
                self.has_words = true;
                self.lines.start_game();
                self.lines.skip(1);
            }
        }
        true
    }

    fn is_lone_square(&self) -> bool {
        self.form == Form::Squares && self.fault.is_none() && self.record.game.moves().len() == 1
    }

    /// Whether more moves may come, which they do not after a result or a name.
    fn is_open(&self) -> bool {
        self.form != Form::Grid
            && !self.has_grid
            && self.record.result.is_none()
            && self.record.tag(Tag::Title).is_none()
    }

    fn goes_on(&mut self, moves: &Moves, line: &Line) -> bool {
        let is_alike = if self.form == Form::Indices {
            moves.indices.is_some() && !moves.text.contains(['(', '['])
        } else {
            moves.is_bare()
        };
        if !is_alike || !self.is_open() {
            return false;
        }
        let position = self.record.game.position();
        let sound = self.fault.is_none().then_some(position);
        match self.wrap.judge(moves, sound, self.rules, line.number) {
            Verdict::GoesOn => true,
            Verdict::Starts => false,
            Verdict::Either => {
                let later = (1..=LOOKAHEAD).map_while(|index| {
                    match Kind::of(&self.lines.peek(index)?.text) {
                        Kind::Moves(moves) => Some(moves),
                        _ => None,
                    }
                });
                let is_needed = wrap::is_needed(position, moves, later, self.rules);
                if !is_needed && line.number == self.last_line + 1 && !self.has_words {
                    let how =
                        "could also go on with the game above, but is taken for a game of its own";
                    self.warnings.add_line(line.number, &line.text, how);
                }
                is_needed
            }
        }
    }
}
