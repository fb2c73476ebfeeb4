//! A position as an OBF line, or as a diagram of eight lines.

mod diagram;

use montano_core::{Color, Game, Margin, Move, Position};

use crate::{
    Record,
    error::{Fault, other_size, quoted},
    fold,
    kind::Kind,
    lines::Lines,
    record::likely_mover,
    result::number,
    symbols::{
        is_board, is_caption, is_decoration, is_spacer, mover, side, squares, turn, unbracketed,
    },
    transcript::{play_line, starts_with_move, uncommented},
    warnings::Warnings,
};

/// What Edax writes, with either sign, for a move that has no score.
const NO_SCORE: u32 = 127;
const NO_MOVER: &str = "expected 64 squares and then the side to move, X or O";

/// Reads the position that starts at the next line. `given` is its mover, if the text above says.
pub(crate) fn read(
    lines: &mut Lines,
    given: Option<Color>,
    warnings: &mut Warnings,
) -> Result<Record, Fault> {
    let mut first = next_row(lines)?;
    let number = lines.number();
    lines.finish_line();
    let mut given = given;
    if is_caption(&uncommented(&first)) {
        given = side(&first.replace(':', " "));
        first = next_row(lines)?;
        lines.finish_line();
    }
    let mut written = if squares(&first, 64).0.chars().count() == 8 {
        diagram::read(&first, lines)?
    } else {
        Written::of_line(&uncommented(&first))?
    };
    written.mover = written.mover.or(given);
    if written.mover.is_none() && written.rest.chars().all(is_spacer) {
        let next = uncommented(&next_row(lines)?);
        if let Some(side) = turn(&next).filter(|_| is_caption(&next) || !is_board(&next)) {
            lines.finish_line();
            written.mover = Some(side);
        } else if mover(&next).is_some() && !is_board(&next) {
            lines.finish_line();
            written.rest = next;
        }
    }
    written.record(number, warnings)
}

/// Reads a position that is all on one folded line, which has this number.
pub(crate) fn read_line(
    line: &str,
    mover: Option<Color>,
    number: u64,
    warnings: &mut Warnings,
) -> Result<Record, Fault> {
    Written { mover, ..Written::of_line(line)? }.record(number, warnings)
}

/// The next line that is not a frame, folded, and left in `lines`.
fn next_row(lines: &mut Lines) -> Result<String, Fault> {
    while let Some(next) = lines.next_text()? {
        let next = fold(next).into_owned();
        if !is_decoration(&uncommented(&next)) {
            return Ok(next);
        }
        lines.finish_line();
    }
    Ok(String::new())
}

/// A board as it was written.
#[derive(Default)]
struct Written {
    /// The 64 symbols.
    squares: String,
    /// What follows them.
    rest: String,
    /// The mover that a caption gives.
    mover: Option<Color>,
    /// The game that a kifu beside the board shows.
    game: Option<Result<Record, Fault>>,
}

impl Written {
    fn of_line(line: &str) -> Result<Self, Fault> {
        let line = unbracketed(line)?;
        let (board, rest) = squares(line, 64);
        let count = board.chars().count();
        if count != 64 {
            return Err(match rest.chars().next().filter(|&c| c != ';') {
                Some(c) => format!(
                    "{c:?} on square {} is not a disc (X or O) or an empty square (-)",
                    count + 1
                )
                .into(),
                None if [17, 37].contains(&count) => other_size(&count.isqrt().to_string()),
                None => format!(
                    "expected a board of 64 squares and the side to move, found {count} symbols"
                )
                .into(),
            });
        }
        if mover(rest).is_none() {
            if squares(line, 128).0.chars().count() == 101 {
                return Err(other_size("10"));
            }
            // After 63 squares, the mover or the sign of a score would pass for the last one.
            let mut groups =
                line[..line.len() - rest.len()].rsplit(is_spacer).filter(|group| !group.is_empty());
            let [last, before] = [groups.next(), groups.next()]
                .map(|group| group.map_or(0, |group| group.chars().count()));
            if last == 1 && before > 1
                || !rest.is_empty() && !rest.starts_with(|c| is_spacer(c) || c == ';')
            {
                return Err(NO_MOVER.into());
            }
        }
        Ok(Self { squares: board, rest: rest.to_owned(), ..Self::default() })
    }

    fn record(self, line: u64, warnings: &mut Warnings) -> Result<Record, Fault> {
        let discs: Position =
            format!("{}X", self.squares).parse().map_err(|error| format!("{error}"))?;
        let facing = |side| if side == Color::Black { discs } else { discs.passed() };
        let bare = self.rest.trim_matches(|c| is_spacer(c) || c == ';');
        // A zero names White only on a board that draws White's discs so.
        let label = number(bare).filter(|_| bare != "0" || !self.squares.contains('0'));
        if let Some(label) = label {
            if label.abs() > 64.0 {
                return Err(format!(
                    "{} is neither a side to move nor a score from -64 to 64",
                    quoted(bare)
                )
                .into());
            }
            let game = Game::from_position(facing(self.mover.unwrap_or(Color::Black)));
            return Ok(Record { label: Some(label), ..game.into() });
        }
        let (named, rest) = match mover(&self.rest) {
            Some((side, rest)) => (Some(side), rest),
            None if bare.is_empty() => (self.mover, ""),
            None => return Err(NO_MOVER.into()),
        };
        let start =
            facing(named.unwrap_or_else(|| {
                likely_mover(discs.discs(Color::Black), discs.discs(Color::White))
            }));
        match self.game {
            Some(Ok(mut record)) if [start, start.passed()].contains(&record.game.position()) => {
                if named.is_some() && record.game.position() != start {
                    record.play(None, Move::Pass)?;
                }
                return Ok(record);
            }
            Some(_) => return Err("the grid's moves do not lead to the board beside it".into()),
            None => {}
        }
        if named.is_none() && !start.is_over() {
            let subject = format_args!(
                "line {line}: the board names no side to move, so {}",
                start.to_move()
            );
            warnings.add(subject, "is taken to move");
        }
        let mut record = Record::from(Game::from_position(start));
        read_after_mover(&mut record, rest, line, warnings)?;
        Ok(record)
    }
}

/// What follows the mover: moves played from the position, then `; move:score` entries.
fn read_after_mover(
    record: &mut Record,
    text: &str,
    line: u64,
    warnings: &mut Warnings,
) -> Result<(), Fault> {
    let (moves, entries) = text.split_once(';').unwrap_or((text, ""));
    if mover(moves).is_some() {
        return Err("the board has more than 64 squares".into());
    }
    play_line(record, moves)?;
    // Edax puts the moves after the semicolon. One move as an entry of its own is only advice.
    let alone = entries.trim_end_matches(|c| is_spacer(c) || c == ';');
    let is_advice = alone.trim().len() <= 2 && entries.contains(';');
    if !alone.contains([';', ':'])
        && !is_advice
        && matches!(Kind::of(alone), Kind::Moves(moves) if moves.is_bare())
    {
        return play_line(record, alone);
    }
    for entry in entries.split(';') {
        let scored = entry.split_once(':').and_then(|(play, score)| {
            Some((play.trim_matches(is_spacer).parse::<Move>().ok()?, score))
        });
        let Some((play, score)) = scored else {
            if starts_with_move(entry) {
                warnings.add_line(line, entry, "is taken for a comment, and is not played");
            }
            continue;
        };
        match score.trim_matches(is_spacer).parse::<i32>() {
            Ok(score @ -64..=64) if record.scores.len() < 64 => {
                record.scores.push((play, Margin::new(score)))
            }
            Ok(score)
                if play != Move::Pass && !matches!(score.unsigned_abs(), 0..=64 | NO_SCORE) =>
            {
                return Err(format!("{}: a score is from -64 to 64", quoted(entry.trim())).into());
            }
            Ok(_) => {}
            Err(_) => {
                return Err(format!("{} is not a move and its score", quoted(entry.trim())).into());
            }
        }
    }
    Ok(())
}

pub(crate) fn write(record: &Record) -> String {
    let entry =
        |(play, score): &(Move, Margin)| format!(" {}:{score};", crate::ggf::move_text(*play));
    format!("{};{}\n", record.game.position(), record.scores.iter().map(entry).collect::<String>())
}
