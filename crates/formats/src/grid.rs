//! A kifu as text: eight rows of eight cells, each with the number of the move played there.

use montano_core::{Color, Game, Move, Position, Rules, Square, SquareSet};

use crate::{
    Record,
    error::{Fault, classic_board},
    fold,
    lines::Lines,
    record::likely_mover,
};

const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// The most lines that a grid may take, with a rule under each row.
const TALLEST: usize = 16;

/// A square's disc, its move's number, both or neither.
#[derive(Clone, Copy, Default)]
struct Cell {
    color: Option<Color>,
    number: Option<u8>,
}

pub(crate) struct Grid {
    /// From a1 on. A damaged grid has fewer than 64.
    cells: Vec<Cell>,
    /// The lines that it takes.
    pub height: usize,
}

fn cell(text: &str) -> Option<Cell> {
    let mark = text.trim().trim_end_matches(|c: char| c.is_ascii_digit());
    let color = match mark.trim_end() {
        "##" | "#" | "X" | "x" | "XX" | "*" | "**" | "B" | "b" | "@" | "●" | "⚫" | "黒" => {
            Some(Color::Black)
        }
        "()" | "O" | "o" | "OO" | "W" | "w" | "○" | "◯" | "⚪" | "白" => Some(Color::White),
        "" => None,
        "." | ".." | "-" | "--" | "_" | "__" | "+" | "·" | "・" if mark == text.trim() => None,
        _ => return None,
    };
    let number = match &text.trim()[mark.len()..] {
        "" => None,
        digits => Some(digits.parse().ok()?).filter(|&number| number > 0),
    };
    Some(Cell { color, number })
}

/// The cells of the row with this number, which may stand at either end of a folded line.
/// `labels` is how many ends have it, once the first row has shown that.
fn row(line: &str, number: usize, labels: &mut Option<usize>) -> Option<Vec<Cell>> {
    let separator = [&BARS[..], &['\t'], &[','], &[';']]
        .into_iter()
        .find(|marks| line.matches(*marks).count() >= 7);
    let mut parts: Vec<&str> = match separator {
        Some(marks) => line.split(marks).take(11).collect(),
        None => line.split_whitespace().take(11).collect(),
    };
    let extra = *labels.get_or_insert(parts.len().saturating_sub(8));
    if separator.is_none() && [4, 5].contains(&number) && parts.len() == 6 + extra {
        // The centre is left blank.
        let middle = 3 + extra.min(1);
        parts.splice(middle..middle, ["", ""]);
    }
    let is_label = |part: &str| part.trim().is_empty() || part.trim().parse() == Ok(number);
    let inside = match parts[..] {
        _ if separator == Some(&BARS) && parts.len() != 8 + extra => return None,
        [first, .., last] if parts.len() == 10 && is_label(first) && is_label(last) => &parts[1..9],
        [first, ..] if parts.len() == 9 && is_label(first) => &parts[1..],
        [.., last] if parts.len() == 9 && is_label(last) => &parts[..8],
        _ if parts.len() == 8 => &parts[..],
        _ => return None,
    };
    inside.iter().map(|text| cell(text)).collect()
}

/// Whether a line is the rule between two rows.
fn is_rule(line: &str) -> bool {
    let drawn = |c: char| "-+=".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    line.trim().chars().all(|c| drawn(c) || c == '|') && line.trim().chars().count() > 8
}

impl Grid {
    /// The grid that starts at the line with this index for [`Lines::peek`].
    pub fn find(lines: &mut Lines, index: usize, rules: Rules) -> Option<Self> {
        let first = &lines.peek(index)?.text;
        if first.len() > 200 || first.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return None;
        }
        let is_barred = first.matches(BARS).count() >= 7;
        let (mut grid, mut labels) = (Self { cells: Vec::new(), height: 0 }, None);
        while grid.cells.len() < 64 && grid.height < TALLEST {
            let Some(line) = lines.peek(index + grid.height).map(|line| fold(&line.text)) else {
                break;
            };
            if !is_rule(&line) {
                let Some(cells) = row(&line, grid.cells.len() / 8 + 1, &mut labels) else { break };
                grid.cells.extend(cells);
            } else if grid.height == 0 {
                return None;
            }
            grid.height += 1;
        }
        let has_moves = grid.cells.iter().any(|cell| cell.number.is_some());
        if grid.cells.len() < 64 {
            // Bars show that it was meant for a grid, so its other rows are part of the damage.
            while is_barred
                && has_moves
                && grid.height < TALLEST
                && lines.peek(index + grid.height).is_some_and(|line| line.text.contains(BARS))
            {
                grid.height += 1;
            }
            return (is_barred && has_moves).then_some(grid);
        }
        // Eight lists of eight squares have numbers in the centre too.
        let is_game = |at: Square| match grid.cells[at.index()].number {
            Some(number) => rules != Rules::Othello && number <= 4,
            None => true,
        };
        (has_moves && (is_barred || SquareSet::CENTRE.into_iter().all(is_game))).then_some(grid)
    }

    /// The grid that stands beside a board, given what follows each of the board's rows.
    pub fn beside(margins: &[String]) -> Option<Self> {
        let rows = (1..)
            .zip(margins)
            .map(|(number, text)| row(&text[text.find(BARS)?..], number, &mut None));
        let cells: Vec<Cell> = rows.collect::<Option<Vec<_>>>()?.concat();
        cells.iter().any(|cell| cell.number.is_some()).then_some(Self { cells, height: 0 })
    }

    /// The game. `mover` is who starts it, if the text around the grid says.
    pub fn game(&self, rules: Rules, mover: Option<Color>) -> Result<Record, Fault> {
        if self.cells.len() < 64 {
            let number = self.cells.len() / 8 + 1;
            return Err(format!("row {number} of the grid does not have 8 cells, each a move's number, a disc or blank").into());
        }
        let squares = || SquareSet::ALL.into_iter().zip(&self.cells);
        let given = |color| -> SquareSet {
            let discs =
                squares().filter(|(_, cell)| cell.number.is_none() && cell.color == Some(color));
            discs.map(|(square, _)| square).collect()
        };
        let (black, white) = (given(Color::Black), given(Color::White));
        let mut moves: Vec<_> = squares()
            .filter_map(|(square, cell)| Some((cell.number?, square, cell.color)))
            .collect();
        moves.sort_by_key(|&(number, ..)| number);
        if (black | white).is_empty() {
            return replay(Position::start(rules), &moves);
        }
        if rules != Rules::Othello {
            return Err(classic_board());
        }
        let from = |side| {
            replay(
                Position::from_discs(black, white, side).map_err(|error| error.to_string())?,
                &moves,
            )
        };
        if let Some(side) = mover.or(moves.first().and_then(|first| first.2)) {
            return from(side);
        }
        let likelier = likely_mover(black, white);
        match (from(likelier), from(!likelier)) {
            (Ok(one), Ok(other)) if one.game.position() != other.game.position() => {
                Err("either side could have played the grid's first move; put a line such as `First move: Black` above it".into())
            }
            (Ok(record), _) | (_, Ok(record)) => Ok(record),
            (Err(cause), _) => Err(cause),
        }
    }
}

/// Plays moves that are sorted by their numbers, which may or may not count passes.
fn replay(start: Position, moves: &[(u8, Square, Option<Color>)]) -> Result<Record, Fault> {
    let mut record = Record::from(Game::from_position(start));
    // A diagram of a game's later part goes on with its numbers.
    let mut last = moves.first().filter(|_| record.is_set_up()).map_or(0, |first| first.0 - 1);
    for &(number, square, color) in moves {
        match number - last {
            0 => return Err(format!("the grid has two moves with the number {number}").into()),
            1 => {}
            2 if record.game.position().must_pass() => {}
            _ => return Err(format!("the grid has no move {}", last + 1).into()),
        }
        record.play(color, Move::Place(square))?;
        last = number;
    }
    Ok(record)
}
