//! Corners, and the squares next to them.

use montano_core::{Position, Square, SquareSet};
use montano_mcts::heuristics::{self, EDGES, after, must_give_corner, open_corners};

use super::{Reason, lines::Lines};
use crate::tactics::{C_SQUARES, X_SQUARES, empty_corner_at};

/// With this many empty squares, a square next to a corner is a fault in itself. Later it is often
/// right, and counts only if the line loses that corner.
const EARLY: u32 = 28;

pub(super) fn wipe_out(lines: &Lines) -> Option<Reason> {
    let takes_all = |position: &Position| {
        let all = position.board().opponent;
        position.legal_squares().into_iter().find(|&at| heuristics::flips(position, at) == all)
    };
    let (reply, after_best) = lines.both(|line| takes_all(line.position()));
    let reply = reply.filter(|_| after_best.is_none())?;
    Some(Reason::new("wipe-out", lines, reply).with("reply", reply.to_string()))
}

/// The opponent can take a corner at once, which it cannot after the best move.
pub(super) fn given(lines: &Lines) -> Option<Reason> {
    let (played, best) = lines.both(|line| open_corners(line.position()));
    let corner = (played & !best & !SquareSet::from(lines.better())).first()?;
    Some(at_corner("corner", lines, corner))
}

pub(super) fn missed(lines: &Lines) -> Option<Reason> {
    let corner = Some(lines.better()).filter(|&at| SquareSet::CORNERS.contains(at))?;
    let played = match lines.at() {
        at if SquareSet::CORNERS.contains(at) => "corner",
        at if is_open(lines, at, X_SQUARES) => "x-square",
        _ => "other",
    };
    Some(at_corner("missed-corner", lines, corner).with("played", played))
}

/// One side has a move after which every answer gives it a corner.
pub(super) fn forced(lines: &Lines) -> Option<Reason> {
    let wins =
        |position: &Position| must_give_corner(position) && open_corners(position).is_empty();
    let had_none = open_corners(&lines.start).is_empty();
    let (played, best) = lines.both(|line| wins(line.position()));
    if had_none && best && !played && lines.best.takes_corner(lines.own, 2) {
        return Some(Reason::new("forced-corner", lines, lines.better()).with("by", "best"));
    }
    let forces =
        |position: &Position, at| open_corners(position).is_empty() && wins(&after(position, at));
    let (played, best) = lines.both(|line| *line.position());
    let reply = lines.reply().filter(|&at| forces(&played, at))?;
    let is_new = !best.legal_squares().into_iter().any(|at| forces(&best, at));
    let reason = Reason::new("forced-corner", lines, reply).with("reply", reply.to_string());
    (is_new && lines.played.takes_corner(lines.other, 3)).then(|| reason.with("by", "reply"))
}

pub(super) fn x_square(lines: &Lines) -> Option<Reason> {
    let corner = beside(lines, X_SQUARES)?;
    let is_early = lines.start.empties() >= EARLY;
    let reason = at_corner("x-square", lines, corner);
    (is_early || loses(lines, corner))
        .then(|| reason.with("when", if is_early { "early" } else { "late" }))
}

/// A C-square is common and sound beside one's own discs. Alone, it offers a wedge or the corner.
pub(super) fn c_square(lines: &Lines) -> Option<Reason> {
    let corner = beside(lines, C_SQUARES)?;
    let neighbours = SquareSet::from(lines.at()).neighbours() & EDGES & !C_SQUARES;
    let is_alone = (neighbours & lines.played.position().discs(lines.own)).is_empty();
    let is_fault =
        if lines.start.empties() >= EARLY { is_alone } else { is_alone && loses(lines, corner) };
    is_fault.then(|| at_corner("c-square", lines, corner))
}

fn is_open(lines: &Lines, square: Square, kind: SquareSet) -> bool {
    kind.contains(square) && empty_corner_at(&lines.start, square).is_some()
}

/// The empty corner next to the move played, if that is such a square and the best move is not.
fn beside(lines: &Lines, kind: SquareSet) -> Option<Square> {
    let is_fault = is_open(lines, lines.at(), kind) && !is_open(lines, lines.better(), kind);
    empty_corner_at(&lines.start, lines.at()).filter(|_| is_fault)
}

/// Whether the opponent gets `corner` in the line played, and not in the best one.
fn loses(lines: &Lines, corner: Square) -> bool {
    lines.both(|line| line.turn_of(lines.other, corner).is_some()) == (true, false)
}

fn at_corner(kind: &'static str, lines: &Lines, corner: Square) -> Reason {
    Reason::new(kind, lines, corner).with("corner", corner.to_string())
}
