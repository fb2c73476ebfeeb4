//! A game's moves with its notes, as PGN and as SGF.
//!
//! Both take the first line for the game. So a variation that goes on after the game's last move is
//! written as one that repeats that move, and reading joins the two again.

use montano_core::Square;

use crate::{
    Record,
    ggf::initial,
    notes::{MoveTree, NotesError},
    sgf_values::{escaped, point},
};

/// Lines are broken before they pass this many bytes, except in a comment.
const WIDTH: usize = 79;

/// A move to write, and whether it is the repeat of the game's last.
#[derive(Clone, Copy)]
struct Step {
    node: usize,
    is_repeat: bool,
}

struct Text<'a> {
    tree: &'a MoveTree,
    text: String,
}

/// The moves of `record`, up to its result.
pub(crate) fn pgn(record: &Record) -> Result<String, NotesError> {
    let tree = MoveTree::with_notes(&record.game, &record.notes)?.0;
    let mut written = Text { tree: &tree, text: String::new() };
    let start = Step { node: 0, is_repeat: false };
    written.pgn_comment(start);
    written.pgn_after(start, true);
    if tree.end() == 0 {
        written.pgn_variations(&written.steps_after(Step { is_repeat: true, ..start }));
    }
    Ok(written.text)
}

/// The root's comment and the nodes of `record`, up to its last `)`.
pub(crate) fn sgf(record: &Record) -> Result<String, NotesError> {
    let tree = MoveTree::with_notes(&record.game, &record.notes)?.0;
    let mut written = Text { tree: &tree, text: String::new() };
    let start = Step { node: 0, is_repeat: false };
    written.sgf_comment(start);
    written.text.push('\n');
    if tree.end() == 0 && tree.nodes.len() > 1 {
        written.text += "(;)(;";
        written.sgf_after(Step { is_repeat: true, ..start });
        written.text.push(')');
    }
    written.sgf_after(start);
    Ok(written.text)
}

impl Text<'_> {
    /// The moves that may follow `step`, the main one first.
    fn steps_after(&self, Step { node, is_repeat }: Step) -> Vec<Step> {
        let end = self.tree.end();
        if node == end && !is_repeat {
            return Vec::new();
        }
        let children = &self.tree.nodes[node].children;
        let goes_on = children.contains(&end) && !self.tree.nodes[end].children.is_empty();
        let steps = children.iter().map(|&node| Step { node, is_repeat: false });
        steps.chain(goes_on.then_some(Step { node: end, is_repeat: true })).collect()
    }

    fn origin(&self, step: Step) -> (usize, Square) {
        self.tree.nodes[step.node].origin.expect("a move has a position before it")
    }

    fn comment(&self, step: Step) -> Option<String> {
        let comment = &self.tree.nodes[step.node].comment;
        (!step.is_repeat && !comment.is_empty()).then(|| comment.clone())
    }

    /// Adds `word` after `gap`, or on a new line.
    fn add(&mut self, gap: &str, word: &str) {
        let column = self.text.len() - self.text.rfind('\n').map_or(0, |at| at + 1);
        if column > 0 && !self.text.ends_with('(') {
            self.text += if column + gap.len() + word.len() > WIDTH { "\n" } else { gap };
        }
        self.text += word;
    }

    /// The line that follows `step`. White's move has a number only after an `interruption`.
    fn pgn_after(&mut self, mut step: Step, mut interruption: bool) {
        while let [next, others @ ..] = &self.steps_after(step)[..] {
            if self.tree.nodes[step.node].position.must_pass() {
                self.pgn_move(self.tree.nodes[step.node].moves, "--", interruption);
                interruption = false;
            }
            interruption = self.pgn_step(*next, interruption) || !others.is_empty();
            self.pgn_variations(others);
            step = *next;
        }
    }

    fn pgn_variations(&mut self, firsts: &[Step]) {
        for &first in firsts {
            self.add(" ", "(");
            let interruption = self.pgn_step(first, true);
            self.pgn_after(first, interruption);
            self.text.push(')');
        }
    }

    /// Returns whether it has a comment.
    fn pgn_step(&mut self, step: Step, interruption: bool) -> bool {
        let square = self.origin(step).1.to_string();
        self.pgn_move(self.tree.nodes[step.node].moves - 1, &square, interruption);
        self.pgn_comment(step)
    }

    fn pgn_move(&mut self, index: usize, name: &str, interruption: bool) {
        let number = index / 2 + 1;
        match (index % 2, interruption) {
            (0, _) => self.add(" ", &format!("{number}. {name}")),
            (_, true) => self.add(" ", &format!("{number}... {name}")),
            (_, false) => self.add(" ", name),
        }
    }

    /// Returns whether there is one.
    fn pgn_comment(&mut self, step: Step) -> bool {
        let Some(comment) = self.comment(step) else { return false };
        if comment.contains('}') {
            // Braces have no escape, but a comment may also run from `;` to the end of its line.
            // The empty one keeps such a line from being taken for part of the tags.
            self.add(" ", &format!("{{}} ;{}\n", comment.replace('\n', "\n;")));
        } else {
            self.add(" ", &format!("{{ {comment} }}"));
        }
        true
    }

    fn sgf_after(&mut self, step: Step) {
        let steps = self.steps_after(step);
        let (open, close) = if steps.len() > 1 { ("(", ")") } else { ("", "") };
        for next in steps {
            let (before, square) = self.origin(next);
            let mover = initial(self.tree.nodes[before].after_pass().to_move());
            self.add("", &format!("{open};{mover}{}", point(square)));
            self.sgf_comment(next);
            self.sgf_after(next);
            self.text += close;
        }
    }

    fn sgf_comment(&mut self, step: Step) {
        if let Some(comment) = self.comment(step) {
            self.text += &format!("C[{}]", escaped(&comment));
        }
    }
}
