//! The board in a terminal.

use montano_core::{Color, Position, Rules, Square, SquareSet};

const RESET: &str = "\x1b[0m";

/// What is drawn on a square, besides its disc.
pub enum Mark {
    /// Two characters around the disc.
    Around(char, char),
    /// Up to three characters on an empty square.
    Label(String),
    /// The same, made to stand out.
    Bright(String),
}

/// Draws boards in colour, or as plain lines.
#[derive(Clone, Copy)]
pub struct Painter {
    pub coloured: bool,
}

impl Painter {
    /// The board with its legal squares and the last move marked, and each side's discs below it.
    pub fn position(self, position: &Position, last: Option<Square>) -> String {
        let legal = position.legal_squares();
        let board = self.marked(position, |square| match square {
            _ if last == Some(square) => Some(Mark::Around('(', ')')),
            _ => legal.contains(square).then(|| Mark::Bright("+".to_owned())),
        });
        let count = |color: Color, symbol: &str| {
            let in_hand = position.discs_in_hand(color).map(|left| format!(" ({left} in hand)"));
            let symbol = if self.coloured { "" } else { symbol };
            format!(
                "{color}{symbol} {}{}",
                position.discs(color).len(),
                in_hand.unwrap_or_default()
            )
        };
        format!("{board}   {}, {}", count(Color::Black, " (X)"), count(Color::White, " (O)"))
    }

    /// Lines as black on white, so that `●` and `○` look right on a dark terminal too.
    pub fn on_paper(self, text: String) -> String {
        let printed = |line| format!("\x1b[48;5;255m\x1b[38;5;16m {line:42}{RESET}\n");
        if self.coloured { text.lines().map(printed).collect() } else { text }
    }

    /// The board with the caller's marks.
    pub fn marked(self, position: &Position, mark: impl Fn(Square) -> Option<Mark>) -> String {
        // Green or red-brown, and a darker shade of it.
        let (felt, shade) = if position.rules() == Rules::Othello { (28, 22) } else { (130, 52) };
        let cell = |square| {
            let (ink, plain, fancy) = match position.disc_at(square) {
                Some(Color::Black) => (16, 'X', '●'),
                Some(Color::White) => (231, 'O', '●'),
                None => (shade, '.', '·'),
            };
            let disc = if self.coloured { fancy } else { plain };
            let (ink, text) = match mark(square) {
                Some(Mark::Around(open, close)) => (ink, format!("{open}{disc}{close}")),
                Some(Mark::Label(label)) => (253, label),
                Some(Mark::Bright(label)) => (226, label),
                None => (ink, disc.to_string()),
            };
            if self.coloured { format!("\x1b[38;5;{ink}m{text:^3}") } else { format!("{text:^3}") }
        };
        let cells: Vec<String> = SquareSet::ALL.into_iter().map(cell).collect();
        let rows = (1..).zip(cells.chunks(8)).map(|(row, cells)| match cells.concat() {
            cells if self.coloured => format!(" {row} \x1b[48;5;{felt}m{cells}{RESET}\n"),
            cells => format!(" {row} {}\n", cells.trim_end()),
        });
        format!("    a  b  c  d  e  f  g  h\n{}", rows.collect::<String>())
    }
}
