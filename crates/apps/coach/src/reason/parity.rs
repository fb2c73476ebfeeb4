//! Who has the last move, from two lines that are played to the end.

use montano_core::{Color, SquareSet};
use montano_mcts::heuristics;

use super::{Reason, lines::Lines};

/// With more empty squares, who moves last is too far off to blame.
const MAX_EMPTIES: u32 = 16;
/// A larger region is no longer counted by eye.
const MAX_REGION: u32 = 6;

/// Whether the opponent plays last on `squares` in the line played, and the player in the best line.
fn is_lost(lines: &Lines, squares: SquareSet) -> bool {
    let last = lines.both(|line| -> Option<Color> {
        let whole = Some(line).filter(|line| line.last().after.is_over())?;
        whole.0.iter().rfind(|step| squares.contains(step.at)).map(|step| step.by())
    });
    lines.start.empties() <= MAX_EMPTIES && last == (Some(lines.other), Some(lines.own))
}

/// The move enters an even region, or leaves an odd one to the opponent.
pub(super) fn region(lines: &Lines) -> Option<Reason> {
    let [entered, left] =
        [lines.at(), lines.better()].map(|at| heuristics::region(&lines.start, at));
    let holds = |&(_, region, odd): &(&str, SquareSet, u32)| {
        (2..=MAX_REGION).contains(&region.len())
            && region.len() % 2 == odd
            && is_lost(lines, region)
    };
    let (parity, region, _) = [("even", entered, 0), ("odd", left, 1)].into_iter().find(holds)?;
    let reason = Reason::new("parity", lines, region).with("parity", parity);
    (entered != left).then(|| reason.with("size", region.len()))
}

pub(super) fn last_move(lines: &Lines) -> Option<Reason> {
    let last = lines.played.last().at;
    let reason = Reason::new("last-move", lines, last).with("square", last.to_string());
    is_lost(lines, SquareSet::ALL).then_some(reason)
}

/// The opponent gets both squares of a pair, where the best line shares them or takes both.
pub(super) fn swindle(lines: &Lines) -> Option<Reason> {
    let empty = lines.start.board().empty_squares().into_iter();
    let mut pairs = empty.map(|at| heuristics::region(&lines.start, at)).filter(|it| it.len() == 2);
    let pair = pairs.find(|&pair| {
        let takes = |at| lines.played.turn_of(lines.other, at).is_some();
        pair.into_iter().all(takes) && is_lost(lines, pair)
    })?;
    let reason = Reason::new("swindle", lines, pair).with("first", pair.first()?.to_string());
    Some(reason.with("second", pair.into_iter().last()?.to_string()))
}
