//! Why one move is worse than another, in a player's terms.
//!
//! An idea is something that the board shows after the move played and not after the best one. It
//! rests on the search's lines as little as it can, because a deeper search would change them. Where
//! no idea holds, the reason says that only the line shows it.

mod corners;
mod edges;
mod lines;
mod middle;
mod parity;

use std::fmt;

use montano_core::{Move, Position, SquareSet};
use montano_messages::{Message, Value, message};

use self::lines::Lines;
use crate::words::side;

/// The ideas, the plainest first. The first that holds is the reason.
const IDEAS: [fn(&Lines) -> Option<Reason>; 16] = [
    corners::wipe_out,
    corners::given,
    corners::missed,
    corners::x_square,
    corners::forced,
    edges::stoner_trap,
    edges::wedge,
    edges::unbalanced,
    corners::c_square,
    edges::diagonal,
    parity::region,
    parity::last_move,
    parity::swindle,
    middle::access,
    middle::tempo,
    middle::wall,
];

/// What is wrong with a move. As text it is a sentence in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    kind: &'static str,
    message: Message,
    squares: SquareSet,
}

impl Reason {
    /// What is wrong with the first move of `played`, beside that of `best`. Each goes on with the
    /// best play after it, passes included, and counts as far as it is legal.
    pub fn of_lines(position: &Position, played: &[Move], best: &[Move]) -> Self {
        let lines = Lines::new(position, played, best).filter(|it| it.at() != it.better());
        let idea = lines.and_then(|lines| IDEAS.iter().find_map(|idea| idea(&lines)));
        idea.unwrap_or_else(|| Self::search(best.first().copied().unwrap_or(Move::Pass)))
    }

    /// The reason that names no idea.
    pub(crate) fn search(best: Move) -> Self {
        let message = message!("reason-search", best = best.to_string());
        Self { kind: "search", message, squares: SquareSet::EMPTY }
    }

    /// A reason against the move of `lines`, which speaks of these `squares`.
    fn new(kind: &'static str, lines: &Lines, squares: impl Into<SquareSet>) -> Self {
        let message = message!(
            format!("reason-{kind}"),
            side = side(lines.own),
            move = lines.at().to_string(),
            best = lines.better().to_string(),
        );
        Self { kind, message, squares: squares.into() }
    }

    fn with(self, name: &str, value: impl Into<Value>) -> Self {
        Self { message: self.message.with(name, value), ..self }
    }

    /// A word for programs, such as `corner`, `wedge` or `parity`, and `search` if the line is the only
    /// reason. Later releases may add more.
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// Its sentence, in no language yet.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// The squares that it speaks of.
    pub fn squares(&self) -> SquareSet {
        self.squares
    }

    /// The lesson that teaches its idea, and the step there, from 1.
    pub fn lesson(&self) -> Option<(&'static str, usize)> {
        Some(match self.kind {
            "wipe-out" => ("flips", 2),
            "corner" => ("corners", 3),
            "missed-corner" => ("corners", 2),
            "forced-corner" => ("mobility", 3),
            "x-square" => ("edge-tactics", 1),
            "c-square" => ("edge-tactics", 2),
            "diagonal" => ("edge-tactics", 3),
            "unbalanced-edge" => ("edge-tactics", 4),
            "stoner-trap" => ("edge-tactics", 5),
            "wedge" => ("edges", 3),
            "access" => ("mobility", 1),
            "frontier" => ("mobility", 2),
            "tempo" => ("tempo", 1),
            "parity" | "last-move" | "swindle" => ("tempo", 3),
            _ => return None,
        })
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}
