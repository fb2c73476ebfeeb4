//! Notes from the pieces of a PGN or SGF game. A damaged variation costs only itself.

use std::collections::BTreeSet;

use montano_core::{Game, Move};

use crate::{
    error::quoted,
    notes::{MoveTree, Notes, NotesError},
    warnings::Warnings,
};

const CUT: &str = "so the rest of that side line is left out";
const PAST_LIMIT: &str = "so what is past that is left out";

pub(crate) enum Piece {
    /// A variation that stands in place of the move before it, as in PGN.
    Instead,
    /// A variation that goes on after the move before it, as in SGF.
    Onward,
    /// The end of either.
    Close,
    Move(Move),
    /// What stands where a move should.
    Unknown(String),
    Comment(String),
}

#[derive(Default)]
pub(crate) struct Pieces {
    /// A game's pieces in the file's order, each with its line.
    all: Vec<(u64, Piece)>,
    /// The kinds of notes that no piece stands for.
    pub unread: BTreeSet<&'static str>,
}

/// How far a line of play has come.
#[derive(Clone, Copy, Default)]
struct Cursor {
    node: usize,
    /// The node before the last move.
    before: usize,
    is_broken: bool,
}

impl Pieces {
    pub fn add(&mut self, line: u64, piece: Piece) {
        self.all.push((line, piece));
    }

    /// The notes on `game`, which the same pieces have as their main line.
    pub fn into_notes(self, game: &Game, warnings: &mut Warnings) -> Notes {
        let (mut tree, mut cursor, mut outer) =
            (MoveTree::new(game), Cursor::default(), Vec::new());
        // The comments that open a variation, which are about its first move.
        let mut opening: Option<Vec<String>> = None;
        let mut limits_met = Vec::new();
        for (line, piece) in self.all {
            let mut tell = |error: NotesError| match error {
                NotesError::Illegal(_) => warnings.add(format_args!("line {line}: {error},"), CUT),
                _ if limits_met.contains(&error) => {}
                _ => {
                    warnings.add(format_args!("line {line}: {error},"), PAST_LIMIT);
                    limits_met.push(error);
                }
            };
            let mut comments = Vec::new();
            match piece {
                Piece::Instead => {
                    outer.push(cursor);
                    (cursor.node, opening) = (cursor.before, Some(Vec::new()));
                }
                Piece::Onward => outer.push(cursor),
                Piece::Close => (cursor, opening) = (outer.pop().unwrap_or(cursor), None),
                _ if cursor.is_broken => {}
                Piece::Move(Move::Pass) => cursor.before = cursor.node,
                Piece::Move(Move::Place(square)) => match tree.play(cursor.node, square) {
                    Ok(node) => {
                        (cursor.before, cursor.node) = (cursor.node, node);
                        comments = opening.take().unwrap_or_default();
                    }
                    Err(error) => {
                        tell(error);
                        cursor.is_broken = true;
                    }
                },
                Piece::Unknown(word) => {
                    warnings
                        .add(format_args!("line {line}: {} is not a move,", quoted(&word)), CUT);
                    cursor.is_broken = true;
                    continue;
                }
                Piece::Comment(text) => opening.as_mut().unwrap_or(&mut comments).push(text),
            }
            for text in comments {
                tree.comment(cursor.node, &text).unwrap_or_else(&mut tell);
            }
        }
        tree.into_notes()
    }
}
