//! The syntax that GGF and SGF share: `(;`, then `NAME[value]` properties, then `)`.

use crate::{
    error::{Fault, too_large},
    lines::Lines,
};

/// The deepest that variations may nest.
const MAX_DEPTH: u32 = 256;

#[derive(Clone)]
pub(crate) struct Property {
    pub name: String,
    pub value: String,
    pub line: u64,
}

/// A part of a game with all its variations.
pub(crate) enum Part {
    Open,
    Close,
    /// The start of a node.
    Node,
    Property(Property),
}

/// The properties of a game's main line, in order. One with several values is repeated.
pub(crate) struct Tree(pub Vec<Property>);

impl Tree {
    /// Where a game starts in a line, after the count of games that GGF archives put first.
    pub fn start_in(line: &str) -> Option<usize> {
        let rest = line.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
        let inside = rest.strip_prefix('(')?.trim_start();
        (inside.is_empty() || inside.starts_with(';')).then_some(line.len() - rest.len())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.0.iter().find(|property| property.name.eq_ignore_ascii_case(name));
        found.map(|property| property.value.trim())
    }

    /// SGF gives the game as a number. GGF gives it by name, and has a board.
    pub fn is_ggf(&self) -> bool {
        match self.get("GM") {
            Some(game) => game.parse::<u32>().is_err(),
            None => self.get("BO").or(self.get("TY")).is_some(),
        }
    }

    /// Reads from `(` to its `)`. `whole` gets the variations too.
    pub fn read(lines: &mut Lines, mut whole: Option<&mut Vec<Part>>) -> Result<Self, Fault> {
        let (mut tree, mut name, mut name_ended) = (Self(Vec::new()), String::new(), false);
        // The main line is the first variation at each branch, so it ends at the first `)`.
        let (mut depth, mut main_line, mut escapes) = (0, true, true);
        loop {
            let next = lines.next_char()?.ok_or("the game does not end with `)`")?;
            match (&mut whole, next) {
                (Some(whole), '(') => whole.push(Part::Open),
                (Some(whole), ')') => whole.push(Part::Close),
                (Some(whole), ';') => whole.push(Part::Node),
                _ => {}
            }
            match next {
                '(' if depth == MAX_DEPTH => {
                    let cause = format!("variations nest more than {MAX_DEPTH} deep");
                    return Err(too_large(lines.number(), &cause));
                }
                // GGF has no variations, so this is the next game.
                '(' if !escapes => {
                    lines.step_back('(');
                    return Err("the game does not end with `;)`".into());
                }
                '(' => depth += 1,
                ')' if depth <= 1 => return Ok(tree),
                ')' => (depth, main_line) = (depth - 1, false),
                '[' => {
                    let (line, value) = (lines.number(), read_value(lines, escapes)?);
                    escapes &= name != "GM" || value.trim().parse::<u32>().is_ok();
                    let property = Property { name: name.clone(), value, line };
                    if let Some(whole) = &mut whole {
                        whole.push(Part::Property(property.clone()));
                    }
                    if main_line {
                        tree.0.push(property);
                    }
                    name_ended = true;
                }
                letter if letter.is_ascii_alphabetic() => {
                    if std::mem::take(&mut name_ended) {
                        name.clear();
                    }
                    // No property that is read has a longer name.
                    if name.len() < 8 {
                        name.push(letter.to_ascii_uppercase());
                    }
                }
                _ => name_ended = true,
            }
        }
    }
}

fn read_value(lines: &mut Lines, escapes: bool) -> Result<String, Fault> {
    let mut value = String::new();
    loop {
        match lines.next_char()?.ok_or("a value does not end with `]`")? {
            ']' => return Ok(value),
            '\\' if escapes => value.extend(lines.next_char()?.filter(|&c| c != '\n')),
            c => value.push(c),
        }
    }
}
