//! Tactics of the edges and the long diagonals.

use montano_core::{Position, Square, SquareSet};

use super::{Reason, lines::Lines};
use crate::tactics;

/// The search's answer counts as taking a chance if it does so within this many turns.
const SOON: usize = 3;

/// The best move is a `tactic`, or the reply is one that the best move does not allow. Gives who
/// plays it, and where.
fn either<T>(
    lines: &Lines,
    tactic: impl Fn(&Position, Square) -> Option<T>,
) -> Option<(&'static str, Square, T)> {
    if let Some(found) = tactic(&lines.start, lines.better()) {
        let is_missed = tactic(&lines.start, lines.at()).is_none();
        return is_missed.then_some(("best", lines.better(), found));
    }
    let (reply, (played, best)) = (lines.reply()?, lines.both(|line| *line.position()));
    let is_new = best.legal_squares().into_iter().all(|at| tactic(&best, at).is_none());
    Some(("reply", reply, tactic(&played, reply).filter(|_| is_new)?))
}

pub(super) fn stoner_trap(lines: &Lines) -> Option<Reason> {
    let (by, at, trap) = either(lines, tactics::stoner_trap)?;
    let squares: SquareSet = [at, trap.attack, trap.corner].into_iter().collect();
    let reason = Reason::new("stoner-trap", lines, squares).with("by", by);
    let reason = reason.with("square", at.to_string()).with("attack", trap.attack.to_string());
    Some(reason.with("corner", trap.corner.to_string()))
}

pub(super) fn diagonal(lines: &Lines) -> Option<Reason> {
    let (by, at, ()) =
        either(lines, |position, at| tactics::is_safe_x_square(position, at).then_some(()))?;
    let reason = Reason::new("diagonal", lines, tactics::diagonal(at)).with("by", by);
    Some(reason.with("square", at.to_string()))
}

pub(super) fn wedge(lines: &Lines) -> Option<Reason> {
    let wedge = |by, at: Square| {
        Reason::new("wedge", lines, at).with("by", by).with("square", at.to_string())
    };
    let theirs = tactics::gaps(&lines.start, lines.other);
    if theirs.contains(lines.better()) && !theirs.contains(lines.at()) {
        return Some(wedge("best", lines.better()));
    }
    let (played, best) = lines
        .both(|line| tactics::gaps(line.position(), lines.own) & line.position().legal_squares());
    let is_taken =
        |&at: &Square| lines.played.turn_of(lines.other, at).is_some_and(|turn| turn <= SOON);
    (played & !best).into_iter().find(is_taken).map(|at| wedge("reply", at))
}

pub(super) fn unbalanced(lines: &Lines) -> Option<Reason> {
    let mut made = tactics::unbalanced_edges(lines.played.position(), lines.own);
    let discs = made.find(|discs| discs.contains(lines.at()))?;
    let (played, best) =
        lines.both(|line| tactics::unbalanced_edges(line.position(), lines.own).count());
    let ends = [discs.first()?, discs.into_iter().last()?].map(|at| at.to_string());
    (played > best)
        .then(|| Reason::new("unbalanced-edge", lines, discs).with("edge", ends.join("–")))
}
