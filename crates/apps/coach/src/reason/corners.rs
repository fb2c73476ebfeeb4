//! What a line wins outright: every disc, or a corner.

use montano_core::{Margin, Square, SquareSet};
use montano_mcts::heuristics::EDGES;

use super::{
    Reason,
    lines::{END, Lines},
};
use crate::words::later;

/// A corner that changes hands within this many turns is the point of the line.
const SOON: usize = 5;

pub(super) fn wipe_out(lines: &Lines) -> Option<Reason> {
    let Lines { own, other, played, .. } = lines;
    let is_wiped = lines.both(|line| {
        let end = line.last().after;
        end.discs(*own).is_empty() && end.result_for(*other) == Some(Margin::MAX)
    });
    let text = match played.0.len() - 1 {
        _ if is_wiped != (true, false) => return None,
        1 => format!("Lets {other} flip every disc with {}.", played.last().at),
        turns @ ..=SOON => format!("Lets {other} flip every disc, {}.", later(turns)),
        _ => return None,
    };
    Some(Reason::new("wipe-out", text))
}

pub(super) fn soon(lines: &Lines) -> Option<Reason> {
    within(lines, SOON)
}

/// Further on, either line is as likely to lose a corner, unless the move itself opened the way.
pub(super) fn opened(lines: &Lines) -> Option<Reason> {
    within(lines, END).filter(|reason| reason.kind == "beside-corner")
}

/// A corner that is lost within `turns`, and that no other corner pays for. If the lines end the
/// game, its two edges must also account for half of the loss: many a corner is given up for more.
fn within(lines: &Lines, turns: usize) -> Option<Reason> {
    let loss = lines.final_loss();
    let end = if loss.is_some() { END } else { lines.turns().max(1) };
    let is_lost = |&corner: &Square| {
        let edges = lines.lost_on(edges_at(corner), end);
        lines.lost_on(corner.into(), end) > 0
            && loss.map_or(edges > 0, |loss| edges >= (loss / 2).max(4))
    };
    let open = lines.start.board().empty_squares() & SquareSet::CORNERS;
    let lost = open.into_iter().filter(is_lost).filter_map(|corner| how(lines, corner));
    let (when, reason) = lost.min_by_key(|&(when, _)| when)?;
    (when <= turns && lines.lost_on(SquareSet::CORNERS, end) > 0).then_some(reason)
}

/// The turn at which `corner` is decided, and how.
fn how(lines: &Lines, corner: Square) -> Option<(usize, Reason)> {
    let Lines { own, other, played, best, .. } = lines;
    let (at, better) = (played.first().at, lines.better());
    let (when, kind, text) = match (played.turn_of(*other, corner), best.turn_of(*own, corner)) {
        (Some(1), _) => (1, "corner", format!("Gives up the corner {corner}.")),
        (_, Some(0)) => (0, "missed-corner", format!("Misses the corner {corner}.")),
        (Some(turns), _) if SquareSet::from(corner).neighbours().contains(at) => (
            turns,
            "beside-corner",
            format!("Plays next to the corner {corner}, which {other} gets {}.", later(turns)),
        ),
        (Some(turns), _) => (
            turns,
            "forced-corner",
            format!(
                "Loses the corner {corner}: {other} gets it {}, but not after {better}.",
                later(turns)
            ),
        ),
        (None, Some(turns)) => (
            turns,
            "forced-corner",
            format!("Misses {better}, which wins the corner {corner} {}.", later(turns)),
        ),
        (None, None) => return None,
    };
    Some((when, Reason::new(kind, text)))
}

fn edges_at(corner: Square) -> SquareSet {
    EDGES
        .into_iter()
        .filter(|at| at.row() == corner.row() || at.column() == corner.column())
        .collect()
}
