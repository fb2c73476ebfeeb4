//! A board with row 8 first, `p` for Black, `P` for White and digits for empty squares.

use montano_core::{Color, Position};

use crate::error::{Fault, other_game};

pub(super) fn read(text: &str) -> Result<Position, Fault> {
    let mut fields = text.split_whitespace();
    let rows: Vec<&str> = fields.next().unwrap_or_default().split('/').rev().collect();
    let mut board = String::new();
    for (number, row) in (1..).zip(&rows) {
        for symbol in row.chars() {
            match symbol {
                'p' => board.push('X'),
                'P' => board.push('O'),
                '1'..='8' => board += &"-".repeat(symbol as usize - '0' as usize),
                _ if "nbrqk".contains(symbol.to_ascii_lowercase()) => {
                    return Err(other_game("chess"));
                }
                _ => {
                    return Err(format!(
                        "FEN: {symbol:?} is not a disc or a count of empty squares"
                    )
                    .into());
                }
            }
        }
        if rows.len() != 8 || board.len() != 8 * number {
            return Err("FEN: expected 8 rows of 8 squares".into());
        }
    }
    (board + fields.next().unwrap_or("b")).parse().map_err(|error| format!("FEN: {error}").into())
}

pub(super) fn write(position: &Position) -> String {
    let board = position.to_string().replace('X', "p").replace('O', "P");
    let counted = |row: &str| {
        (1..=8)
            .rev()
            .fold(row.to_owned(), |row, run| row.replace(&"-".repeat(run), &run.to_string()))
    };
    let rows: Vec<String> = (0..8).rev().map(|row| counted(&board[8 * row..][..8])).collect();
    format!(
        "{} {} - - 0 1",
        rows.join("/"),
        if position.to_move() == Color::Black { 'b' } else { 'w' }
    )
}
