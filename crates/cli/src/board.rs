//! The board in a terminal.

use montano_core::{Color, Position, Rules, Square};

const RESET: &str = "\x1b[0m";

/// The board with its legal squares and the last move marked: in colour, or as plain lines.
pub fn draw(position: &Position, last: Option<Square>, coloured: bool) -> String {
    let felt = if position.rules() == Rules::Othello { "\x1b[48;5;28m" } else { "\x1b[48;5;94m" };
    let legal = position.legal_squares();
    let mut text = "    a  b  c  d  e  f  g  h\n".to_owned();
    for row in 0..8 {
        text += &format!(" {} {}", row + 1, if coloured { felt } else { "" });
        for square in (0..8).filter_map(|column| Square::at(column, row)) {
            let (plain, ink, fancy) = match position.disc_at(square) {
                Some(Color::Black) => ('X', 16, '●'),
                Some(Color::White) => ('O', 231, '●'),
                None if legal.contains(square) => ('+', 226, '+'),
                None => ('.', 22, '·'),
            };
            let (open, close) = if last == Some(square) { ('(', ')') } else { (' ', ' ') };
            text += &if coloured {
                format!("\x1b[38;5;{ink}m{open}{fancy}{close}")
            } else {
                format!("{open}{plain}{close}")
            };
        }
        text = format!(
            "{}{}\n",
            if coloured { &text } else { text.trim_end() },
            if coloured { RESET } else { "" }
        );
    }
    let count = |color: Color, symbol: &str| {
        let in_hand = position.discs_in_hand(color).map(|left| format!(" ({left} in hand)"));
        let symbol = if coloured { "" } else { symbol };
        format!("{color}{symbol} {}{}", position.discs(color).len(), in_hand.unwrap_or_default())
    };
    format!("{text}   {}, {}", count(Color::Black, " (X)"), count(Color::White, " (O)"))
}
