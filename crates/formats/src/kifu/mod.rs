//! The diagram of a game: each move as a numbered disc in the colour of the side that played it.

mod caption;
#[cfg(feature = "png")]
mod png;

use std::fmt::Write;

use montano_core::{Color, Game, Rules, Square, SquareSet};

use self::caption::captions;
#[cfg(feature = "png")]
pub use self::png::png;
use crate::{Record, escape_markup, one_line};

const CELL: u32 = 48;
/// Room for the coordinates.
const EDGE: u32 = 28;
const WIDTH: u32 = 8 * CELL + 2 * EDGE;
const CAPTION_SIZE: u32 = 14;
const CAPTION_LINE: u32 = 22;

fn centre(square: Square) -> (u32, u32) {
    let along = |cells: u8| EDGE + CELL * u32::from(cells) + CELL / 2;
    (along(square.column()), along(square.row()))
}

/// The diagram as an `<svg>` element, which is also a whole file.
pub fn svg(record: &Record) -> String {
    let (start, captions) = (record.game.start(), captions(record));
    let height = WIDTH + CAPTION_LINE * captions.len() as u32;
    let (side, othello) = (8 * CELL, start.rules() == Rules::Othello);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} {height}\" width=\"{WIDTH}\" \
         height=\"{height}\" role=\"img\" font-family=\"DejaVu Sans, Verdana, sans-serif\" text-anchor=\"middle\">\n\
         <title>Kifu: {}</title>\n<rect width=\"{WIDTH}\" height=\"{height}\" fill=\"#fff\"/>\n\
         <rect x=\"{EDGE}\" y=\"{EDGE}\" width=\"{side}\" height=\"{side}\" fill=\"{}\"/>\n",
        record.game.transcript(),
        if othello { "#2e8b57" } else { "#a0522d" },
    );
    let mut add =
        |element: std::fmt::Arguments| writeln!(svg, "{element}").expect("a string takes all");

    let grid: String = (0..=8)
        .map(|line| EDGE + line * CELL)
        .map(|at| format!("M{EDGE} {at}h{side}M{at} {EDGE}v{side}"))
        .collect();
    add(format_args!("<path d=\"{grid}\" stroke=\"#1b1b1b\" stroke-linecap=\"square\"/>"));
    for (x, y) in [(2, 2), (2, 6), (6, 2), (6, 6)].into_iter().filter(|_| othello) {
        add(format_args!(
            "<circle cx=\"{}\" cy=\"{}\" r=\"3\" fill=\"#1b1b1b\"/>",
            EDGE + x * CELL,
            EDGE + y * CELL
        ));
    }
    for (index, letter) in (0..).zip('a'..='h') {
        let at = EDGE + index * CELL + CELL / 2;
        add(format_args!(
            "<text x=\"{at}\" y=\"{}\" font-size=\"14\" fill=\"#555\">{letter}</text>",
            EDGE - 9
        ));
        add(format_args!(
            "<text x=\"{}\" y=\"{}\" font-size=\"14\" fill=\"#555\">{}</text>",
            EDGE / 2,
            at + 5,
            index + 1
        ));
    }

    for (square, color, number) in discs(&record.game) {
        let ((x, y), (fill, ink)) = (
            centre(square),
            if color == Color::Black { ("#111", "#fff") } else { ("#fff", "#111") },
        );
        add(format_args!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"20\" fill=\"{fill}\" stroke=\"#111\"/>"
        ));
        if let Some(number) = number {
            add(format_args!(
                "<text x=\"{x}\" y=\"{}\" font-size=\"19\" fill=\"{ink}\">{number}</text>",
                y + 7
            ));
        }
    }
    for (line, caption) in (0..).zip(&captions) {
        let (x, y) = (WIDTH / 2, WIDTH - 3 + line * CAPTION_LINE);
        add(format_args!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{CAPTION_SIZE}\" fill=\"#111\">{}</text>",
            escape_markup(caption)
        ));
    }
    svg + "</svg>\n"
}

/// Each disc in the colour that it was put down in, with the number of its move if it had one.
fn discs(game: &Game) -> impl Iterator<Item = (Square, Color, Option<u32>)> {
    let given = SquareSet::ALL
        .into_iter()
        .filter_map(|square| Some((square, game.start().disc_at(square)?, None)));
    let played =
        game.plies().filter_map(|(position, played)| Some((played.square()?, position.to_move())));
    given.chain((1..).zip(played).map(|(number, (square, color))| (square, color, Some(number))))
}

/// The diagram as lines of text. Black's moves are `●` and a number, and White's `○`.
pub fn text(record: &Record) -> String {
    let mut cells = vec![" ·  ".to_owned(); 64];
    for (square, color, number) in discs(&record.game) {
        let disc = if color == Color::Black { '●' } else { '○' };
        let number = number.map(|number| number.to_string()).unwrap_or_default();
        cells[square.index()] = format!(" {disc}{number:2}");
    }
    let heading: String = ('a'..='h').map(|letter| format!(" {letter}   ")).collect();
    let rows = (1..).zip(cells.chunks(8)).map(|(row, cells)| format!("{row} {}", cells.join(" ")));
    let captions = captions(record).into_iter().map(|caption| format!("   {}", one_line(&caption)));
    let lines = [format!("  {heading}")].into_iter().chain(rows).chain(captions);
    lines.map(|line| format!("{}\n", line.trim_end())).collect()
}
