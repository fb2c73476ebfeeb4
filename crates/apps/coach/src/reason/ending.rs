//! Ideas of the endgame, from two lines that are played to the end.

use montano_core::{Color, Square, SquareSet};

use super::{
    Reason,
    lines::{END, Lines, Steps},
};
use crate::{Overlays, words::counted};

/// With more empty squares, who moves last is too far off to blame.
const PARITY: u32 = 16;
/// With more, too many later moves decide which flips are kept.
const COUNTED: u32 = 12;
/// A swing of this many discs on one line of the board is large, whatever the whole loss is.
const LARGE: i32 = 6;
/// A swing of two is one disc, which is no idea.
const MIN_DISCS: i32 = 4;

pub(super) fn idea(lines: &Lines) -> Option<Reason> {
    let loss = lines.final_loss()?;
    let (edges, inner): (Vec<_>, _) = Stripe::all().into_iter().partition(|it| it.kind == "edge");
    let fair_share = loss.clamp(MIN_DISCS, LARGE);
    stripe(lines, &edges, (loss / 2).max(LARGE))
        .or_else(|| last_move(lines))
        .or_else(|| stripe(lines, &edges, fair_share))
        .or_else(|| stripe(lines, &inner, fair_share))
        .or_else(|| count(lines, loss))
}

/// Eight squares in a straight line.
struct Stripe {
    kind: &'static str,
    name: String,
    squares: SquareSet,
}

impl Stripe {
    fn all() -> Vec<Self> {
        let stripe = |kind, noun: &str, is_on: &dyn Fn(&Square) -> bool| {
            let squares: SquareSet = SquareSet::ALL.into_iter().filter(is_on).collect();
            let ends: Vec<_> = squares.into_iter().step_by(7).map(|at| at.to_string()).collect();
            Self { kind, name: format!("the {noun} {}", ends.join("–")), squares }
        };
        let straight = (0..8).flat_map(|index| {
            let (kind, [row, column]) =
                if index % 7 == 0 { ("edge", ["edge"; 2]) } else { ("sweep", ["row", "column"]) };
            [
                stripe(kind, row, &|at| at.row() == index),
                stripe(kind, column, &|at| at.column() == index),
            ]
        });
        let diagonals = [
            stripe("diagonal", "diagonal", &|at| at.row() == at.column()),
            stripe("diagonal", "diagonal", &|at| at.row() + at.column() == 7),
        ];
        straight.chain(diagonals).collect()
    }
}

/// The stripe on which the final boards differ most, if by `min` discs.
fn stripe(lines: &Lines, among: &[Stripe], min: i32) -> Option<Reason> {
    let lost = |stripe: &&Stripe| lines.lost_on(stripe.squares, END);
    let Stripe { kind, name, squares } =
        among.iter().max_by_key(lost).filter(|it| lost(it) >= min)?;
    let (played, best) = lines.both(|line| (line.last().after.discs(lines.own) & *squares).len());
    let (own, held, better) = (lines.own, counted(played, "disc"), lines.better());
    let text = format!(
        "Loses ground on {name}: {own} ends with {held} there, against {best} after {better}."
    );
    (best > played).then(|| Reason::new(kind, text))
}

/// The last move of the game, or of a region, where more is lost than won.
fn last_move(lines: &Lines) -> Option<Reason> {
    let (Lines { own, other, start, .. }, better) = (lines, lines.better());
    if start.empties() > PARITY {
        return None;
    }
    let last_in = |line: &Steps, squares: SquareSet| -> Option<Color> {
        line.0.iter().rfind(|step| squares.contains(step.at)).map(|step| step.by())
    };
    let is_lost = |squares| lines.both(|line| last_in(line, squares)) == (Some(*other), Some(*own));
    if is_lost(SquareSet::ALL) {
        let text = format!("Loses the last move: {other} gets it, but not after {better}.");
        return Some(Reason::new("last-move", text));
    }
    let overlays = Overlays::of(start);
    let regions = || overlays.regions().iter().map(|region| region.squares);
    let (played, best) =
        lines.both(|line| regions().filter(|&it| last_in(line, it) == Some(*own)).count());
    let region = regions().filter(|&it| is_lost(it) && it.len() > 1).min_by_key(|it| it.len())?;
    let (size, at) = (region.len(), region.first()?);
    (best > played).then(|| {
        let text = format!(
            "Loses parity: {other} plays last in the region of {size} at {at}, but not after {better}."
        );
        Reason::new("parity", text)
    })
}

/// The discs that the move itself flips for good make up the loss.
fn count(lines: &Lines, loss: i32) -> Option<Reason> {
    let (played, best) =
        lines.both(|line| (line.first().flips() & line.last().after.discs(lines.own)).len());
    (lines.start.empties() <= COUNTED && 2 * (best as i32 - played as i32) >= loss).then(|| {
        let (kept, better) = (counted(played, "disc"), lines.better());
        Reason::new(
            "count",
            format!("Miscounts: it flips {kept} to keep, against {best} for {better}."),
        )
    })
}
