//! A position as one line of text: 64 squares from a1 to h8, then the mover.

use std::{fmt, str::FromStr};

use crate::{Color, Position, SquareSet};

/// Text that is not a board and a mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseObfError {
    /// A character that stands for no disc and no empty square.
    #[error("{0:?} is not a disc (X or O) or an empty square (-)")]
    Symbol(char),
    /// Too few or too many symbols.
    #[error("expected 64 squares and the side to move, found {0} symbols")]
    Length(usize),
    /// The last symbol is not a colour.
    #[error("the side to move must be X or O")]
    Mover,
}

fn color_of(symbol: char) -> Result<Option<Color>, ParseObfError> {
    match symbol.to_ascii_uppercase() {
        'X' | '*' | 'B' | '●' => Ok(Some(Color::Black)),
        'O' | '0' | 'W' | '○' => Ok(Some(Color::White)),
        '-' | '.' | '_' => Ok(None),
        _ => Err(ParseObfError::Symbol(symbol)),
    }
}

impl FromStr for Position {
    type Err = ParseObfError;

    /// Reads a position under Othello rules. Black is `X`, `*` or `B`, White is `O` or `W`, and
    /// an empty square is `-` or `.`, in either case. White space is ignored.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
        let colors = symbols.map(color_of).collect::<Result<Vec<_>, _>>()?;
        if colors.len() != 65 {
            return Err(ParseObfError::Length(colors.len()));
        }
        let discs = |color| {
            SquareSet::ALL.into_iter().filter(|at| colors[at.index()] == Some(color)).collect()
        };
        let mover = colors[64].ok_or(ParseObfError::Mover)?;
        Ok(Self::from_discs(discs(Color::Black), discs(Color::White), mover)
            .expect("each square has one colour"))
    }
}

impl fmt::Display for Position {
    /// The OBF board and mover.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |disc| match disc {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '-',
        };
        let board: String = SquareSet::ALL.into_iter().map(|at| symbol(self.disc_at(at))).collect();
        write!(f, "{board} {}", symbol(Some(self.to_move())))
    }
}
