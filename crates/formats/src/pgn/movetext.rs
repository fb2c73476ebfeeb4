//! The moves of a PGN game, apart from its comments and variations.

use crate::{
    error::Fault,
    fold,
    lines::Lines,
    moves::{Token, next_token, tokens},
    note_reader::{Piece, Pieces},
    tree::Tree,
};

/// Gathers the pieces of a game's notes, if they are wanted.
struct Gatherer<'a> {
    pieces: Option<&'a mut Pieces>,
    line: u64,
    /// The moves or the comment since the last piece.
    text: String,
    /// The lines so far of a comment after `;`, which the next line may go on with.
    warning: Option<String>,
}

impl Gatherer<'_> {
    fn push(&mut self, c: char) {
        if self.pieces.is_some() {
            self.text.push(c);
        }
    }

    fn add(&mut self, piece: Piece) {
        let Some(pieces) = &mut self.pieces else { return };
        if let Some(warning) = self.warning.take() {
            pieces.add(self.line, Piece::Comment(warning));
        }
        pieces.add(self.line, piece);
    }

    fn end_moves(&mut self) {
        let text = fold(&std::mem::take(&mut self.text)).into_owned();
        if let Some(pieces) = self.pieces.as_mut().filter(|_| text.contains(['$', '!', '?'])) {
            pieces.unread.insert("glyphs");
        }
        let text = text.replace('$', " ");
        let mut rest = text.as_str();
        while let Some((token, from, after)) = next_token(rest) {
            match token {
                Token::Move(played) => self.add(Piece::Move(played)),
                Token::Word => {
                    self.add(Piece::Unknown(from[..from.len() - after.len()].to_owned()))
                }
                _ => {}
            }
            rest = after;
        }
    }

    fn end_comment(&mut self) {
        let text = std::mem::take(&mut self.text);
        self.add(Piece::Comment(text));
    }

    fn add_warning(&mut self, text: &str) {
        self.end_moves();
        self.warning.get_or_insert_default().extend([text, "\n"]);
    }
}

/// The lines of the game's own moves, up to the next game. `pieces` gets the notes.
pub(super) fn read(
    lines: &mut Lines,
    pieces: Option<&mut Pieces>,
) -> Result<Vec<(u64, String)>, Fault> {
    let (mut all, mut in_comment, mut variations) = (Vec::new(), false, 0_usize);
    let mut notes = Gatherer { pieces, line: 0, text: String::new(), warning: None };
    loop {
        // A comment keeps its indents and its blank lines.
        if !in_comment {
            lines.next_text()?;
        }
        lines.rest()?;
        notes.line = lines.number();
        let Some(rest) = lines.rest()? else { break };
        if !in_comment
            && (Tree::start_in(rest).is_some_and(|at| rest[at..].starts_with("(;"))
                || rest.starts_with("{\""))
        {
            break;
        }
        let (mut kept, mut next_game) = (String::new(), None);
        for (at, c) in rest.char_indices() {
            match c {
                '}' if in_comment => {
                    in_comment = false;
                    notes.end_comment();
                }
                _ if in_comment => notes.push(c),
                '{' => {
                    in_comment = true;
                    notes.end_moves();
                }
                ';' => {
                    notes.add_warning(&rest[at + 1..]);
                    break;
                }
                '%' | '#' => break,
                '[' => {
                    next_game = Some(at);
                    break;
                }
                '(' => {
                    variations += 1;
                    notes.end_moves();
                    notes.add(Piece::Instead);
                }
                ')' => {
                    variations = variations.saturating_sub(1);
                    notes.end_moves();
                    notes.add(Piece::Close);
                }
                // A glyph such as `$2` is then a number, which is skipped.
                '$' => {
                    kept.push(' ');
                    notes.push(c);
                }
                _ => {
                    kept.extend((variations == 0).then_some(c));
                    notes.push(c);
                }
            }
        }
        if in_comment {
            notes.push('\n')
        } else {
            notes.end_moves()
        }
        let kept = fold(&kept).into_owned();
        let has_result = matches!(tokens(&kept).last(), Some(Token::Result(_)));
        all.push((lines.number(), kept));
        if let Some(at) = next_game {
            lines.advance(at);
            break;
        }
        lines.finish_line();
        if has_result && !in_comment {
            break;
        }
    }
    notes.end_comment();
    match (in_comment, variations) {
        (false, 0) => Ok(all),
        (true, _) => Err("a comment does not end with `}`".into()),
        (false, _) => Err("a variation does not end with `)`".into()),
    }
}
